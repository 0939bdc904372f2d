import { isList } from '../../values/data.ts';
import type { Value } from '../../values/type.ts';
import type { Actor } from '../actor.ts';
import {
  CARRY_ON,
  driveEach,
  get,
  RETURN,
  STOP,
  type Closure,
  type Code,
  type Frame,
  type Signal,
} from '../frame.ts';
import type { RuleInfo } from '../plan.ts';
import { quietly } from '../tracing.ts';
import { whole } from './scalars.ts';

type List = Code<readonly Value[]>;

/** Pays for a loop's passes, and gives its items. */
function itemsOf(frame: Frame, source: List, cost: number): readonly Value[] {
  const items = get(frame, source);
  frame.run.spend(cost * items.length);
  return items;
}

/** Keys are numbers, texts, booleans, or lists of those. */
function compare(a: Value | undefined, b: Value | undefined): number {
  if (!isList(a) || !isList(b)) return a! < b! ? -1 : +(a! > b!);
  return a.reduce<number>((order, item, index) => order || compare(item, b[index]), 0) || a.length - b.length;
}

/** Blocks, loops and calls. A loop puts each item in `slot`, and `cost` is the price of one pass. */
export const CONTROL = {
  if:
    (test: Code, yes: Code, no: Code): Closure =>
    (frame) =>
      get(frame, test) ? get(frame, yes) : get(frame, no),
  when:
    (test: Code, body: Code): Closure =>
    (frame) =>
      get(frame, test) ? get(frame, body) : CARRY_ON,
  do_then:
    (first: Code, second: Code): Closure =>
    (frame) => (get(frame, first), get(frame, second)),
  block:
    (...statements: Code[]): Closure =>
    (frame) => {
      for (let index = 0; index < statements.length; index++) {
        const signal = get(frame, statements[index]!);
        if (signal !== CARRY_ON) return signal;
      }
      return CARRY_ON;
    },
  return:
    (value: Code): Closure =>
    (frame) => ((frame.run.returned = get(frame, value)), RETURN),
  returned: (): Closure => (frame) => frame.run.returned,
  /** Where a `return` ends: a procedure, or a rule on a derived value. */
  body:
    (rule: RuleInfo | null, body: Code): Closure =>
    (frame) => {
      frame.rule = rule ?? frame.rule;
      return get(frame, body) === STOP ? STOP : CARRY_ON;
    },
  call:
    (index: number, actor: Code<Actor>, ...args: Code[]): Closure =>
    (frame) => {
      const routine = frame.run.machine.book.routines[index]!;
      const slots = routine.slots.slice();
      for (let slot = 0; slot < args.length; slot++) slots[slot] = get(frame, args[slot]!);
      return frame.run.call(routine, get(frame, actor), slots);
    },
  at_start:
    (value: Code): Closure =>
    (frame) => {
      const { run } = frame;
      const now = run.snapshot();
      run.restore(run.origin);
      try {
        return get(frame, value);
      } finally {
        run.restore(now);
      }
    },
  quietly:
    (value: Code): Closure =>
    (frame) =>
      quietly(frame, value),
  tracing: (): Closure => (frame) => !!frame.run.entries,

  for(slot: number, cost: number, source: List, body: Code<Signal>, live: number): Closure {
    const pass = (frame: Frame, item: Value): Signal => ((frame.slots[slot] = item), get(frame, body));
    return (frame) => {
      const items = itemsOf(frame, source, cost);
      if (frame.run.oracle.sequence) return driveEach(frame, live, items, pass);
      for (let index = 0; index < items.length; index++) {
        const signal = pass(frame, items[index]!);
        if (signal !== CARRY_ON) return signal;
      }
      return CARRY_ON;
    };
  },
  /** Leaves the first item that passes in its slot. */
  any:
    (slot: number, cost: number, source: List, test: Code): Closure =>
    (frame) => {
      const items = itemsOf(frame, source, cost);
      for (let index = 0; index < items.length; index++) {
        frame.slots[slot] = items[index]!;
        if (get(frame, test)) return true;
      }
      return false;
    },
  sum:
    (slot: number, cost: number, source: List, test: Code, value: Code<number>): Closure =>
    (frame) => {
      const items = itemsOf(frame, source, cost);
      let total = 0;
      for (let index = 0; index < items.length; index++) {
        frame.slots[slot] = items[index]!;
        if (get(frame, test)) total = whole(total + get(frame, value), frame);
      }
      return total;
    },
  collect:
    (slot: number, cost: number, source: List, test: Code, value: Code): Closure =>
    (frame) => {
      const items = itemsOf(frame, source, cost);
      const values: Value[] = [];
      for (let index = 0; index < items.length; index++) {
        frame.slots[slot] = items[index]!;
        if (get(frame, test)) values.push(get(frame, value));
      }
      return values;
    },
  /** The second of each pair, in the order of the first. Ties stay as they were. */
  sorted:
    (pairs: Code<[Value, Value][]>, direction: number): Closure =>
    (frame) =>
      get(frame, pairs)
        .sort((a, b) => direction * compare(a[0], b[0]))
        .map((pair) => pair[1]),
};
