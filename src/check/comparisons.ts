import type { Expression as Syntax } from '../../grammar/ast.ts';
import { sourceOf } from '../compose/rules.ts';
import type { Expression, Operation } from '../program/code.ts';
import { BOOL, DURATION, INT, type Type } from '../values/type.ts';
import { operand, type Operand } from './arithmetic.ts';
import { brief, coerce, convert, uncertain } from './convert.ts';
import { needsContext } from './expressions.ts';
import { asTagged } from './filters.ts';
import type { Model } from './model.ts';
import type { Binary } from './operators.ts';
import type { Scope } from './scope.ts';
import {
  ANY_LIST,
  apply,
  constant,
  INVALID,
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
  type Typed,
} from './types.ts';
import { isBareWord } from './words.ts';

const ORDERINGS = { '<': 'less', '<=': 'at_most', '>': 'greater', '>=': 'at_least' } satisfies Record<
  string,
  Operation
>;

const truth = (code: Expression, isPlain: boolean): Typed => ({
  code: isPlain ? code : apply('not', code),
  type: BOOL,
});

/** Checks first the side that can tell the other what its bare words mean. */
function bothSides({ left, right }: Binary, scope: Scope): [Operand, Operand] {
  if (needsContext(left, scope) && !needsContext(right, scope)) {
    const second = operand(right, scope);
    return [operand(left, scope, second.type), second];
  }
  const first = operand(left, scope);
  return [first, operand(right, scope, first.type)];
}

function mayBeEqual(a: Type, b: Type, model: Model): boolean {
  const [first, second] = [required(a), required(b)];
  if (first.kind !== 'enum' || second.kind !== 'enum') return join(a, b, model) !== undefined;
  return (
    first.name === second.name || model.values(first.name).some((value) => model.has(second.name, value))
  );
}

export function inferEquality(syntax: Binary, scope: Scope): Typed {
  const { model, report } = scope;
  const isEqual = syntax.operator === '==';
  const [left, right] = bothSides(syntax, scope);
  if (left.type.kind === 'duration' && right.type.kind === 'duration') {
    const difference = apply('compare_durations', left.code, right.code);
    return { code: apply(isEqual ? 'same' : 'differs', difference, constant(0)), type: BOOL };
  }
  const [a, b] = [uncertain(left), uncertain(right)];
  for (const [side, other] of [
    [left, right],
    [right, left],
  ] as const) {
    const isNone = other.type.kind === 'optional' && other.type.of === NOTHING;
    if (isNone && uncertain(side).type.kind !== 'optional' && side.type !== UNKNOWN) {
      const hint =
        itemOf(side.type) && `to ask whether it is empty, write \`count(${sourceOf(side.span)}) == 0\``;
      report.error(syntax.span, 'wrong_type', `${brief(side.span)} is ${noun(side.type)}, and never none`, {
        hint,
      });
    }
    if (side.type.kind === 'dice' && other.type.kind === 'int' && side.code.op === 'value') {
      coerce(side, INT, side.span, `\`${syntax.operator}\``, scope);
    }
  }
  if (!mayBeEqual(a.type, b.type, model)) {
    const item = itemOf(left.type);
    if (item !== undefined && mayBeEqual(item, right.type, model)) {
      const fix = `${sourceOf(right.span)} ${isEqual ? 'in' : 'not in'} ${sourceOf(left.span)}`;
      report.error(
        syntax.span,
        'wrong_type',
        `${brief(left.span)} is a list, and ${brief(right.span)} is one item`,
        { hint: `write \`${fix}\``, fix },
      );
    } else if (convert(right, left.type, scope) === undefined) {
      coerce(right, required(left.type), right.span, `comparing with ${brief(left.span)}`, scope);
    }
  }
  // A list becomes a set to be compared with one, so that its order does not matter.
  const shared = [a.type, b.type].find((type) => required(type).kind === 'set') ?? a.type;
  const [first, second] = [convert(a, shared, scope) ?? a.code, convert(b, shared, scope) ?? b.code];
  if (isScalar(a.type) || isScalar(b.type))
    return { code: apply(isEqual ? 'same' : 'differs', a.code, b.code), type: BOOL };
  return truth(apply('equal', first, second), isEqual);
}

export function inferOrdering(operator: keyof typeof ORDERINGS, syntax: Binary, scope: Scope): Typed {
  const [left, right] = bothSides(syntax, scope);
  const both = (type: Type): [Expression, Expression] => [
    coerce(left, type, left.span, `\`${operator}\``, scope),
    coerce(right, type, right.span, `\`${operator}\``, scope),
  ];
  const compare = (a: Expression, b: Expression): Typed => ({
    code: apply(ORDERINGS[operator], a, b),
    type: BOOL,
  });
  const type = required(left.type === UNKNOWN ? right.type : left.type);
  if (type.kind === 'duration') return compare(apply('compare_durations', ...both(DURATION)), constant(0));
  if (type.kind !== 'enum') return compare(...both(INT));
  const [a, b] = both(type);
  const values = constant(scope.model.values(type.name));
  return compare(apply('rank', values, a), apply('rank', values, b));
}

export function inferMembership(syntax: Binary, scope: Scope): Typed {
  const { model, report } = scope;
  const { left, right } = syntax;
  const isPlain = syntax.operator === 'in';
  const early = needsContext(left, scope) ? undefined : operand(left, scope);
  const holder = operand(right, scope, early ? listOf(required(early.type)) : ANY_LIST);
  const { type } = holder;
  const item = type.kind === 'map' ? type.key : itemOf(type);
  if (item === undefined) {
    coerce(holder, ANY_LIST, holder.span, `\`${syntax.operator}\``, scope);
    return { ...INVALID, type: BOOL };
  }
  const tag = tagNamedBy(left, scope);
  if (
    (tag !== undefined || isTag(early?.type)) &&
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
    return { ...INVALID, type: BOOL };
  }
  // A group is among some tags when any tag of it is.
  if (tag !== undefined && model.lexicon.groups.has(tag) && isTag(item) && type.kind !== 'map') {
    return truth(apply('matches', asTagged(holder, right, scope), constant(tag)), isPlain);
  }
  const sought = early ?? operand(left, scope, item);
  const code = mayBeEqual(sought.type, item, model)
    ? uncertain(sought).code
    : coerce(sought, item, left.span, `looking in ${brief(right.span)}`, scope);
  return truth(
    apply('contains', type.kind === 'map' ? apply('keys', holder.code) : holder.code, code),
    isPlain,
  );
}

function tagNamedBy(syntax: Syntax, scope: Scope): string | undefined {
  return syntax.kind === 'word' && isBareWord(syntax, scope)
    ? scope.model.lexicon.tagNames.get(syntax.name.text)
    : undefined;
}
