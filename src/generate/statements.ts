import { isCompound } from '../lower/guard.ts';
import { storeOf } from '../play/schema.ts';
import type { Statement, StatementOf } from '../program/code.ts';
import type { Field } from '../program/program.ts';
import { visit, type Visitor } from '../program/visit.ts';
import {
  actor,
  arrow,
  eventArguments,
  expression,
  fieldOf,
  operand,
  record,
  routineCall,
} from './expressions.ts';
import { braced, call, key, literal, property, stringLiteral } from './javascript.ts';
import { forLoop } from './loops.ts';
import type { Scope } from './scope.ts';
import type { Unit } from './unit.ts';

export function block(nodes: readonly Statement[], scope: Scope): string[] {
  return scope.block(() => nodes.flatMap((node) => visit(node, STATEMENTS, scope)));
}

const STATEMENTS: Visitor<Statement, Scope, string | string[]> = {
  let({ variable, value }, scope) {
    const code = expression(value, scope);
    return `let ${scope.declare(variable)} = ${code};`;
  },
  set: assignment,
  if: branches,
  for: (node, scope) => forLoop(node, () => block(node.body, scope), scope),
  do: ({ value }, scope) =>
    value.op === 'emit' ? `${expression(value, scope)};` : `void ${operand(value, scope)};`,
  perform: (node, scope) => `if (${routineCall(node, scope)}) ${scope.exits.stop}`,
  stop: (_, { unit, exits }) =>
    unit.isTraceable ? [`${unit.call('stop', 'run')};`, exits.stop] : exits.stop,
  return: ({ value }, scope) => (value ? `return ${expression(value, scope)};` : scope.exits.return),
  refuse: ({ text, told }, scope) =>
    `${scope.unit.call('refuse', 'run', expression(text, scope), ...(told ? [arrow('', told, scope)] : []))};`,
  warn: ({ text, told }, scope) =>
    `${scope.unit.call('warn', 'run', expression(text, scope), ...(told ? [arrow('', told, scope)] : []))};`,
  note({ text }, scope) {
    if (!scope.unit.isTraceable) return [];
    return `if (run.tracer) ${scope.outline('note', () => [`${scope.unit.call('note', 'run', arrow('', text, scope))};`])};`;
  },
  occasion({ by, purpose }, scope) {
    if (!scope.unit.isTraceable) return [];
    const parts = (): string[] => [by, purpose].map((part) => (part ? arrow('', part, scope) : 'undefined'));
    return `if (run.occasions) ${scope.outline('occasion', () => [`${call('run.occasions.open', ...parts())};`])};`;
  },
  end_occasion: (_, { unit }) => (unit.isTraceable ? 'run.occasions?.close();' : []),
  after({ delay, event, target, args, repeats }, scope) {
    const operands = [
      expression(delay, scope),
      literal(event),
      actor(target, scope),
      eventArguments(event, args, scope),
      ...(repeats ? ['true'] : []),
    ];
    return `${scope.unit.call('setTimer', 'run', ...operands)};`;
  },
  cancel: ({ event = null, target, args }, scope) =>
    `${scope.unit.call('cancelTimers', 'run', literal(event), actor(target, scope), record(args, scope))};`,
};

function branches({ test, body, otherwise }: StatementOf<'if'>, scope: Scope): string {
  const first = braced(`if (${expression(test, scope)})`, block(body, scope));
  const [next] = otherwise;
  if (!next) return first;
  if (otherwise.length === 1 && next.op === 'if') return `${first} else ${branches(next, scope)}`;
  return braced(`${first} else`, block(otherwise, scope));
}

function assignment({ place, value }: StatementOf<'set'>, scope: Scope): string | string[] {
  const { unit } = scope;
  const code = expression(value, scope);
  if (place.op === 'local') return scope.assign(place.slot, code);
  if (place.op === 'event') {
    const held = property('event', place.name);
    return `${held} = ${unit.isTraceable ? unit.call('change', 'run', stringLiteral(place.name), code, held) : code};`;
  }
  const setter = setterOf(unit.declared.field(place.id), unit);
  if (place.of.op === 'target') return `${call(setter, 'run', 'target', code)};`;
  // The value is worked out before the creature is found.
  const kept = scope.temporary('after');
  return [`const ${kept} = ${code};`, `${call(setter, 'run', actor(place.of, scope), kept)};`];
}

/** What `setField` does, with the field's name written out so that the engine can specialize it. */
function setterOf(field: Field, unit: Unit): string {
  return unit.support('set', field.id, field.id, (setter) => {
    const store = storeOf(field);
    const isDeep = isCompound(field.type);
    // Only a host could edit what is shared, and no host sees the creatures of code that is never traced.
    const stored = isDeep && unit.isTraceable ? unit.call('copy', 'value') : 'value';
    return braced(`function ${setter}(run, actor, value)`, [
      `const before = ${fieldOf('actor.data', field)};`,
      `if (${isDeep ? unit.call('isSame', 'before', 'value') : 'before === value'}) return;`,
      store === undefined
        ? `${property('actor.draft()', field.name)} = ${stored};`
        : `${property('actor.draft()', store)} = { ...${property('actor.data', store)}, ${key(field.name)}: ${stored} };`,
      ...(unit.isTraceable
        ? [`${unit.call('fieldChanged', 'run', 'actor', stringLiteral(field.id), 'before', 'value')};`]
        : []),
    ]);
  });
}
