import { blankArguments } from '../lower/events.ts';
import { storeOf } from '../play/schema.ts';
import type { Binding, Expression, ExpressionOf } from '../program/code.ts';
import type { Operation } from '../program/operations.ts';
import type { Field } from '../program/program.ts';
import { visit, type Visitor } from '../program/visit.ts';
import { typeName } from '../values/type-name.ts';
import type { Type } from '../values/type.ts';
import { gathering } from './gatherings.ts';
import { boundsOf } from './held.ts';
import { arrowOf, bracketed, call, key, literal, object, property, stringLiteral } from './javascript.ts';
import type { Scope } from './scope.ts';
import type { Unit } from './unit.ts';

const MOST_MEMBERS_WRITTEN = 16;

/** The code of an expression. Its `operator` is the outermost one, if it would need brackets as an operand. */
interface Written {
  readonly code: string;
  readonly operator?: string;
}

export function expression(node: Expression, scope: Scope): string {
  return write(node, scope).code;
}

/** The same, in brackets if it needs them. `sameAs` is an operator that it may share with what is around it. */
export function operand(node: Expression, scope: Scope, sameAs?: string): string {
  const { code, operator } = write(node, scope);
  return operator === undefined || operator === sameAs ? code : `(${code})`;
}

/** The code of a condition's opposite. */
export function negation(test: Expression, scope: Scope): string {
  if (test.op === 'apply' && test.operation === 'not') return expression(test.args[0]!, scope);
  const opposite = test.op === 'apply' && OPPOSITES[test.operation];
  return opposite ? expression({ ...test, operation: opposite }, scope) : `!${operand(test, scope)}`;
}

const OPPOSITES: Partial<Record<Operation, Operation>> = {
  less: 'at_least',
  at_most: 'greater',
  greater: 'at_most',
  at_least: 'less',
  same: 'differs',
  differs: 'same',
};

function write(node: Expression, scope: Scope): Written {
  const written = visit(node, EXPRESSIONS, scope);
  return typeof written === 'string' ? { code: written } : written;
}

const EXPRESSIONS: Visitor<Expression, Scope, Written | string> = {
  value: ({ value, type }, { unit }) => unit.constant(value, typeName(type)),
  invalid() {
    throw new Error('a program with mistakes cannot be generated');
  },
  option() {
    throw new Error('lowering replaces each option with its value');
  },
  target: () => 'target.name',
  local: ({ slot }, scope) => scope.local(slot),
  event: ({ name }) => property('event', name),
  field: ({ of, id }, scope) => fieldOf(`${actor(of, scope)}.data`, scope.unit.declared.field(id)),
  derived: ({ of, name }, scope) => call(scope.unit.nameOf('derived', name), 'run', actor(of, scope)),
  member: ({ of, name }, scope) => property(operand(of, scope), name),
  with_member: withMember,
  bounded: ({ of, member }, scope) => call(boundsOf(member, scope.unit), expression(of, scope)),
  certain: ({ of, source, otherwise }, scope) => ({
    code: `${operand(of, scope)} ?? ${scope.unit.call(otherwise, stringLiteral(source))}`,
    operator: '??',
  }),

  apply: operation,
  and: (node, scope) => connective('&&', node, scope),
  or: (node, scope) => connective('||', node, scope),
  otherwise: (node, scope) => connective('??', node, scope),
  if: ({ test, yes, no }, scope) => ({
    code: `${operand(test, scope)} ? ${operand(yes, scope)} : ${operand(no, scope, '?:')}`,
    operator: '?:',
  }),
  chain: ({ of, variable, next }, scope) =>
    scope.outline('chain', () => {
      const holder = expression(of, scope);
      const name = scope.declare(variable);
      return [`const ${name} = ${holder};`, `return ${name} === null ? null : ${operand(next, scope)};`];
    }),

  list: ({ items }, scope) => bracketed('[', expressions(items, scope), ']'),
  record: ({ members }, scope) => record(members, scope),
  gather: (node, scope) => gathering(node, (inner) => expression(inner, scope), scope),
  text: ({ pieces }, scope) =>
    scope.unit.call('joinText', 'run', bracketed('[', expressions(pieces, scope), ']')),
  show: ({ of, translated }, scope) =>
    scope.unit.call(
      'show',
      'run',
      expression(of, scope),
      typeOf(of.type, scope.unit),
      ...(translated ? ['true'] : []),
    ),
  row(node, scope) {
    const { unit } = scope;
    const { name, rows, partial } = unit.declared.table(node.table);
    const table = unit.support(
      'TABLE',
      name,
      name,
      (own) => `const ${own} = ${literal({ name, partial, rows })};`,
    );
    return unit.call('lookUp', 'run', table, expression(node.key, scope));
  },
  call: (node, scope) => routineCall(node, scope),
  at_start: ({ of }, scope) =>
    scope.outline('at_start', () => [`return ${scope.unit.call('atStart', 'run', arrow('', of, scope))};`]),

  roll: ({ kind, of }, scope) => scope.unit.call(`roll_${kind}`, 'run', 'target', expression(of, scope)),
  draw: ({ items, count, type }, scope) =>
    scope.unit.call(
      'draw',
      'run',
      'target',
      expression(items, scope),
      expression(count, scope),
      typeOf(type, scope.unit),
    ),
  ask: (node, scope) => scope.outline('ask', () => [`return ${asking(node, scope)};`]),
  emit({ tried, event, target, args }, scope) {
    const { unit } = scope;
    const code = unit.nameOf('EVENT', event);
    const operands = [actor(target, scope), eventArguments(event, args, scope)];
    if (unit.isTraceable) return unit.call(tried ? 'tryEmit' : 'emit', 'run', code, ...operands);
    return tried
      ? unit.call('attempt', 'run', code, ...operands, 'run.snapshot()')
      : call(`${code}.playWhole`, 'run', ...operands);
  },
};

function expressions(nodes: readonly Expression[], scope: Scope): string[] {
  return nodes.map((node) => expression(node, scope));
}

export function arrow(parameters: string, body: Expression, scope: Scope): string {
  return arrowOf(parameters, expression(body, scope));
}

/** A creature is held as its name. This finds it. */
export function actor(creature: Expression, scope: Scope): string {
  return creature.op === 'target' ? 'target' : scope.actor(expression(creature, scope));
}

/** With its members written out, a record has the same shape to the engine each time. */
function withMember({ of, name, value }: ExpressionOf<'with_member'>, scope: Scope): string {
  const [holder, changed] = [operand(of, scope), expression(value, scope)];
  const members = of.op === 'local' && of.type.kind === 'record' && scope.unit.lexicon.members(of.type.name);
  if (!members || members.length > MOST_MEMBERS_WRITTEN) return `{ ...${holder}, ${key(name)}: ${changed} }`;
  return object(
    members.map((each) => [each.name, each.name === name ? changed : property(holder, each.name)]),
  );
}

export function fieldOf(creature: string, field: Field): string {
  const store = storeOf(field);
  return property(store === undefined ? creature : property(creature, store), field.name);
}

function typeOf(type: Type, unit: Unit): string {
  return unit.support('TYPE', typeName(type), type, (own) => `const ${own} = ${literal(type)};`);
}

export function routineCall(
  { routine, args }: { readonly routine: string; readonly args: readonly Expression[] },
  scope: Scope,
): string {
  return call(scope.unit.nameOf('routine', routine), 'run', 'target', ...expressions(args, scope));
}

export function record(members: readonly Binding[], scope: Scope): string {
  return object(members.map(({ name, value }) => [name, expression(value, scope)]));
}

/** The keys are in the event's order, and the arguments are worked out in the rule's. */
export function eventArguments(event: string, args: readonly Binding[], scope: Scope): string {
  const { unit } = scope;
  const blank = blankArguments(unit.declared.event(event), args);
  const given = new Map(args.map(({ name, value }) => [name, expression(value, scope)]));
  const inEventOrder = Object.keys(blank).filter((name) => given.has(name));
  if (args.some(({ name }, place) => name !== inEventOrder[place]))
    return `{ ...${unit.constant(blank, event)}, ...${object([...given])} }`;
  return object(
    Object.entries(blank).map(([name, value]) => [name, given.get(name) ?? unit.constant(value, name)]),
  );
}

function connective(
  operator: string,
  { left, right }: ExpressionOf<'and' | 'or' | 'otherwise'>,
  scope: Scope,
): Written {
  return {
    code: `${operand(left, scope, operator)} ${operator} ${operand(right, scope, operator)}`,
    operator,
  };
}

/** The operations that JavaScript has, to the letter. The rest are helpers. */
const COMPARISONS: Partial<Record<Operation, string>> = {
  less: '<',
  at_most: '<=',
  greater: '>',
  at_least: '>=',
  same: '===',
  differs: '!==',
};

function operation({ operation: name, args }: ExpressionOf<'apply'>, scope: Scope): Written | string {
  const [a, b] = args as [Expression, Expression];
  const comparison = COMPARISONS[name];
  if (comparison)
    return { code: `${operand(a, scope)} ${comparison} ${operand(b, scope)}`, operator: 'compare' };
  if (name === 'not') return `!${operand(a, scope)}`;
  if (name === 'length') return `${operand(a, scope)}.length`;
  if (name === 'min' || name === 'max') return call(`Math.${name}`, ...expressions(args, scope));
  if (name === 'sure_entry') return `${operand(a, scope)}[${expression(b, scope)}]`;
  return scope.unit.call(name, 'run', ...expressions(args, scope));
}

function asking(node: ExpressionOf<'ask'>, scope: Scope): string {
  const offer = object([
    ['who', expression(node.who, scope)],
    ['prompt', expression(node.prompt, scope)],
    ['choices', expression(node.choices, scope)],
    ...(node.told ? [['tell', arrow('', node.told, scope)] as const] : []),
    ['many', literal(node.many)],
    ['type', typeOf((node.choices.type as { readonly of: Type }).of, scope.unit)],
  ]);
  return scope.unit.call('ask', 'run', offer, ...(node.default ? [arrow('', node.default, scope)] : []));
}
