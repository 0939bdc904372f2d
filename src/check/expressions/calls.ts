import type { Expression as Syntax } from '../../../grammar/ast.ts';
import { sourceOf } from '../../compose/rules.ts';
import type { Expression } from '../../program/code.ts';
import { rollsOrAsks } from '../../program/effects.ts';
import { BOOL, CREATURE, INT, type Type } from '../../values/type.ts';
import { candidate, candidates, isResult, known, type Known, type RoutineSignature } from '../model/model.ts';
import type { Scope } from '../model/scope.ts';
import { currentType } from '../model/type-syntax.ts';
import { noun, optional, required, UNKNOWN } from '../model/types.ts';
import { bindArguments } from './arguments.ts';
import { BUILT_INS, HABITS, SIGNATURES } from './built-ins.ts';
import { brief, coerce, keysIn, valuesOf } from './convert.ts';
import { DICE_FUNCTIONS, inferDiceCall } from './dice-functions.ts';
import { check, infer, needsContext } from './expressions.ts';
import { gatherAll, GATHERINGS, inferGathering, inferItems } from './gatherings.ts';
import { inferNeighbor, NEIGHBORS } from './neighbors.ts';

type Call = Syntax & { kind: 'call' };

export function inferCall(call: Call, scope: Scope, expected: Type | undefined): Expression {
  const { model, report } = scope;
  const { text: name, span } = call.name;
  const builtIn = BUILT_INS.get(name);
  if (builtIn !== undefined) {
    report.refer(span, builtIn);
    return inferBuiltIn(call, scope, expected);
  }
  const neighbor = inferNeighbor(call, scope, expected);
  if (neighbor !== undefined) return neighbor;
  const routine = model.routines.get(name);
  if (routine?.gives !== undefined) {
    const args = checkRoutineCall(call, routine, scope);
    return scope.make.expression({ op: 'call', routine: name, args }, routine.gives);
  }
  if (routine !== undefined) {
    report.error(span, 'wrong_type', `\`${name}\` is a procedure, so it gives no value`, {
      hint: 'call it on a line of its own',
    });
    return scope.make.invalid();
  }
  const record = currentType(call.name, scope);
  const members = model.records.get(record.text);
  if (members !== undefined) {
    const values = argumentsInOrder({ ...call, name: record }, members, false, scope);
    const bindings = members.map((member, index) => ({
      name: member.name,
      value: values[index] ?? scope.make.invalid(),
    }));
    return scope.make.expression({ op: 'record', members: bindings }, { kind: 'record', name: record.text });
  }
  const ofDice = inferDiceCall(call, scope, expected);
  if (ofDice !== undefined) return ofDice;
  reportUnknownCall(call, scope);
  return scope.make.invalid();
}

export function checkRoutineCall(call: Call, routine: RoutineSignature, scope: Scope): Expression[] {
  const { span } = call.name;
  scope.report.refer(
    span,
    candidate(routine.gives ? 'function' : 'procedure', { ...routine, type: routine.gives }),
  );
  const facts = scope.model.factsOf(routine.name, span);
  if (facts && rollsOrAsks(facts.effects))
    scope.demand('roll', span, `call \`${routine.name}\`, which rolls or asks`);
  if (facts?.usesTarget) scope.target(span, `call \`${routine.name}\`, which needs a \`target\``);
  for (const option of facts?.options ?? []) scope.options.add(option);
  return argumentsInOrder(call, routine.parameters, true, scope);
}

export function argumentsInOrder(
  { name, args }: Call,
  parameters: readonly Known[],
  inOrder: boolean,
  scope: Scope,
): Expression[] {
  const renames =
    scope.model.records.get(name.text) === parameters ? (`type ${name.text}` as const) : undefined;
  const bindings = bindArguments(
    args,
    { name: name.text, span: name.span, parameters, inOrder, renames },
    scope,
  );
  const given = new Map(bindings.map((binding) => [binding.name, binding.value]));
  return parameters.map(
    (parameter) =>
      given.get(parameter.name) ?? scope.make.constant(parameter.default ?? null, parameter.type),
  );
}

function inferBuiltIn(call: Call, scope: Scope, expected: Type | undefined): Expression {
  const { text: name, span } = call.name;
  const signature = SIGNATURES.get(name);
  if (signature !== undefined) {
    const parameters = Object.entries(signature.takes).map(([parameter, type]) =>
      known({ name: parameter, type }),
    );
    return scope.make.apply(
      signature.operation,
      signature.gives,
      ...argumentsInOrder(call, parameters, true, scope),
    );
  }
  const args = call.args.map(({ value }) => value);
  if ((name === 'min' || name === 'max') && args.length > 1) return inferExtreme(name, call, scope);
  if (name === 'first' && args.length > 1) {
    const firstThere = args.reduce((left, right) => ({
      kind: 'binary',
      operator: 'otherwise',
      left,
      right,
      span: call.span,
    }));
    return infer(firstThere, scope, expected);
  }
  const gathering = GATHERINGS.find((each) => each === name);
  if (gathering !== undefined && gathering !== 'map' && args.length > 1) {
    return inferGathering(gathering, { kind: 'list', items: args, span: call.span }, scope, expected);
  }
  const [only] = args;
  if (only === undefined || args.length > 1) {
    scope.report.error(span, 'missing_value', `\`${name}\` takes one value`, {
      hint: BUILT_INS.get(name)?.about,
    });
    return scope.make.invalid();
  }
  if (gathering !== undefined) return inferGathering(gathering, only, scope, expected);
  const { make } = scope;
  if (name === 'floor' || name === 'ceil') return inferDivision(name, only, scope);
  if (name === 'keys') return inferKeys(only, scope);
  if (name === 'present')
    return make.apply('present', BOOL, check(only, optional(CREATURE), '`present`', scope));
  if (name === 'unique') {
    const list = inferItems(only, '`unique`', scope);
    return make.apply('unique', list.type, list);
  }
  const of = scope.limited('read', '`at_start`', () => infer(only, scope, expected));
  return make.expression({ op: 'at_start', of }, of.type);
}

function inferExtreme(name: 'min' | 'max', { args, span }: Call, scope: Scope): Expression {
  const lead = args.find(({ value }) => !needsContext(value, scope))?.value;
  const first = lead && infer(lead, scope, INT);
  const held = required(first?.type ?? INT);
  const type = held.kind === 'duration' || held.kind === 'enum' || held === UNKNOWN ? held : INT;
  const codes = args.map(({ value }) =>
    first && value === lead
      ? coerce(first, type, value.span, `\`${name}\``, scope)
      : check(value, type, `\`${name}\``, scope),
  );
  if (type === INT) return codes.reduce((a, b) => scope.make.apply(name, INT, a, b));
  return { ...gatherAll(name, scope.make.list(codes, type), span, scope), type };
}

function inferDivision(name: 'floor' | 'ceil', syntax: Syntax, scope: Scope): Expression {
  if (syntax.kind === 'binary' && syntax.operator === '/') {
    const [left, right] = [check(syntax.left, INT, '`/`', scope), check(syntax.right, INT, '`/`', scope)];
    if (right.op === 'value' && right.value === 0)
      scope.report.error(syntax.right.span, 'division_by_zero', 'nothing can be divided by 0');
    return scope.make.apply(`${name}_divide`, INT, left, right);
  }
  if (syntax.kind !== 'invalid') {
    const hint =
      syntax.kind === 'quantity'
        ? `it divides plain numbers, as in \`${name}(seconds(a) / seconds(1 hour))\` or \`${name}(a / 2) hours\``
        : `it holds just the division, as in \`${name}((a + b) / 2) + c\``;
    scope.report.error(
      syntax.span,
      'bare_division',
      `\`${name}\` rounds one division, and ${brief(syntax.span)} is not one`,
      { hint },
    );
  }
  return scope.make.invalid(INT);
}

function inferKeys(syntax: Syntax, scope: Scope): Expression {
  const map = infer(syntax, scope);
  const { type } = map;
  if (type.kind === 'map') {
    return type.key.kind === 'enum' ? valuesOf(type.key.name, scope) : keysIn(map, type.key, scope);
  }
  if (type !== UNKNOWN)
    scope.report.error(
      syntax.span,
      'wrong_type',
      `\`keys\` needs a map, but ${brief(syntax.span)} is ${noun(type)}`,
    );
  return scope.make.invalid();
}

function reportUnknownCall(call: Call, scope: Scope): void {
  const { model, report } = scope;
  const { text: name, span } = call.name;
  for (const { value } of call.args) infer(value, scope, UNKNOWN);
  const records = [...model.records.keys()].filter((record) => !isResult({ kind: 'record', name: record }));
  const offered = [
    ...BUILT_INS.values(),
    ...DICE_FUNCTIONS,
    ...candidates('function', model.routines.values()),
    ...NEIGHBORS,
    ...records.map((record) => ({ name: record, kind: 'record' })),
  ];
  const habit = HABITS.get(name);
  const advice = model.events.has(name)
    ? { hint: `it is an event: write \`emit ${sourceOf(span)}(...)\``, fix: `emit ${name}` }
    : habit && { hint: habit };
  report.unknown(span, name, `there is no function \`${name}\``, offered, advice || undefined);
}
