import type { Expression as Syntax } from '../../grammar/ast.ts';
import { sourceOf } from '../compose/rules.ts';
import type { Expression } from '../program/code.ts';
import { BOOL, CREATURE, INT, type Type } from '../values/type.ts';
import { bindArguments } from './arguments.ts';
import { operand } from './arithmetic.ts';
import { BUILT_INS, HABITS, SIGNATURES } from './built-ins.ts';
import { brief, coerce } from './convert.ts';
import { check, infer, needsContext } from './expressions.ts';
import { gatherAll, GATHERINGS, inferGathering, inferItems } from './gatherings.ts';
import { candidate, candidates, isResult, known, type Known, type RoutineSignature } from './model.ts';
import type { Scope } from './scope.ts';
import {
  apply,
  constant,
  INVALID,
  listOf,
  local,
  noun,
  optional,
  required,
  UNKNOWN,
  type Typed,
} from './types.ts';

type Call = Syntax & { kind: 'call' };

export function inferCall(call: Call, scope: Scope, expected: Type | undefined): Typed {
  const { model, report } = scope;
  const { text: name, span } = call.name;
  const builtIn = BUILT_INS.get(name);
  if (builtIn !== undefined) {
    report.refer(span, builtIn);
    return inferBuiltIn(call, scope, expected);
  }
  const routine = model.routines.get(name);
  if (routine?.gives !== undefined) {
    return {
      code: { op: 'call', routine: name, args: checkRoutineCall(call, routine, scope) },
      type: routine.gives,
    };
  }
  if (routine !== undefined) {
    report.error(span, 'wrong_type', `\`${name}\` is a procedure, so it gives no value`, {
      hint: 'call it on a line of its own',
    });
    return INVALID;
  }
  const members = model.records.get(name);
  if (members !== undefined) {
    const values = argumentsInOrder(call, members, false, scope);
    const bindings = members.map((member, index) => ({
      name: member.name,
      value: values[index] ?? INVALID.code,
    }));
    return { code: { op: 'record', members: bindings }, type: { kind: 'record', name } };
  }
  reportUnknownCall(call, scope);
  return INVALID;
}

export function checkRoutineCall(call: Call, routine: RoutineSignature, scope: Scope): Expression[] {
  const { span } = call.name;
  scope.report.refer(
    span,
    candidate(routine.gives ? 'function' : 'procedure', { ...routine, type: routine.gives }),
  );
  const facts = routine.facts(span);
  if (facts?.rolls) scope.demand('roll', span, `call \`${routine.name}\`, which rolls or asks`);
  for (const option of facts?.options ?? []) scope.options.add(option);
  return argumentsInOrder(call, routine.parameters, true, scope);
}

function argumentsInOrder(
  { name, args }: Call,
  parameters: readonly Known[],
  inOrder: boolean,
  scope: Scope,
): Expression[] {
  const bindings = bindArguments(args, { name: name.text, span: name.span, parameters, inOrder }, scope);
  const given = new Map(bindings.map((binding) => [binding.name, binding.value]));
  return parameters.map((parameter) => given.get(parameter.name) ?? constant(parameter.default ?? null));
}

function inferBuiltIn(call: Call, scope: Scope, expected: Type | undefined): Typed {
  const { text: name, span } = call.name;
  const signature = SIGNATURES.get(name);
  if (signature !== undefined) {
    const parameters = Object.entries(signature.takes).map(([parameter, type]) =>
      known({ name: parameter, type }),
    );
    return {
      code: apply(signature.operation, ...argumentsInOrder(call, parameters, true, scope)),
      type: signature.gives,
    };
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
    return INVALID;
  }
  if (gathering !== undefined) return inferGathering(gathering, only, scope, expected);
  switch (name) {
    case 'floor':
    case 'ceil':
      return inferDivision(name, only, scope);
    case 'unique': {
      const list = inferItems(only, '`unique`', scope);
      return { code: apply('unique', list.code), type: list.type };
    }
    case 'keys':
      return inferKeys(only, scope);
    case 'present': {
      const of = check(only, optional(CREATURE), '`present`', scope);
      const slot = scope.block(() => scope.temporary());
      const left: Expression = { op: 'chain', of, slot, next: apply('present', local(slot)) };
      return { code: { op: 'otherwise', left, right: constant(false) }, type: BOOL };
    }
    default: {
      const { code, type } = scope.limited('read', '`at_start`', () => infer(only, scope, expected));
      return { code: { op: 'at_start', of: code }, type };
    }
  }
}

function inferExtreme(name: 'min' | 'max', { args, span }: Call, scope: Scope): Typed {
  const lead = args.find(({ value }) => !needsContext(value, scope))?.value;
  const first = lead && operand(lead, scope, INT);
  const held = required(first?.type ?? INT);
  const type = held.kind === 'duration' || held.kind === 'enum' || held === UNKNOWN ? held : INT;
  const codes = args.map(({ value }) =>
    first && value === lead
      ? coerce(first, type, value.span, `\`${name}\``, scope)
      : check(value, type, `\`${name}\``, scope),
  );
  if (type === INT) return { code: codes.reduce((a, b) => apply(name, a, b)), type };
  return {
    code: gatherAll(name, { code: { op: 'list', items: codes }, type: listOf(type) }, span, scope).code,
    type,
  };
}

function inferDivision(name: 'floor' | 'ceil', syntax: Syntax, scope: Scope): Typed {
  if (syntax.kind === 'binary' && syntax.operator === '/') {
    const [left, right] = [check(syntax.left, INT, '`/`', scope), check(syntax.right, INT, '`/`', scope)];
    if (right.op === 'value' && right.value === 0)
      scope.report.error(syntax.right.span, 'division_by_zero', 'nothing can be divided by 0');
    return { code: apply(`${name}_divide`, left, right), type: INT };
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
  return { ...INVALID, type: INT };
}

function inferKeys(syntax: Syntax, scope: Scope): Typed {
  const { code, type } = infer(syntax, scope);
  if (type.kind === 'map') {
    const keys = type.key.kind === 'enum' ? constant(scope.model.values(type.key.name)) : apply('keys', code);
    return { code: keys, type: listOf(type.key) };
  }
  if (type !== UNKNOWN)
    scope.report.error(
      syntax.span,
      'wrong_type',
      `\`keys\` needs a map, but ${brief(syntax.span)} is ${noun(type)}`,
    );
  return INVALID;
}

function reportUnknownCall(call: Call, scope: Scope): void {
  const { model, report } = scope;
  const { text: name, span } = call.name;
  for (const { value } of call.args) infer(value, scope, UNKNOWN);
  const records = [...model.records.keys()].filter((record) => !isResult({ kind: 'record', name: record }));
  const offered = [
    ...BUILT_INS.values(),
    ...candidates('function', model.routines.values()),
    ...records.map((record) => ({ name: record, kind: 'record' })),
  ];
  const habit = HABITS.get(name);
  const advice = model.events.has(name)
    ? { hint: `it is an event: write \`emit ${sourceOf(span)}(...)\``, fix: `emit ${name}` }
    : habit && { hint: habit };
  report.unknown(span, name, `there is no function \`${name}\``, offered, advice || undefined);
}
