import type { Expression, Loop, StatementOf } from '../program/code.ts';
import { countedRange, rangeOf } from '../program/loops.ts';
import { arrow, expression, negation } from './expressions.ts';
import { braced, literal } from './javascript.ts';
import type { Scope } from './scope.ts';

export function forLoop(node: StatementOf<'for'>, writeBody: () => string[], scope: Scope): string {
  const { loop, until } = node;
  const filter = loop.key ? undefined : loop.filter;
  return scope.block(() => {
    if (!until) {
      const { heading, bind } =
        overRange(loop, scope) ?? overItems(listed(loop, loop.cost, scope), loop, scope);
      const skip = filter ? [`if (${negation(filter, scope)}) continue;`] : [];
      return braced(heading, [...bind, ...skip, ...writeBody()]);
    }
    const [goesOn, isOver] = [negation(until, scope), expression(until, scope)];
    const range = countedRange(node);
    const { setUp, heading, bind } = range ? countedPasses(loop, range, scope) : listedPasses(loop, scope);
    const body = braced(filter ? `if (${expression(filter, scope)})` : '', writeBody()).trimStart();
    const pass = [`run.spend(${literal(loop.cost)});`, ...bind, body, `if (${isOver}) break;`];
    return braced('', [setUp, braced(`if (${goesOn})`, [braced(heading, pass)])]).trimStart();
  });
}

/** How a loop with an `until` goes through its items, which are worked out before the first test. */
interface Passes {
  readonly setUp: string;
  readonly heading: string;
  readonly bind: readonly string[];
}

function countedPasses({ variable }: Loop, range: readonly Expression[], scope: Scope): Passes {
  const [from, to] = range.map((end) => expression(end, scope));
  const [next, last] = [scope.temporary('next'), scope.temporary('last')];
  return {
    setUp: `let ${next} = ${from}, ${last} = ${to};`,
    heading: `while (${next} <= ${last})`,
    bind: [`let ${scope.declare(variable)} = ${next}++;`],
  };
}

function listedPasses(loop: Loop, scope: Scope): Passes {
  const list = listed(loop, loop.key ? loop.cost : 0, scope);
  const kept = scope.temporary('list');
  return { setUp: `const ${kept} = ${list.items};`, ...overItems({ ...list, items: kept }, loop, scope) };
}

function overRange(loop: Loop, scope: Scope): Omit<Passes, 'setUp'> | undefined {
  const { cost, variable } = loop;
  const range = rangeOf(loop);
  if (!range) return undefined;
  const [from, to] = range.map((end) => expression(end, scope)) as [string, string];
  const [next, last] = [scope.temporary('next'), scope.temporary('last')];
  const charged = scope.unit.call('passesUpTo', 'run', literal(cost), next, to);
  return {
    heading: `for (let ${next} = ${from}, ${last} = ${charged}; ${next} <= ${last}; ${next}++)`,
    bind: [`let ${scope.declare(variable)} = ${next};`],
  };
}

/** The code of a list, and the locals that stand for each of its items, and for that item's place. */
interface Listed {
  readonly items: string;
  readonly pattern: string;
  readonly index?: string;
}

function overItems(
  { items, pattern, index }: Listed,
  { variable }: Loop,
  scope: Scope,
): Omit<Passes, 'setUp'> {
  const { heading, place, next } = scope.walk(items);
  const binding = `let ${pattern} = ${next}${index ? `, ${index} = ${place}` : ''};`;
  return { heading, bind: [binding, ...scope.findOnce(variable, place)] };
}

function listed(loop: Loop, costAhead: number, scope: Scope): Listed {
  const { unit } = scope;
  const source = unit.call('passes', 'run', literal(costAhead), expression(loop.source, scope));
  const item = scope.declare(loop.variable);
  const index = loop.index && scope.declare(loop.index);
  if (!loop.key) return { items: source, pattern: item, index };
  // Each item takes its place in the list along with it.
  const [pattern, unsorted] = index ? [`[${index}, ${item}]`, `${source}.entries()`] : [item, source];
  const keep = loop.filter ? [arrow(pattern, loop.filter, scope)] : [];
  return { pattern, items: unit.call('sorted', 'run', unsorted, arrow(pattern, loop.key, scope), ...keep) };
}
