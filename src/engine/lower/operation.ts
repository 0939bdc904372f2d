import type { Expression } from '../../program/code.ts';
import { isList } from '../../values/data.ts';
import type { Instruction } from '../plan.ts';
import { apply, choose, constant, constantOf, FALSE, is, not, ONE, op, ZERO } from './build.ts';
import { lower, member, type Node } from './expression.ts';
import type { Scope } from './scope.ts';

const MINUS_ONE = constant(-1);

/** The checker's operations, in terms of the fewer that the runtime has. */
export function lowerOperation({ operation, args }: Node<'apply'>, scope: Scope): Instruction {
  const codes = args.map((arg) => lower(arg, scope));
  const [a, b] = codes as [Instruction, Instruction];
  switch (operation) {
    case 'add':
    case 'subtract':
    case 'multiply':
    case 'floor_divide':
    case 'matches_any':
      return op(operation, a, b);
    case 'entry':
      return entry(args[0]!, a, b, scope);
    case 'matches':
      return matches(args[0]!, a, b, scope);
    case 'min':
    case 'max':
      return codes.reduce((left, right) => op(operation, left, right));
    case 'ceil_divide':
      return negative(op('floor_divide', negative(a), b));
    case 'abs':
      return scope.keep(a, (number) => op('max', number, negative(number)));
    case 'greater':
      return greater(a, b, 0) ?? op('greater', a, b);
    case 'at_most':
      return not(greater(a, b, 0) ?? op('greater', a, b));
    case 'at_least':
      return greater(a, b, 1) ?? op('at_least', a, b);
    case 'less':
      return not(greater(a, b, 1) ?? op('at_least', a, b));
    case 'not':
      return not(a);
    case 'same':
      return same(a, b);
    case 'differs':
      return not(same(a, b));
    case 'contains':
      return contains(a, b);
    case 'to_set':
      // The enumeration's values are a constant, so no code that was lowered earlier runs while these slots are lent.
      return scope.keep(a, (list) =>
        scope.borrow(1, (value) => op('collect', value, 1, b, contains(list, value), value)),
      );
    case 'rank':
      return op('index_of', a, b);
    case 'length':
      return member(a, 'length');
    case 'add_dice':
    case 'add_duration':
      return apply(operation, a, b, ONE);
    case 'subtract_dice':
      return apply('add_dice', a, b, MINUS_ONE);
    case 'subtract_duration':
      return apply('add_duration', a, b, MINUS_ONE);
    case 'scale_duration':
      return apply('add_duration', constant('0 seconds'), a, b);
    case 'lowest':
    case 'highest':
      return apply('extreme', a, operation === 'lowest' ? ZERO : ONE);
    case 'present':
      return scope.keep(a, (name) => choose(is(name, null), FALSE, apply('present', name)));
    case 'certain': {
      const message = `\`${constantOf(b) as string}\` has become none since it was tested`;
      return op('otherwise', a, apply('fail', constant('none_value'), constant(message)));
    }
    default:
      return apply(operation, ...codes);
  }
}

function entry(of: Expression, map: Instruction, key: Instruction, scope: Scope): Instruction {
  const field = of.op === 'field' && of.of.op === 'target' ? scope.declared.field(of.id) : undefined;
  const type = field?.type;
  if (!field || field.private || type?.kind !== 'map' || type.key.kind !== 'enum' || type.of.kind !== 'int')
    return op('entry', map, key);
  const { integer } = scope.declared.lexicon.limits;
  return op('field_entry', field.index, field.name, key, field.min ?? -integer, field.max ?? integer);
}

/** Tags alone are tested as an untyped part. Most often there are none, and then the answer is known now. */
function matches(subject: Expression, part: Instruction, filter: Instruction, scope: Scope): Instruction {
  const test = op('matches', part, filter);
  const known = constantOf(filter);
  const [type, tags] = subject.op === 'record' ? subject.members.map(({ value }) => value) : [];
  if (typeof known !== 'string' || type?.op !== 'value' || type.value !== null || tags?.op !== 'event')
    return test;
  const untagged = scope.declared.lexicon.filter(known).test({ type: null, tags: [] });
  return choose(member(lower(tags, scope), 'length'), test, constant(untagged));
}

function negative(number: Instruction): Instruction {
  return op('subtract', ZERO, number);
}

/** `a + slack > b`, if `b` is constant. */
function greater(a: Instruction, b: Instruction, slack: number): Instruction | undefined {
  const [number, bound] = [constantOf(a), constantOf(b)];
  if (typeof bound !== 'number') return undefined;
  return typeof number === 'number'
    ? constant(number + slack > bound)
    : op('greater', a, constant(bound - slack));
}

function same(a: Instruction, b: Instruction): Instruction {
  const [left, right] = [constantOf(a), constantOf(b)];
  if (right !== undefined && !isList(right)) return is(a, right);
  return left !== undefined && !isList(left) ? is(b, left) : op('same', a, b);
}

export function contains(list: Instruction, item: Instruction): Instruction {
  return op('greater', op('index_of', list, item), MINUS_ONE);
}
