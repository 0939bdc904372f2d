import type { Expression as Syntax } from '../../grammar/ast.ts';
import { sourceOf } from '../compose/rules.ts';
import { BOOL, INT, type Type } from '../values/type.ts';
import { inferProduct, inferSum } from './arithmetic.ts';
import { inferEquality, inferMembership, inferOrdering } from './comparisons.ts';
import { brief, coerce, convert, uncertain } from './convert.ts';
import { check, infer } from './expressions.ts';
import { inferMatches } from './filters.ts';
import { provenBy } from './narrowing.ts';
import type { Scope } from './scope.ts';
import { apply, constant, INVALID, join, listOf, required, UNKNOWN, type Typed } from './types.ts';
import { isBareWord } from './words.ts';

export type Binary = Syntax & { kind: 'binary' };

export function inferUnary({ operator, operand }: Syntax & { kind: 'unary' }, scope: Scope): Typed {
  if (operator === 'not') return { code: apply('not', check(operand, BOOL, '`not`', scope)), type: BOOL };
  const typed = infer(operand, scope, INT);
  if (typed.type.kind === 'dice')
    return { code: apply('subtract_dice', constant(0), typed.code), type: typed.type };
  const code = coerce(typed, INT, operand.span, '`-`', scope);
  const isLiteral = code.op === 'value' && typeof code.value === 'number';
  return {
    code: isLiteral ? constant(0 - Number(code.value)) : apply('subtract', constant(0), code),
    type: INT,
  };
}

export function inferBinary(syntax: Binary, scope: Scope, expected: Type | undefined): Typed {
  const { operator, left, right, span } = syntax;
  switch (operator) {
    case 'and':
    case 'or': {
      const first = check(left, BOOL, `\`${operator}\``, scope);
      if (continuesComparison(syntax, scope)) return { code: first, type: BOOL };
      const proven = provenBy(left, operator === 'and', scope);
      const second = scope.assuming(proven, () => check(right, BOOL, `\`${operator}\``, scope));
      return { code: { op: operator, left: first, right: second }, type: BOOL };
    }
    case 'otherwise':
      return inferOtherwise(syntax, scope, expected);
    case '+':
    case '-':
      return inferSum(syntax, scope, expected);
    case '*':
      return inferProduct(syntax, scope);
    case '/': {
      for (const side of [left, right]) check(side, INT, '`/`', scope);
      const text = sourceOf(span);
      scope.report.error(
        span,
        'bare_division',
        'numbers are whole, so a division must say which way it rounds',
        {
          hint: `write \`floor(${text})\` to round down, or \`ceil(${text})\` to round up`,
          fix: `floor(${text})`,
        },
      );
      return { ...INVALID, type: INT };
    }
    case 'to':
      return {
        code: apply('range', check(left, INT, '`to`', scope), check(right, INT, '`to`', scope)),
        type: listOf(INT),
      };
    case '==':
    case '!=':
      return inferEquality(syntax, scope);
    case 'in':
    case 'not in':
      return inferMembership(syntax, scope);
    case 'matches':
      return inferMatches(left, right, scope);
    default:
      return inferOrdering(operator, syntax, scope);
  }
}

/** `life == dying or stable` and `part matches fire or cold` read well in English, and mean something else here. */
function continuesComparison({ operator, left, right, span }: Binary, scope: Scope): boolean {
  const word = right.kind === 'unary' ? right.operand : right;
  if (left.kind !== 'binary' || word.kind !== 'word' || !isBareWord(word, scope)) return false;
  const [subject, first, second] = [left.left, left.right, right].map((part) => sourceOf(part.span));
  const isTag = scope.model.lexicon.tagNames.has(word.name.text);
  let fix: string | undefined;
  if (left.operator === 'matches' && isTag) fix = `${subject} matches (${first} ${operator} ${second})`;
  if (['==', '!='].includes(left.operator) && word === right && scope.model.enumWith([word.name.text])) {
    fix = `${subject} ${left.operator === '==' ? 'in' : 'not in'} [${first}, ${second}]`;
  }
  if (fix === undefined) return false;
  const message = `\`${operator}\` joins whole conditions, and \`${second}\` is not one`;
  scope.report.error(span, 'wrong_type', message, { hint: `write \`${fix}\``, fix });
  return true;
}

function inferOtherwise({ left, right }: Binary, scope: Scope, expected: Type | undefined): Typed {
  const first = uncertain(infer(left, scope, expected));
  const present = required(first.type);
  const second = infer(right, scope, present);
  if (first.type.kind !== 'optional' && first.type !== UNKNOWN) {
    scope.report.warning(
      right.span,
      'needless_otherwise',
      `${brief(left.span)} is never none, so this is never used`,
    );
  }
  const joined = join(present, second.type, scope.model);
  const fallback =
    joined === undefined
      ? coerce(second, present, right.span, '`otherwise`', scope)
      : convert(second, joined, scope);
  return {
    code: { op: 'otherwise', left: first.code, right: fallback ?? second.code },
    type: joined ?? present,
  };
}
