import { grouped } from '../format.ts';

/** Exact odds would cost more than their budget. The message says what grew too large. */
export class TooLarge extends Error {}

/** A unit of work is roughly a nanosecond, but it is counted and not timed, so every machine gives up alike. */
const WORK_PER_STATE = 100_000;
const WORK_BETWEEN_TICKS = 10_000_000;

/** What exact odds may cost. All of it grows with the one limit on states. */
export class Budget {
  readonly #states: number;
  readonly #tick: (() => void) | undefined;
  /** Sampled at each tick, so that the blame goes to what cost the most and not to the last straw. */
  readonly #spentOn = new Map<string, number>();
  #spent = 0;
  #spentAtTick = 0;

  constructor(states: number, tick?: () => void) {
    this.#states = states;
    this.#tick = tick;
  }

  /** Call it before the work where the cost is known, so that a hopeless job is never begun. */
  spend(work: number, on: string): void {
    this.#spent += work;
    const isOver = this.#spent > this.#states * WORK_PER_STATE;
    if (!isOver && this.#spent - this.#spentAtTick < WORK_BETWEEN_TICKS) return;
    this.#spentOn.set(on, (this.#spentOn.get(on) ?? 0) + this.#spent - this.#spentAtTick);
    this.#spentAtTick = this.#spent;
    if (isOver) {
      const [costliest] = [...this.#spentOn].reduce((a, b) => (b[1] > a[1] ? b : a));
      throw new TooLarge(`${costliest} takes more work than ${this.#limit()} allows`);
    }
    this.#tick?.();
  }

  hold(states: number, holder: string): void {
    if (states > this.#states) throw new TooLarge(`${holder} passes ${this.#limit()}`);
  }

  #limit(): string {
    return `the limit of ${grouped(this.#states)} states`;
  }
}

/** The 64-bit words that a number takes up. */
export function wordsIn(value: bigint): number {
  return value < 0x1_0000_0000n ? 1 : Math.ceil(value.toString(16).length / 16);
}

/** The work in multiplying or dividing numbers of these sizes, and adding the result to a third. */
export function productWork(words: number, otherWords: number): number {
  return 60 + 2 * (words * otherWords + words + otherWords);
}

/** The work in Euclid's algorithm on numbers of this size. */
export function euclidWork(words: number): number {
  return 38 * words * (80 + 4 * words);
}
