import type { Budget } from '../math/budget.ts';
import { addWeight, certain, type Distribution, mix } from '../math/distribution.ts';

/** A point where chance decides, and the way that the present replay goes there. */
interface Fork {
  readonly ways: readonly (readonly [outcome: unknown, weight: bigint])[];
  /** The denominator of any path that ends just past here. */
  readonly total: bigint;
  /** The weight of the path up to here. */
  readonly weight: bigint;
  taken: number;
}

/** Runs a piece of work once for every way that its chances can fall, like the wheels of an odometer. */
export class Paths {
  readonly #forks: Fork[] = [];
  #passed = 0;

  /** `work` must do the same whenever `take` gives it the same outcomes. */
  enumerate<T>(work: () => T, budget: Budget): Distribution<T> {
    const first = work();
    if (this.#forks.length === 0) return certain(first);
    const shares: { weights: Map<T, bigint>; numerator: bigint; denominator: bigint }[] = [];
    for (let outcome = first; ; outcome = work()) {
      const last = this.#forks.at(-1)!;
      if (shares.at(-1)?.denominator !== last.total) {
        shares.push({ weights: new Map(), numerator: 1n, denominator: last.total });
      }
      addWeight(shares.at(-1)!.weights, outcome, weightPast(last));
      if (!this.#turn()) return mix(shares, budget);
    }
  }

  /** This replay's outcome at the next fork. `chances` is called only when the fork is first met. */
  take<T>(chances: () => Distribution<T>): T {
    let fork = this.#forks[this.#passed];
    if (!fork) {
      const before = this.#forks.at(-1);
      const { weights, total } = chances();
      fork = {
        ways: [...weights],
        total: before ? before.total * total : total,
        weight: before ? weightPast(before) : 1n,
        taken: 0,
      };
      this.#forks.push(fork);
    }
    this.#passed++;
    return fork.ways[fork.taken]![0] as T;
  }

  /** Moves on to the next path. False when there is none. */
  #turn(): boolean {
    this.#passed = 0;
    for (let fork = this.#forks.at(-1); fork; fork = this.#forks.at(-1)) {
      if (++fork.taken < fork.ways.length) return true;
      this.#forks.pop();
    }
    return false;
  }
}

function weightPast({ weight, ways, taken }: Fork): bigint {
  return weight * ways[taken]![1];
}
