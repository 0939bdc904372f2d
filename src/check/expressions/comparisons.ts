import type { Expression as Syntax } from '../../../grammar/ast.ts';
import { sourceOf } from '../../compose/rules.ts';
import type { Expression } from '../../program/code.ts';
import type { Operation } from '../../program/operations.ts';
import { BOOL, DURATION, FILTER, INT, type Type } from '../../values/type.ts';
import type { Model } from '../model/model.ts';
import type { Scope } from '../model/scope.ts';
import {
  ANY_LIST,
  isRecord,
  isScalar,
  isTag,
  itemOf,
  join,
  listOf,
  NOTHING,
  noun,
  required,
  UNKNOWN,
} from '../model/types.ts';
import { operand, type Operand } from './arithmetic.ts';
import { brief, coerce, convert, keysIn, rankOf, uncertain } from './convert.ts';
import { needsContext } from './expressions.ts';
import { asTagged } from './filters.ts';
import type { Binary } from './operators.ts';
import { isBareWord } from './words.ts';

const ORDERINGS = { '<': 'less', '<=': 'at_most', '>': 'greater', '>=': 'at_least' } satisfies Record<
  string,
  Operation
>;

const truth = (test: Expression, isPlain: boolean, { make }: Scope): Expression =>
  isPlain ? test : make.not(test);

/** Checks first the side that can tell the other what its bare words mean. */
function bothSides({ left, right }: Binary, scope: Scope): [Operand, Operand] {
  if (needsContext(left, scope) && !needsContext(right, scope)) {
    const second = operand(right, scope);
    return [operand(left, scope, second.code.type), second];
  }
  const first = operand(left, scope);
  return [first, operand(right, scope, first.code.type)];
}

function mayBeEqual(a: Type, b: Type, model: Model): boolean {
  const [first, second] = [required(a), required(b)];
  if (first.kind !== 'enum' || second.kind !== 'enum') return join(a, b, model) !== undefined;
  return (
    first.name === second.name || model.values(first.name).some((value) => model.has(second.name, value))
  );
}

export function inferEquality(syntax: Binary, scope: Scope): Expression {
  const { model, report, make } = scope;
  const isEqual = syntax.operator === '==';
  const [left, right] = bothSides(syntax, scope);
  if (left.code.type.kind === 'duration' && right.code.type.kind === 'duration') {
    const difference = make.apply('compare_durations', INT, left.code, right.code);
    return make.apply(isEqual ? 'same' : 'differs', BOOL, difference, make.number(0));
  }
  const [a, b] = [uncertain(left.code), uncertain(right.code)];
  for (const [side, other] of [
    [left, right],
    [right, left],
  ] as const) {
    const isNone = other.code.type.kind === 'optional' && other.code.type.of === NOTHING;
    if (isNone && uncertain(side.code).type.kind !== 'optional' && side.code.type !== UNKNOWN) {
      const hint =
        itemOf(side.code.type) && `to ask whether it is empty, write \`count(${sourceOf(side.span)}) == 0\``;
      report.error(
        syntax.span,
        'wrong_type',
        `${brief(side.span)} is ${noun(side.code.type)}, and never none`,
        {
          hint,
        },
      );
    }
    if (side.code.type.kind === 'dice' && other.code.type.kind === 'int' && side.code.op === 'value') {
      coerce(side.code, INT, side.span, `\`${syntax.operator}\``, scope);
    }
  }
  if (!mayBeEqual(a.type, b.type, model)) {
    const item = itemOf(left.code.type);
    if (item !== undefined && mayBeEqual(item, right.code.type, model)) {
      const fix = `${sourceOf(right.span)} ${isEqual ? 'in' : 'not in'} ${sourceOf(left.span)}`;
      report.error(
        syntax.span,
        'wrong_type',
        `${brief(left.span)} is a list, and ${brief(right.span)} is one item`,
        { hint: `write \`${fix}\``, fix },
      );
    } else if (convert(right.code, left.code.type, scope) === undefined) {
      coerce(right.code, required(left.code.type), right.span, `comparing with ${brief(left.span)}`, scope);
    }
  }
  // A list becomes a set to be compared with one, so that its order does not matter.
  const shared = [a.type, b.type].find((type) => required(type).kind === 'set') ?? a.type;
  const [first, second] = [convert(a, shared, scope) ?? a, convert(b, shared, scope) ?? b];
  if (isScalar(a.type) || isScalar(b.type)) return make.apply(isEqual ? 'same' : 'differs', BOOL, a, b);
  return truth(make.apply('equal', BOOL, first, second), isEqual, scope);
}

export function inferOrdering(operator: keyof typeof ORDERINGS, syntax: Binary, scope: Scope): Expression {
  const [left, right] = bothSides(syntax, scope);
  const both = (type: Type): [Expression, Expression] => [
    coerce(left.code, type, left.span, `\`${operator}\``, scope),
    coerce(right.code, type, right.span, `\`${operator}\``, scope),
  ];
  const { make } = scope;
  const compare = (a: Expression, b: Expression): Expression => make.apply(ORDERINGS[operator], BOOL, a, b);
  const type = required(left.code.type === UNKNOWN ? right.code.type : left.code.type);
  if (type.kind === 'duration')
    return compare(make.apply('compare_durations', INT, ...both(DURATION)), make.number(0));
  if (type.kind !== 'enum') return compare(...both(INT));
  const [a, b] = both(type);
  return compare(rankOf(a, type.name, scope), rankOf(b, type.name, scope));
}

export function inferMembership(syntax: Binary, scope: Scope): Expression {
  const { model, report, make } = scope;
  const { left, right } = syntax;
  const isPlain = syntax.operator === 'in';
  const early = needsContext(left, scope) ? undefined : operand(left, scope);
  const holder = operand(right, scope, early ? listOf(required(early.code.type)) : ANY_LIST);
  const { type } = holder.code;
  const item = type.kind === 'map' ? type.key : type === NOTHING ? NOTHING : itemOf(type);
  if (item === undefined) {
    coerce(holder.code, ANY_LIST, holder.span, `\`${syntax.operator}\``, scope);
    return scope.make.invalid(BOOL);
  }
  const tag = tagNamedBy(left, scope);
  if (
    (tag !== undefined || isTag(early?.code.type)) &&
    ['rating', 'part', 'amount'].some((name) => isRecord(item, name))
  ) {
    const [what, where] = [sourceOf(left.span), sourceOf(right.span)];
    const test = isRecord(item, 'rating')
      ? `${what} matches ${where}`
      : `any(x matches ${what} for x in ${where})`;
    const fix = isPlain ? test : `not ${test}`;
    report.error(syntax.span, 'wrong_type', `${brief(right.span)} holds more than bare tags`, {
      hint: `write \`${fix}\``,
      fix,
    });
    return scope.make.invalid(BOOL);
  }
  // A group is among some tags when any tag of it is.
  if (tag !== undefined && model.lexicon.groups.has(tag) && isTag(item) && type.kind !== 'map') {
    return truth(
      make.apply('matches', BOOL, asTagged(holder.code, right, scope), make.constant(tag, FILTER)),
      isPlain,
      scope,
    );
  }
  const sought = early ?? operand(left, scope, item);
  const code = mayBeEqual(sought.code.type, item, model)
    ? uncertain(sought.code)
    : coerce(sought.code, item, left.span, `looking in ${brief(right.span)}`, scope);
  const items = type.kind === 'map' ? keysIn(holder.code, item, scope) : holder.code;
  return truth(make.apply('contains', BOOL, items, code), isPlain, scope);
}

function tagNamedBy(syntax: Syntax, scope: Scope): string | undefined {
  return syntax.kind === 'word' && isBareWord(syntax, scope)
    ? scope.model.lexicon.tagNames.get(syntax.name.text)
    : undefined;
}
