import type { Expression as Syntax } from '../../grammar/ast.ts';
import { sourceOf } from '../compose/rules.ts';
import type { Scope } from './scope.ts';
import { apply, constant, type Typed } from './types.ts';

/** The paths that cannot be none, once a condition has come out as `holds`. */
export function provenBy(test: Syntax, holds: boolean, scope: Scope): string[] {
  scope.report.spend(test.span, 1 / 2);
  if (test.kind === 'unary' && test.operator === 'not') return provenBy(test.operand, !holds, scope);
  if (test.kind === 'call' && test.name.text === 'present' && holds) {
    return test.args.flatMap(({ value }) => pathsWithin(value, scope));
  }
  if (test.kind !== 'binary') return [];
  const { operator, left, right } = test;
  if (operator === (holds ? 'and' : 'or'))
    return [left, right].flatMap((side) => provenBy(side, holds, scope));
  if (operator !== (holds ? '!=' : '==')) return [];
  if (isNone(right)) return pathsWithin(left, scope);
  return isNone(left) ? pathsWithin(right, scope) : [];
}

function isNone(syntax: Syntax): boolean {
  return syntax.kind === 'word' && syntax.name.text === 'none';
}

/** If `a.b.c` is there, so are `a.b` and `a`. */
function pathsWithin(syntax: Syntax, scope: Scope): string[] {
  const path = scope.pathOf(syntax);
  if (path === undefined) return [];
  return [path, ...(syntax.kind === 'member' ? pathsWithin(syntax.of, scope) : [])];
}

/** An event may have changed the value since the test, so the engine still makes sure. */
export function narrowed(typed: Typed, syntax: Syntax, scope: Scope): Typed {
  if (typed.type.kind !== 'optional' || !scope.certain.has(scope.pathOf(syntax) ?? '')) return typed;
  const { of } = typed.type;
  // Where `none` is one of the enumeration's own values, the test was for that value.
  if (of.kind === 'enum' && scope.model.has(of.name, 'none')) return typed;
  return { code: apply('certain', typed.code, constant(sourceOf(syntax.span))), type: of };
}
