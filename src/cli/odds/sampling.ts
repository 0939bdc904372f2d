/** Shares a simulation's plays among threads. The figures are those that one thread would give. */
import { type Batch, batchesOf } from '../../odds/simulation/sampler.ts';
import { isHopeless, type Spent, UNASKED } from '../../odds/simulation/simulate.ts';
import { addTally, type Tally } from '../../odds/simulation/tally.ts';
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
  const isUnasked = trials === undefined;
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
      work: { kind: 'sample', batches, isUnasked, spent },
      onProgress: (progress) => reach(progress.stage === 'simulating' ? progress.done : 0),
      onDone: (more) => {
        take(more);
        reach(more[0]!.trials);
      },
    };
  }

  function* sideBySide(queues: readonly InOrder[]): Generator<Task<Tally[]>> {
    for (const queue of queues) {
      let begun = 0;
      for (const batches of bundles()) {
        if (queue.hasStopped) break;
        const place = begun++;
        yield taskFor(queue.row, batches, (more) => queue.add(place, { batches, more }));
      }
    }
  }

  /** Only a thread that knows of all the earlier plays can find the very one at which an experiment stops. */
  function* oneByOne({ row, tallies, taken }: InOrder): Generator<Task<Tally[]>, undefined> {
    let place = 0;
    let isOver = false;
    for (const batches of bundles()) {
      if (isOver) return;
      if (place++ < taken) continue;
      const take = (more: readonly Tally[]): void => {
        addTallies(tallies, more);
        isOver = more.every((tally) => tally.trials < trialsIn(batches));
      };
      yield taskFor(row, batches, take, tallies);
    }
  }

  const queues = counted.map((each) => new InOrder(each, isUnasked ? UNASKED.work : Infinity));
  await pool.run(sideBySide(queues));
  const endings = queues.filter(({ hasStopped }) => hasStopped).map(oneByOne);
  for (let next; (next = endings.flatMap((ending) => ending.next().value ?? [])).length > 0;)
    await pool.run(next.values());
}

interface Played {
  readonly batches: readonly Batch[];
  readonly more: readonly Tally[];
}

/** Adds up bundles in their order, whatever order they come in, until some experiment may have stopped. */
class InOrder implements Counted {
  readonly row: Row;
  readonly tallies: readonly Tally[];
  taken = 0;
  hasStopped = false;
  readonly #mostWork: number;
  readonly #waiting = new Map<number, Played>();

  constructor({ row, tallies }: Counted, mostWork: number) {
    this.row = row;
    this.tallies = tallies;
    this.#mostWork = mostWork;
  }

  add(place: number, played: Played): void {
    const { row, tallies } = this;
    this.#waiting.set(place, played);
    for (let next; !this.hasStopped && (next = this.#waiting.get(this.taken));) {
      const all = trialsIn(next.batches);
      this.#waiting.delete(this.taken);
      this.hasStopped = next.more.some(
        ({ trials, work }, column) => trials < all || tallies[column]!.work + work > this.#mostWork,
      );
      // The first knew of all that came before it, and so has stopped in the right place.
      if (this.hasStopped && this.taken > 0) return;
      addTallies(tallies, next.more);
      this.taken++;
      this.hasStopped ||= row.some((experiment, column) => isHopeless(experiment, tallies[column]!));
    }
  }
}

function trialsIn(batches: readonly Batch[]): number {
  return batches.reduce((sum, { trials }) => sum + trials, 0);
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
