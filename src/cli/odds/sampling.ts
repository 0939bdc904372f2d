/** Shares a simulation's plays among threads. The figures are those that one thread would give. */
import { type Batch, batchesOf } from '../../odds/simulation/sampler.ts';
import { isHopeless, type Spent, UNASKED } from '../../odds/simulation/simulate.ts';
import { addTally, emptyTally, type Tally } from '../../odds/simulation/tally.ts';
import type { Row } from '../../odds/survey/runner.ts';
import type { Pool, Task } from './pool.ts';

const TASKS_PER_THREAD = 50;
const MOST_TRIALS_PER_TASK = 10_000;

/** Experiments that are played with the same dice, and the tallies that their plays are added to. */
interface Counted {
  readonly row: Row;
  readonly tallies: readonly Tally[];
}

/** Without a number of `trials`, nobody asked for it, and each experiment has only an allowance of work. */
export async function sampleOnThreads(
  pool: Pool,
  counted: readonly Counted[],
  { trials, seed }: { readonly trials: number | undefined; readonly seed: number },
  onProgress: (played: number, total: number) => void,
): Promise<void> {
  const total = (trials ?? UNASKED.trials) * counted.length;
  const perTask = Math.min(MOST_TRIALS_PER_TASK, total / (pool.size * TASKS_PER_THREAD));
  const bundles = (): Generator<Batch[]> => inBundles(batchesOf(trials ?? UNASKED.trials, seed), perTask);
  let played = 0;

  function taskFor(
    row: Row,
    batches: readonly Batch[],
    take: Task<Tally[]>['onDone'],
    spent?: readonly Spent[],
  ): Task<Tally[]> {
    let reached = 0;
    const reach = (done: number): void => {
      // Each ruleset has its turn at a batch, and counts it from the start.
      if (done <= reached) return;
      onProgress((played = Math.min(total, played + done - reached)), total);
      reached = done;
    };
    return {
      row,
      work: { kind: 'sample', batches, spent },
      onProgress: (progress) => reach(progress.stage === 'simulating' ? progress.done : 0),
      onDone: (more) => {
        take(more);
        reach(more[0]!.trials);
      },
    };
  }

  function* asked(): Generator<Task<Tally[]>> {
    for (const { row, tallies } of counted) {
      let isGivenUp = false;
      const take = (more: readonly Tally[], isFirst: boolean): void => {
        if (isGivenUp) return;
        isGivenUp = isFirst && isHopeless(row, more);
        // One thread would have stopped there, so what others have played meanwhile does not count.
        if (isGivenUp) tallies.forEach((tally, column) => Object.assign(tally, more[column]));
        else addTallies(tallies, more);
      };
      for (const batches of bundles()) {
        if (isGivenUp) break;
        yield taskFor(row, batches, (more) => take(more, batches[0]!.isFirst));
      }
    }
  }
  if (trials !== undefined) return pool.run(asked());

  const queues = counted.map(({ row, tallies }) => ({ row, tallies, queue: new WithinAllowance(tallies) }));
  function* unasked(): Generator<Task<Tally[]>> {
    for (const { row, queue } of queues) {
      for (const [place, batches] of [...bundles()].entries()) {
        if (queue.hasOverrun) break;
        yield taskFor(row, batches, (more) => queue.add(place, more), row.map(emptyTally));
      }
    }
  }
  await pool.run(unasked());
  // Only one thread, going on from there, can find the very play at which an allowance ends.
  const overruns = queues.filter(({ queue }) => queue.hasOverrun);
  const endings = overruns.map(({ row, tallies, queue }) =>
    taskFor(row, [...bundles()].slice(queue.taken).flat(), (more) => addTallies(tallies, more), tallies),
  );
  await pool.run(endings.values());
}

/** Adds up bundles in their order, whatever order they come in, until one would overrun an allowance. */
class WithinAllowance {
  taken = 0;
  hasOverrun = false;
  readonly #tallies: readonly Tally[];
  readonly #waiting = new Map<number, readonly Tally[]>();

  constructor(tallies: readonly Tally[]) {
    this.#tallies = tallies;
  }

  add(place: number, more: readonly Tally[]): void {
    this.#waiting.set(place, more);
    for (let next; !this.hasOverrun && (next = this.#waiting.get(this.taken));) {
      this.hasOverrun = next.some(({ work }, column) => this.#tallies[column]!.work + work > UNASKED.work);
      // The first knew of all that came before it, and so has stopped in the right place.
      if (this.hasOverrun && this.taken > 0) return;
      addTallies(this.#tallies, next);
      this.taken++;
    }
  }
}

function addTallies(tallies: readonly Tally[], more: readonly Tally[]): void {
  more.forEach((tally, column) => addTally(tallies[column]!, tally));
}

/** Each bundle but the last has at least this many plays. */
function* inBundles(batches: Iterable<Batch>, trials: number): Generator<Batch[]> {
  let bundle: Batch[] = [];
  for (const batch of batches) {
    if (bundle.push(batch) * batch.trials < trials) continue;
    yield bundle;
    bundle = [];
  }
  if (bundle.length > 0) yield bundle;
}
