import type { Expression as Syntax, Loop as LoopSyntax } from '../../grammar/ast.ts';
import type { Span } from '../../grammar/source.ts';
import { sourceOf } from '../compose/rules.ts';
import type { Expression, Gathering, Loop } from '../program/code.ts';
import { BOOL, INT, TEXT, type Type } from '../values/type.ts';
import { brief, coerce } from './convert.ts';
import { checkCondition, infer } from './expressions.ts';
import { provenBy } from './narrowing.ts';
import type { LoopBinding, Scope } from './scope.ts';
import {
  ANY_LIST,
  apply,
  constant,
  extremeOf,
  INVALID,
  itemOf,
  listOf,
  local,
  noun,
  optional,
  required,
  UNKNOWN,
  type Typed,
} from './types.ts';

export const GATHERINGS: readonly Gathering[] = ['sum', 'count', 'any', 'all', 'first', 'min', 'max', 'map'];

export function inferItems(syntax: Syntax, wanter: string, scope: Scope, expected = ANY_LIST): Typed {
  const typed = infer(syntax, scope, expected);
  if (itemOf(typed.type) !== undefined) return typed;
  const text = sourceOf(syntax.span);
  const fix = { map: `keys(${text})`, int: `1 to ${text}` }[typed.type.kind as string];
  if (fix === undefined) coerce(typed, ANY_LIST, syntax.span, wanter, scope);
  else {
    const message = `${wanter} needs a list, but ${brief(syntax.span)} is ${noun(typed.type)}`;
    scope.report.error(syntax.span, 'wrong_type', message, { hint: `write \`${fix}\``, fix });
  }
  return INVALID;
}

/** Checks a loop's heading, then `body` with the loop's variable in scope. */
export function withLoop<T>(
  { variable, filter, key }: LoopSyntax,
  source: Typed,
  scope: Scope,
  body: (loop: Loop) => T,
  binding?: LoopBinding,
): T {
  return scope.block(() => {
    const { slot } = scope.declare(variable, itemOf(source.type) ?? UNKNOWN, binding);
    const test = filter && checkCondition(filter, scope);
    if (filter !== undefined) scope.learn(provenBy(filter, true, scope));
    return body({ slot, source: source.code, filter: test, key: key && sortKey(key, scope) });
  });
}

/** The items of a list written as a key are tie-breaks, so they need not be of one type. */
function sortKey(syntax: Syntax, scope: Scope): Expression {
  if (syntax.kind === 'list') return { op: 'list', items: syntax.items.map((item) => sortKey(item, scope)) };
  return ordered(infer(syntax, scope), syntax.span, scope);
}

function ordered(typed: Typed, span: Span, scope: Scope): Expression {
  const { code, type } = typed;
  if (type.kind === 'duration') return apply('seconds', code);
  if (type.kind === 'enum') return apply('rank', constant(scope.model.values(type.name)), code);
  return type.kind === 'text' || type.kind === 'bool'
    ? code
    : coerce(typed, INT, span, 'putting things in order', scope);
}

/** `sum(e for x in xs)`, `sum(xs)` and their kin. */
export function inferGathering(into: Gathering, syntax: Syntax, scope: Scope, expected?: Type): Typed {
  if (syntax.kind !== 'comprehension') {
    const list = inferItems(syntax, `\`${into}\``, scope);
    const gathered = gatherAll(into, list, syntax.span, scope);
    const picksOne = gathered.type.kind === 'optional' && syntax.kind === 'list' && syntax.items.length > 0;
    return picksOne ? { ...gathered, type: itemOf(list.type) ?? UNKNOWN } : gathered;
  }
  const { value, loop: heading } = syntax;
  if ((into === 'min' || into === 'max') && heading.key === undefined && value.kind !== 'word') {
    return gatherAll(into, inferGathering('list', syntax, scope), value.span, scope);
  }
  const source = inferItems(heading.source, '`for`', scope);
  const wanted = expected && required(expected);
  const hint = into === 'list' || into === 'map' ? wanted && 'of' in wanted && wanted.of : wanted;
  const key = into === 'map' ? keyOfMap(heading, source, scope) : UNKNOWN;
  return scope.assuming([], () =>
    withLoop(heading, source, scope, (loop) => {
      const typed = infer(value, scope, hint === UNKNOWN ? undefined : hint || undefined);
      if (into === 'map')
        return {
          code: { op: 'gather', into, loop, value: typed.code },
          type: { kind: 'map', key, of: typed.type },
        };
      const isItem = typed.code.op === 'local' && typed.code.slot === loop.slot;
      // `count(x > 3 for x in xs)` means those for which it holds.
      if (into === 'count' && typed.type.kind === 'bool' && !isItem) {
        return gather(
          'sum',
          loop,
          { code: { op: 'if', test: typed.code, yes: constant(1), no: constant(0) }, type: INT },
          value.span,
          scope,
        );
      }
      return gather(into, loop, typed, value.span, scope);
    }),
  );
}

export function gatherAll(into: Gathering, list: Typed, span: Span, scope: Scope): Typed {
  if (into === 'count') return { code: apply('length', list.code), type: INT };
  if (into === 'map') {
    scope.report.error(span, 'wrong_type', '`map` needs a value for each key', {
      hint: 'write `map(VALUE for key in ...)`',
    });
    return INVALID;
  }
  const slot = scope.block(() => scope.temporary());
  return gather(
    into,
    { slot, source: list.code },
    { code: local(slot), type: itemOf(list.type) ?? UNKNOWN },
    span,
    scope,
    true,
  );
}

function gather(into: Gathering, loop: Loop, value: Typed, span: Span, scope: Scope, isWhole = false): Typed {
  const each = (type: Type): Expression => {
    if (!isWhole) return coerce(value, type, span, `\`${into}\``, scope);
    coerce({ ...value, type: listOf(value.type) }, listOf(type), span, `\`${into}\``, scope);
    return value.code;
  };
  switch (into) {
    case 'sum':
      return { code: { op: 'gather', into, loop, value: each(INT) }, type: INT };
    case 'any':
    case 'all':
      return { code: { op: 'gather', into, loop, value: each(BOOL) }, type: BOOL };
    case 'min':
    case 'max': {
      const keyed = { ...loop, key: loop.key ?? ordered(value, span, scope) };
      return { code: { op: 'gather', into, loop: keyed, value: value.code }, type: extremeOf(value.type) };
    }
    default: {
      const type = into === 'count' ? INT : into === 'first' ? optional(value.type) : listOf(value.type);
      return { code: { op: 'gather', into, loop, value: value.code }, type };
    }
  }
}

/** A map keyed by an enumeration has every key, so it must be made from all of that enumeration. */
function keyOfMap({ source: syntax, filter, key }: LoopSyntax, source: Typed, scope: Scope): Type {
  const item = itemOf(source.type) ?? UNKNOWN;
  const isWhole =
    syntax.kind === 'word' &&
    item.kind === 'enum' &&
    item.name === syntax.name.text &&
    source.code.op === 'value';
  if (item === UNKNOWN || item.kind === 'text' || (isWhole && filter === undefined && key === undefined))
    return item;
  scope.report.error(
    syntax.span,
    'wrong_type',
    "a map's keys are all of an enumeration, in its own order, or else texts",
    {
      hint: item.kind === 'enum' ? `write \`for ... in ${item.name}\`, with no \`if\` or \`by\`` : undefined,
    },
  );
  return TEXT;
}
