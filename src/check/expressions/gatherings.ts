import type { Expression as Syntax, Loop as LoopSyntax } from '../../../grammar/ast.ts';
import type { Span } from '../../../grammar/source.ts';
import { sourceOf } from '../../compose/rules.ts';
import type { Expression, Gathering } from '../../program/code.ts';
import { BOOL, INT, TEXT, type Type } from '../../values/type.ts';
import { loopOf, type LoopHeading } from '../model/costs.ts';
import type { LoopBinding, Scope } from '../model/scope.ts';
import {
  ANY_LIST,
  extremeOf,
  isExtreme,
  itemOf,
  listOf,
  NOTHING,
  noun,
  optional,
  required,
  UNKNOWN,
} from '../model/types.ts';
import { brief, coerce } from './convert.ts';
import { checkCondition, infer } from './expressions.ts';
import { provenBy } from './narrowing.ts';
import { ordered, sortKey } from './sort-keys.ts';

export const GATHERINGS: readonly Gathering[] = ['sum', 'count', 'any', 'all', 'first', 'min', 'max', 'map'];

export function inferItems(syntax: Syntax, wanter: string, scope: Scope, expected = ANY_LIST): Expression {
  const code = infer(syntax, scope, expected);
  if (itemOf(code.type) !== undefined) return code;
  // An item of the empty list is never met, and so may be anything.
  if (code.type === NOTHING) return { ...code, type: listOf(NOTHING) };
  if (isExtreme(code.type) && itemOf(required(code.type)) !== undefined)
    return coerce(code, required(code.type), syntax.span, wanter, scope);
  const text = sourceOf(syntax.span);
  const fix = { map: `keys(${text})`, int: `1 to ${text}` }[code.type.kind as string];
  if (fix === undefined) coerce(code, ANY_LIST, syntax.span, wanter, scope);
  else {
    const message = `${wanter} needs a list, but ${brief(syntax.span)} is ${noun(code.type)}`;
    scope.report.error(syntax.span, 'wrong_type', message, { hint: `write \`${fix}\``, fix });
  }
  return scope.make.invalid();
}

/** Checks a loop's heading, then `body` with the loop's variable in scope. */
export function withLoop<T>(
  { variable, filter, key }: LoopSyntax,
  source: Expression,
  scope: Scope,
  body: (heading: LoopHeading) => T,
  binding?: LoopBinding,
): T {
  return scope.block(() => {
    const local = scope.declare(variable, itemOf(source.type) ?? UNKNOWN, binding);
    const test = filter && checkCondition(filter, scope);
    if (filter !== undefined) scope.learn(provenBy(filter, true, scope));
    return body({ variable: local, source, filter: test, key: key && sortKey(key, scope) });
  });
}

/** `sum(e for x in xs)`, `sum(xs)` and their kin. */
export function inferGathering(into: Gathering, syntax: Syntax, scope: Scope, expected?: Type): Expression {
  if (syntax.kind !== 'comprehension') {
    const list = inferItems(syntax, `\`${into}\``, scope);
    const whole = gatherAll(into, list, syntax.span, scope);
    const picksOne = whole.type.kind === 'optional' && syntax.kind === 'list' && syntax.items.length > 0;
    return picksOne ? { ...whole, type: itemOf(list.type) ?? UNKNOWN } : whole;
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
      const code = infer(value, scope, hint === UNKNOWN ? undefined : hint || undefined);
      if (into === 'map') return gathered(into, loop, code, { kind: 'map', key, of: code.type }, scope);
      const isItem = code.op === 'local' && code.slot === loop.variable.slot;
      // `count(x > 3 for x in xs)` means those for which it holds.
      if (into === 'count' && code.type.kind === 'bool' && !isItem) {
        const { make } = scope;
        const one = make.expression({ op: 'if', test: code, yes: make.number(1), no: make.number(0) }, INT);
        return gathered('sum', loop, one, INT, scope);
      }
      return gather(into, loop, code, value.span, scope);
    }),
  );
}

export function gatherAll(into: Gathering, list: Expression, span: Span, scope: Scope): Expression {
  if (into === 'count') return scope.make.apply('length', INT, list);
  if (into === 'map') {
    scope.report.error(span, 'wrong_type', '`map` needs a value for each key', {
      hint: 'write `map(VALUE for key in ...)`',
    });
    return scope.make.invalid();
  }
  const variable = scope.block(() => scope.temporary('item', itemOf(list.type) ?? UNKNOWN));
  return gather(into, { variable, source: list }, scope.make.local(variable), span, scope, true);
}

function gather(
  into: Exclude<Gathering, 'map'>,
  loop: LoopHeading,
  value: Expression,
  span: Span,
  scope: Scope,
  isWhole = false,
): Expression {
  const each = (type: Type): Expression => {
    if (!isWhole) return coerce(value, type, span, `\`${into}\``, scope);
    coerce({ ...value, type: listOf(value.type) }, listOf(type), span, `\`${into}\``, scope);
    return value;
  };
  switch (into) {
    case 'sum':
      return gathered(into, loop, each(INT), INT, scope);
    case 'any':
    case 'all':
      return gathered(into, loop, each(BOOL), BOOL, scope);
    case 'min':
    case 'max':
      return gathered(
        into,
        { ...loop, key: loop.key ?? ordered(value, span, scope) },
        value,
        extremeOf(value.type),
        scope,
      );
    case 'count':
      return gathered(into, loop, value, INT, scope);
    case 'first':
      return gathered(into, loop, value, optional(value.type), scope);
    case 'list':
      return gathered(into, loop, value, listOf(value.type), scope);
  }
}

function gathered(
  into: Gathering,
  heading: LoopHeading,
  value: Expression,
  type: Type,
  { make }: Scope,
): Expression {
  return make.expression({ op: 'gather', into, loop: loopOf(heading, [], value), value }, type);
}

/** A map keyed by an enumeration has every key, so it must be made from all of that enumeration. */
function keyOfMap({ source: syntax, filter, key }: LoopSyntax, source: Expression, scope: Scope): Type {
  const item = itemOf(source.type) ?? UNKNOWN;
  const isWhole =
    syntax.kind === 'word' && item.kind === 'enum' && item.name === syntax.name.text && source.op === 'value';
  if (
    item === UNKNOWN ||
    item.kind === 'text' ||
    item.kind === 'int' ||
    (isWhole && filter === undefined && key === undefined)
  )
    return item;
  scope.report.error(
    syntax.span,
    'wrong_type',
    "a map's keys are all of an enumeration, in its own order, or else texts or whole numbers",
    {
      hint: item.kind === 'enum' ? `write \`for ... in ${item.name}\`, with no \`if\` or \`by\`` : undefined,
    },
  );
  return TEXT;
}
