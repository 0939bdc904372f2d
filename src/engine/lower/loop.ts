import type { Expression, Loop, Statement } from '../../program/code.ts';
import type { Instruction } from '../plan.ts';
import {
  and,
  apply,
  block,
  choose,
  constant,
  costOf,
  NONE,
  not,
  NOTHING,
  ONE,
  op,
  TRUE,
  ZERO,
} from './build.ts';
import { lower, member, type Node } from './expression.ts';
import { load, store } from './place.ts';
import type { Scope } from './scope.ts';
import { lowerBlock } from './statement.ts';

/** What a loop visits, and the test of each item as its turn comes. */
interface Visit {
  readonly source: Instruction;
  readonly test: Instruction;
}

function collect(slot: number, { source, test }: Visit, value: Instruction): Instruction {
  return op('collect', slot, costOf(test, value), source, test, value);
}

/** With a key, the items are tested and sorted beforehand. `focus` wraps code that needs the loop's variable. */
function visit(
  loop: Loop,
  scope: Scope,
  slot: number,
  source: Instruction,
  direction = 1,
  focus = (code: Instruction) => code,
): Visit {
  const test = loop.filter ? lower(loop.filter, scope) : TRUE;
  if (!loop.key) return { source, test };
  const pair = op('list', op('paid', lower(loop.key, scope)), slot);
  return { source: op('sorted', collect(slot, { source, test: focus(test) }, pair), direction), test: TRUE };
}

export function lowerGather(gather: Node<'gather'>, scope: Scope): Instruction {
  const { into, loop, value: node } = gather;
  if ((into === 'sum' || into === 'count') && mayRoll([loop.filter, node], scope, new Set()))
    return lowerPool(gather, scope);
  const slot = scope.base + loop.slot;
  const items = visit(loop, scope, slot, lower(loop.source, scope), into === 'max' ? -1 : 1);
  const { source, test } = items;
  const value = into === 'count' ? ONE : lower(node, scope);
  const any = (wanted: Instruction): Instruction =>
    op('any', slot, costOf(test, wanted), source, and(test, wanted));
  switch (into) {
    case 'list':
      return op('paid', collect(slot, items, value));
    case 'map':
      return apply('to_map', op('paid', collect(slot, items, op('list', slot, value))));
    case 'sum':
    case 'count':
      return op('sum', slot, costOf(test, value), source, test, value);
    case 'any':
      return any(value);
    case 'all':
      return not(any(not(value)));
    default:
      return choose(any(TRUE), value, NONE);
  }
}

/** Itself, or through an event or a function that is not among those `seen`. */
function mayRoll(code: unknown, scope: Scope, seen: Set<string>): boolean {
  if (typeof code !== 'object' || code === null) return false;
  const node = code as Expression;
  if (node.op === 'roll' || node.op === 'ask' || node.op === 'emit') return true;
  const isNew = node.op === 'call' && seen.size < seen.add(node.routine).size;
  const called = isNew && scope.declared.routine(node.routine).body;
  return [called, ...Object.values(code)].some((part) => mayRoll(part, scope, seen));
}

/**
 * A total of rolls is a `for`, so that exact odds merge states after each. Between passes the loop's variable is
 * free, so the total waits there, where a snapshot sees it.
 */
function lowerPool({ into, loop, value }: Node<'gather'>, scope: Scope): Instruction {
  const slot = scope.base + loop.slot;
  return scope.borrow(2, (item) => {
    const total = item + 1;
    const { source, test } = visit(loop, scope, slot, lower(loop.source, scope));
    const added = choose(test, into === 'sum' ? lower(value, scope) : ONE, ZERO);
    const pass = block([
      op('set_slot', total, slot),
      op('set_slot', slot, item),
      op('set_slot', slot, op('add', total, added)),
    ]);
    const start = [op('set_slot', item, source), op('set_slot', slot, ZERO)];
    return op('do_then', block([...start, op('for', item, costOf(pass), item, pass, slot + 1)]), slot);
  });
}

export function lowerFor(
  { loop, body, through }: Extract<Statement, { op: 'for' }>,
  scope: Scope,
): Instruction {
  const slot = scope.base + loop.slot;
  const source = lower(loop.source, scope);
  const repeat = (counter: number, items: Visit, begin: Instruction): Instruction => {
    const pass = block([begin, choose(items.test, lowerBlock(body, scope), NOTHING)]);
    return op('for', counter, costOf(pass), items.source, pass, slot);
  };
  if (!through) return repeat(slot, visit(loop, scope, slot, source), NOTHING);

  // It goes by position, so that an assignment knows which item to replace.
  return scope.keep(source, (list) =>
    scope.borrow(1, (position) => {
      const begin = op('set_slot', slot, apply('item', list, position));
      const positions = apply('range', ONE, member(list, 'length'));
      const items = visit(loop, scope, position, positions, 1, (code) => op('do_then', begin, code));
      scope.through.set(slot, (value) => {
        const held = op('otherwise', load(through, scope), constant([]));
        return store(through, apply('replace', held, position, op('list', slot, value)), scope, false);
      });
      const code = repeat(position, items, begin);
      scope.through.delete(slot);
      return code;
    }),
  );
}
