import type { Expression, Loop } from '../program/code.ts';
import { isList } from '../values/data.ts';
import type { Value } from '../values/type.ts';
import { compile, type Node } from './expression.ts';
import { CARRY_ON, type Code, counted, type Frame } from './frame.ts';
import { paid } from './operations.ts';
import { whole } from './operators.ts';
import { costOf, type Scope } from './scope.ts';

export interface LoopPlan {
  readonly source: Code<readonly Value[]>;
  /** With a key: the indexes of the items to visit, in order. */
  readonly order: ((frame: Frame, items: readonly Value[]) => number[]) | undefined;
  /** Makes the item the loop's variable, and says whether to visit it. */
  readonly begin: (frame: Frame, item: Value) => boolean;
}

export function compileLoop(loop: Loop, body: unknown, scope: Scope, direction = 1): LoopPlan {
  const slot = scope.local(loop.slot);
  const cost = costOf([body, loop.filter, loop.key]);
  const filter = loop.filter && compile<boolean>(loop.filter, scope);
  const key = loop.key && compile(loop.key, scope);
  const source = compile<Value[]>(loop.source, scope);

  function begin(frame: Frame, item: Value): boolean {
    frame.run.spend(cost);
    frame.slots[slot] = item;
    return !filter || filter(frame);
  }

  if (!key) return { source, order: undefined, begin };
  return {
    source,
    order(frame, items) {
      const keys: Value[] = [];
      const indexes: number[] = [];
      for (let index = 0; index < items.length; index++) {
        if (!begin(frame, items[index]!)) continue;
        keys[index] = paid(frame, key(frame));
        indexes.push(index);
      }
      return indexes.length < 2 ? indexes : indexes.sort((a, b) => direction * compare(keys[a]!, keys[b]!));
    },
    begin: (frame, item) => ((frame.slots[slot] = item), true),
  };
}

function compare(a: Value, b: Value): number {
  if (!isList(a) || !isList(b)) return a === b ? 0 : a! < b! ? -1 : 1;
  for (let index = 0; index < a.length && index < b.length; index++) {
    const order = compare(a[index]!, b[index]!);
    if (order !== 0) return order;
  }
  return a.length - b.length;
}

export function compileGather(node: Node<'gather'>, scope: Scope): Code {
  const { into } = node;
  const { source, order, begin } = compileLoop(node.loop, node.value, scope, into === 'max' ? -1 : 1);
  const value = compile(node.value, scope);
  const slot = scope.local(node.loop.slot);
  const isPool = (into === 'sum' || into === 'count') && mayRoll(node, scope, new Set());

  /** Between passes the loop's variable is free, so the total waits there, where a snapshot sees it. */
  function totalStepwise(frame: Frame, items: readonly Value[], indexes: number[] | undefined): Value {
    frame.slots[slot] = 0;
    counted(frame, slot + 1, (indexes ?? items).length, (turn) => {
      let total = frame.slots[slot] as number;
      if (begin(frame, items[indexes?.[turn] ?? turn]!))
        total += into === 'sum' ? (value(frame) as number) : 1;
      frame.slots[slot] = whole(total, frame);
      return CARRY_ON;
    });
    return frame.slots[slot]!;
  }

  return (frame) => {
    const items = source(frame);
    const indexes = order?.(frame, items);
    if (isPool && frame.run.oracle.sequence) return totalStepwise(frame, items, indexes);
    const gathered: Value[] | undefined = into === 'list' || into === 'map' ? [] : undefined;
    let total = 0;
    for (let turn = 0; turn < (indexes ?? items).length; turn++) {
      const item = items[indexes ? indexes[turn]! : turn]!;
      if (!begin(frame, item)) continue;
      if (gathered) gathered.push(into === 'map' ? [item, value(frame)] : value(frame));
      else if (into === 'sum') total = whole(total + (value(frame) as number), frame);
      else if (into === 'count') total++;
      else if (into !== 'any' && into !== 'all') return value(frame);
      else if (value(frame) === (into === 'any')) return into === 'any';
    }
    if (into === 'map') return Object.fromEntries(paid(frame, gathered as [string, Value][]));
    if (gathered) return paid(frame, gathered);
    if (into === 'sum' || into === 'count') return total;
    return into === 'any' || into === 'all' ? into === 'all' : null;
  };
}

/** Itself, or through an event or a function that is not among those `seen`. */
function mayRoll(code: unknown, scope: Scope, seen: Set<string>): boolean {
  if (typeof code !== 'object' || code === null) return false;
  const node = code as Expression;
  if (node.op === 'roll' || node.op === 'ask' || node.op === 'emit') return true;
  const isNew = node.op === 'call' && seen.size < seen.add(node.routine).size;
  const called = isNew && scope.book.program.routines.find(({ name }) => name === node.routine);
  return [called, ...Object.values(code)].some((part) => mayRoll(part, scope, seen));
}
