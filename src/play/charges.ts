import { sizeOf } from '../values/data.ts';
import { within } from '../values/fail.ts';
import type { Value } from '../values/type.ts';
import type { Run } from './run.ts';

/** Charges for the whole of a value, so that sharing cannot build one too large to compare or store. */
export function chargeFor<T extends Value>(run: Run, value: T): T {
  run.spend(sizeOf(value) >> 1);
  return value;
}

/** Charges for a loop's passes beforehand, and gives its items. */
export function passes<T>(run: Run, cost: number, items: readonly T[]): readonly T[] {
  run.spend(cost * items.length);
  return items;
}

/** Charges for a list of these numbers, and gives its length. */
export function chargeForRange(run: Run, from: number, to: number): number {
  const length = Math.max(0, to - from + 1);
  if (length > run.limits.list_length) within(run.limits, 'list_length', length);
  run.spend(length >> 1);
  return length;
}

/** What `passes` does, for a loop that counts and so needs no list. It gives the last number. */
export function passesUpTo(run: Run, cost: number, from: number, to: number): number {
  run.spend(cost * chargeForRange(run, from, to));
  return to;
}

/** Fails past the integer limit. Adding 0 turns -0 into 0. */
export function whole({ limits }: Run, number: number): number {
  if (Math.abs(number) > limits.integer) within(limits, 'integer', Infinity);
  return number + 0;
}
