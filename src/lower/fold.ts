import type { Expression, ExpressionOf, Statement } from '../program/code.ts';
import type { Lexicon } from '../values/lexicon.ts';
import { showValue } from '../values/show.ts';
import type { Fields, Value } from '../values/type.ts';
import { FREE } from './inert.ts';

export function constant({ type, at }: Expression, value: Value): Expression {
  return { op: 'value', value, type, at };
}

export function constantOf(node: Expression): Value | undefined {
  return node.op === 'value' ? node.value : undefined;
}

/** A simpler node that does the same, if its children, which are folded already, allow one. */
export function fold(node: Expression, lexicon: Lexicon): Expression {
  if (node.op === 'and' || node.op === 'or' || node.op === 'otherwise') return foldConnective(node);
  if (node.op === 'if' && node.test.op === 'value') return node.test.value ? node.yes : node.no;
  if (node.op === 'apply' && node.operation === 'entry' && hasEveryKey(node.args[0]!))
    return { ...node, operation: 'sure_entry' };
  if (node.op === 'apply' && node.operation === 'contains') return asComparisons(node) ?? node;
  const value = knownValue(node, lexicon);
  return value === undefined ? node : constant(node, value);
}

/** Puts in place of each `if` whose test is constant the branch that it takes. */
export function takenBranches(statements: readonly Statement[]): Statement[] {
  return statements.flatMap((node) => {
    if (node.op !== 'if' || node.test.op !== 'value') return node;
    return node.test.value ? node.body : node.otherwise;
  });
}

export function foldBlocks(node: Statement): Statement {
  if (node.op === 'if')
    return { ...node, body: takenBranches(node.body), otherwise: takenBranches(node.otherwise) };
  if (node.op !== 'for') return node;
  const { filter } = node.loop;
  const loop = filter && constantOf(filter) === true ? { ...node.loop, filter: undefined } : node.loop;
  return { ...node, loop, body: takenBranches(node.body) };
}

/** The left side's value for which each goes on to its right side. */
const GOES_ON = { and: true, or: false, otherwise: null };

function foldConnective(node: ExpressionOf<'and' | 'or' | 'otherwise'>): Expression {
  const { op, left, right } = node;
  if (left.op === 'value') return left.value === GOES_ON[op] ? right : left;
  return constantOf(right) === GOES_ON[op] ? left : node;
}

const MOST_COMPARED = 4;

/** `x in [a, b]` is `x == a or x == b`, if reading `x` again costs nothing. */
function asComparisons(node: ExpressionOf<'apply'>): Expression | undefined {
  const [list, item] = node.args as [Expression, Expression];
  const values = constantOf(list) as readonly Value[] | undefined;
  if (!values?.length || values.length > MOST_COMPARED || item.type.kind !== 'enum' || !isAtHand(item))
    return undefined;
  const { type, at } = node;
  const comparisons = values.map((value): Expression => ({
    op: 'apply',
    operation: 'same',
    args: [item, constant(item, value)],
    type,
    at,
  }));
  return joined('or', comparisons);
}

/** Nothing, if there are no tests. */
export function joined(op: 'and' | 'or', tests: readonly Expression[]): Expression | undefined {
  if (tests.length === 0) return undefined;
  return tests.reduce((left, right) => ({ op, left, right, type: left.type, at: left.at }));
}

export function isAtHand(node: Expression): boolean {
  return node.op === 'field'
    ? isAtHand(node.of)
    : node.op === 'target' || node.op === 'local' || node.op === 'event';
}

/** A map that is keyed by an enumeration has them all, so long as the map itself is sure to be there. */
function hasEveryKey(map: Expression): boolean {
  const isKept = map.op === 'field' || map.op === 'event' || map.op === 'local' || map.op === 'value';
  return isKept && map.type.kind === 'map' && map.type.key.kind === 'enum';
}

function knownValue(node: Expression, lexicon: Lexicon): Value | undefined {
  if (node.op === 'list') return constants(node.items);
  if (node.op === 'text') return (constants(node.pieces) as string[] | undefined)?.join('');
  if (node.op === 'member') return (constantOf(node.of) as Fields | undefined)?.[node.name];
  if (node.op === 'apply' && node.operation === 'to_set') {
    const [list, values] = (constants(node.args) ?? []) as (readonly Value[] | undefined)[];
    const given = new Set(list);
    return values?.filter((value) => given.has(value));
  }
  if (node.op === 'apply') {
    const args = constants(node.args) as [never, never] | undefined;
    return args && FREE[node.operation]?.(...args);
  }
  // A list or a map may be large, and would be spelt out at each use.
  const isShownScalar = node.op === 'show' && node.of.op === 'value' && typeof node.of.value !== 'object';
  if (!isShownScalar) return undefined;
  return showValue(constantOf(node.of)!, node.of.type, node.translated ? lexicon : lexicon.original);
}

function constants(nodes: readonly Expression[]): Value[] | undefined {
  const values = nodes.map(constantOf);
  return values.includes(undefined) ? undefined : (values as Value[]);
}
