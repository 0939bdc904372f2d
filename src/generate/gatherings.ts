import { arrangementFor } from '../play/arrangements.ts';
import type { Expression, ExpressionOf, Gathering } from '../program/code.ts';
import { arrowOf, braced, literal } from './javascript.ts';
import type { Scope } from './scope.ts';
import type { Unit } from './unit.ts';

type Write = (node: Expression) => string;

/** The statements before the loop, within it and after it. */
type Template = (value: string, item: string, unit: Unit) => { before?: string; each: string; after: string };

const first: Template = (value) => ({ each: `return ${value};`, after: 'return null;' });

const sum: Template = (value, _, unit) => ({
  before: 'let total = 0;',
  each: `total = ${unit.call('add', 'run', 'total', value)};`,
  after: 'return total;',
});

const TEMPLATES: Readonly<Record<Gathering, Template>> = {
  list: (value, _, unit) => ({
    before: 'const values = [];',
    each: `values.push(${value});`,
    after: `return ${unit.call('charge', 'run', 'values')};`,
  }),
  map: (value, item, unit) => ({
    before: 'const entries = [];',
    each: `entries.push([${item}, ${value}]);`,
    after: `return Object.fromEntries(${unit.call('charge', 'run', 'entries')});`,
  }),
  any: (value) => ({ each: `if (${value}) return true;`, after: 'return false;' }),
  all: (value) => ({ each: `if (!(${value})) return false;`, after: 'return true;' }),
  sum,
  // Lowering has made its value 1.
  count: sum,
  first,
  // Arranging has left only the one item.
  min: first,
  max: first,
};

/** A loop within an expression is a function of its own. */
export function gathering(node: ExpressionOf<'gather'>, write: Write, scope: Scope): string {
  const { into, loop } = node;
  const isByNumber = (into === 'min' || into === 'max') && loop.key?.type.kind === 'int';
  return scope.outline(into, () => {
    const items = scope.unit.call('passes', 'run', literal(loop.cost), write(loop.source));
    return (isByNumber ? extreme : gathered)(node, items, write, scope);
  });
}

function gathered(
  { into, loop, value }: ExpressionOf<'gather'>,
  source: string,
  write: Write,
  scope: Scope,
): string[] {
  const { unit } = scope;
  const item = scope.declare(loop.variable);
  const keep = loop.key && loop.filter ? [arrowOf(item, write(loop.filter))] : [];
  const items = loop.key
    ? unit.call(arrangementFor(into), 'run', source, arrowOf(item, write(loop.key)), ...keep)
    : source;
  const { heading, place, next } = scope.walk(items);
  const bind = [`const ${item} = ${next};`, ...scope.findOnce(loop.variable, place)];
  const filter = loop.filter && !loop.key ? write(loop.filter) : undefined;
  const { before, each, after } = TEMPLATES[into](write(value), item, unit);
  const pass = filter === undefined ? each : braced(`if (${filter})`, [each]);
  return [...(before ? [before] : []), braced(heading, [...bind, pass]), after];
}

/** The first item with the least or the greatest number. */
function extreme(
  { into, loop, value }: ExpressionOf<'gather'>,
  items: string,
  write: Write,
  scope: Scope,
): string[] {
  const search = scope.block(() => {
    const item = scope.declare(loop.variable);
    const { heading, place, next } = scope.walk(items);
    return braced(heading, [
      `const ${item} = ${next};`,
      ...scope.findOnce(loop.variable, place),
      ...(loop.filter ? [`if (!(${write(loop.filter)})) continue;`] : []),
      `const key = ${write(loop.key!)};`,
      braced(`if (best === undefined || key ${into === 'min' ? '<' : '>'} bestKey)`, [
        `best = ${item};`,
        'bestKey = key;',
      ]),
    ]);
  });
  return [
    'let best, bestKey = 0;',
    search,
    'if (best === undefined) return null;',
    `const ${scope.declare(loop.variable)} = best;`,
    `return ${write(value)};`,
  ];
}
