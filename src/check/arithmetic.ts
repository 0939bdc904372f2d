import type { Span } from '../../grammar/source.ts';
import type { Expression } from '../program/code.ts';
import { AMOUNTS, DICE, DURATION, INT, type Type } from '../values/type.ts';
import { asSet, brief, coerce, convert } from './convert.ts';
import { infer, needsContext } from './expressions.ts';
import type { Binary } from './operators.ts';
import type { Scope } from './scope.ts';
import {
  apply,
  fits,
  INVALID,
  isRecord,
  itemOf,
  join,
  listOf,
  NOTHING,
  noun,
  required,
  UNKNOWN,
  type Typed,
} from './types.ts';
import type { Expression as Syntax } from '../../grammar/ast.ts';

export interface Operand extends Typed {
  readonly span: Span;
}

export function operand(syntax: Syntax, scope: Scope, expected?: Type): Operand {
  const { code, type } = infer(syntax, scope, expected);
  return { code, type, span: syntax.span };
}

/** What follows `+` or `-`: beside a list, a bare word is one item of it. */
export function addend(syntax: Syntax, to: Type, scope: Scope): Operand {
  const isItem =
    !['list', 'comprehension'].includes(syntax.kind) &&
    (needsContext(syntax, scope) || syntax.kind === 'binary');
  return operand(syntax, scope, (isItem && itemOf(to)) || to);
}

export function inferSum({ operator, left, right }: Binary, scope: Scope, expected: Type | undefined): Typed {
  const first = operand(left, scope, left.kind === 'word' ? undefined : expected);
  return sum(first, operator === '+', addend(right, first.type, scope), scope);
}

export function sum(left: Operand, adds: boolean, right: Operand, scope: Scope): Typed {
  if (left.type === UNKNOWN || right.type === UNKNOWN) return INVALID;
  const symbol = adds ? '`+`' : '`-`';
  const both = (type: Type): [Expression, Expression] => [
    coerce(left, type, left.span, symbol, scope),
    coerce(right, type, right.span, symbol, scope),
  ];
  const kinds = [left, right].map(({ type }) => required(type).kind);
  if (adds && isRecord(itemOf(right.type), 'amount') && !isRecord(itemOf(left.type), 'part')) {
    return { code: apply('join', ...both(AMOUNTS)), type: AMOUNTS };
  }
  if (itemOf(left.type) !== undefined) return changeList(left, adds, right, scope);
  if (kinds.includes('duration')) {
    return { code: apply(adds ? 'add_duration' : 'subtract_duration', ...both(DURATION)), type: DURATION };
  }
  if (kinds.includes('dice'))
    return { code: apply(adds ? 'add_dice' : 'subtract_dice', ...both(DICE)), type: DICE };
  if (adds && kinds.includes('text')) {
    const hint = 'put values into a text with braces: `"{a} and {b}"`';
    scope.report.error(right.span, 'wrong_type', '`+` does not join texts', { hint });
    return INVALID;
  }
  return { code: apply(adds ? 'add' : 'subtract', ...both(INT)), type: INT };
}

/** One item or a list of them, as a list of `item`. */
export function asItems(value: Operand, item: Type, scope: Scope): Expression {
  const one = convert(value, item, scope);
  if (one !== undefined) return { op: 'list', items: [one] };
  const many = convert(value, listOf(item), scope);
  if (many !== undefined) return many;
  const isList = itemOf(required(value.type)) !== undefined;
  return coerce(value, isList ? listOf(item) : item, value.span, 'this list', scope);
}

function changeList(list: Operand, adds: boolean, right: Operand, scope: Scope): Typed {
  const { model } = scope;
  const held = itemOf(list.type) ?? UNKNOWN;
  const offered = fits(right.type, held, model) ? right.type : (itemOf(right.type) ?? right.type);
  const item = list.type.kind === 'set' && held !== NOTHING ? held : (join(held, offered, model) ?? held);
  const code = apply(adds ? 'join' : 'without', list.code, asItems(right, item, scope));
  if (!adds) return { code, type: list.type };
  return list.type.kind === 'set'
    ? { code: asSet(code, item, scope), type: list.type }
    : { code, type: listOf(item) };
}

export function inferProduct(syntax: Binary, scope: Scope): Typed {
  const [left, right] = [operand(syntax.left, scope, INT), operand(syntax.right, scope, INT)];
  const number = (side: Operand): Expression => coerce(side, INT, side.span, '`*`', scope);
  for (const [side, other] of [
    [left, right],
    [right, left],
  ] as const) {
    if (side.type.kind === 'duration')
      return { code: apply('scale_duration', side.code, number(other)), type: DURATION };
    if (side.type.kind !== 'dice') continue;
    scope.report.error(
      side.span,
      'wrong_type',
      `multiplying ${brief(side.span)}, which is ${noun(DICE)}, could mean two things`,
      {
        hint: 'put `roll` before it to multiply the total, or write `multiply_dice(dice, n)` to roll more dice',
      },
    );
    return INVALID;
  }
  return { code: apply('multiply', number(left), number(right)), type: INT };
}
