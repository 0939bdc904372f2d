import type { Expression } from '../../program/code.ts';
import { showValue } from '../../values/show.ts';
import type { Fields, Type, Value } from '../../values/type.ts';
import type { Instruction } from '../plan.ts';
import { lowerAsk, lowerEmit } from './actions.ts';
import {
  and,
  apply,
  choose,
  constant,
  constantOf,
  is,
  NONE,
  op,
  record,
  TARGET,
  targetField,
  text,
} from './build.ts';
import { lowerDerived } from './derived.ts';
import { lowerGather } from './loop.ts';
import { lowerOperation } from './operation.ts';
import type { Scope } from './scope.ts';

export type Node<Op extends Expression['op']> = Extract<Expression, { op: Op }>;

export function lower(node: Expression, scope: Scope): Instruction {
  const { declared } = scope;
  const inner = (expression: Expression): Instruction => lower(expression, scope);
  switch (node.op) {
    case 'value':
      return constant(node.value);
    case 'option': {
      const large = declared.largeOption(node.id);
      return large ? op('call', large.index, TARGET) : constant(declared.option(node.id).value);
    }
    case 'target':
      return op('member', TARGET, 'name');
    case 'local':
    case 'event':
      return scope.slotOf(node);
    case 'field': {
      const { index } = declared.field(node.id);
      return node.of.op === 'target' ? targetField(index) : op('field_of', lowerActor(node.of, scope), index);
    }
    case 'derived':
      return lowerDerived(node, scope);
    case 'member':
      return member(inner(node.of), node.name);
    case 'apply':
      return lowerOperation(node, scope);
    case 'and':
      return and(inner(node.left), inner(node.right));
    case 'or':
    case 'otherwise': {
      const left = inner(node.left);
      const known = constantOf(left);
      if (known === undefined) return op(node.op, left, inner(node.right));
      return known === (node.op === 'or' ? false : null) ? inner(node.right) : left;
    }
    case 'if':
      return choose(inner(node.test), inner(node.yes), inner(node.no));
    case 'chain': {
      const slot = scope.base + node.slot;
      return op(
        'do_then',
        op('set_slot', slot, inner(node.of)),
        choose(is(slot, null), NONE, inner(node.next)),
      );
    }
    case 'list': {
      const codes = node.items.map(inner);
      const known = codes.map(constantOf);
      return known.includes(undefined) ? op('paid', op('list', ...codes)) : constant(known as Value[]);
    }
    case 'record': {
      const made = record(node.members.map(({ name, value }) => [name, inner(value)]));
      // A part or an amount holds nothing that can grow.
      return node.members.every(({ name, value }) => name === 'tags' || isScalar(value))
        ? made
        : op('paid', made);
    }
    case 'gather':
      return lowerGather(node, scope);
    case 'text':
      return text(node.pieces.map((piece) => (typeof piece === 'string' ? piece : inner(piece))));
    case 'show':
      return show(inner(node.of), node.type, scope);
    case 'row':
      return op('call', declared.table(node.table).index, TARGET, inner(node.key));
    case 'call':
      return op('call', declared.routine(node.routine).index, TARGET, ...node.args.map(inner));
    case 'at_start':
      return op('at_start', inner(node.of));
    case 'roll':
      return op(`roll_${node.kind}`, inner(node.of));
    case 'ask':
      return lowerAsk(node, scope);
    case 'emit':
      return lowerEmit(node, scope, true);
  }
}

export function lowerActor(creature: Expression, scope: Scope): Instruction {
  return creature.op === 'target' ? TARGET : op('actor', lower(creature, scope));
}

export function member(of: Instruction, name: string): Instruction {
  const known = constantOf(of);
  if (known) return constant((known as Fields)[name]!);
  if (name === 'value' || name === 'type' || name === 'filter' || name === 'length')
    return op(`${name}_of`, of);
  return op('member', of, name);
}

export function show(value: Instruction, type: Type, scope: Scope): Instruction {
  const known = constantOf(value);
  if (known !== undefined) return constant(showValue(known, type, scope.declared.lexicon));
  return apply('show', value, constant(type));
}

const ARITHMETIC = new Set([
  'add',
  'subtract',
  'multiply',
  'floor_divide',
  'ceil_divide',
  'min',
  'max',
  'abs',
]);

/** True only if it is plain from the expression's form. */
export function isScalar(node: Expression): boolean {
  if (node.op === 'value') return node.value === null || typeof node.value !== 'object';
  return node.op === 'apply' && ARITHMETIC.has(node.operation);
}
