import { availableParallelism } from 'node:os';
import type { Attempt } from '../../odds/compute.ts';
import { type Experiment, isCrowded } from '../../odds/experiment.ts';
import { grouped } from '../../odds/format.ts';
import type { Odds, OddsSettings, Progress } from '../../odds/odds.ts';
import { lacksSeeds } from '../../odds/simulation/replays.ts';
import { emptyTally, pairedOdds, type Tally } from '../../odds/simulation/tally.ts';
import type { OddsRunner, Row } from '../../odds/survey/runner.ts';
import { pickSeed } from '../../play/answers/seeded.ts';
import { DEFAULT_LIMITS } from '../../program/limits.ts';
import type { Terminal } from '../terminal.ts';
import { Pool, Stopped, type Task } from './pool.ts';
import { quickOdds } from './quick.ts';
import { sampleOnThreads } from './sampling.ts';
import { StatusLine } from './status-line.ts';

interface Settings extends Pick<OddsSettings, 'simulate' | 'seed'> {
  readonly threads?: number;
}

/** What a shell reports for a command that Ctrl-C ended. */
const INTERRUPTED = 130;

/** Gives `work` a runner, and ends its threads afterwards. */
export async function withThreads(
  settings: Settings,
  terminal: Terminal,
  work: (runner: OddsRunner) => Promise<void>,
): Promise<void> {
  const pool = new Pool(settings.threads ?? availableParallelism());
  try {
    await work(new ThreadedRunner(pool, settings, terminal));
  } catch (error) {
    if (!(error instanceof Stopped)) throw error;
    terminal.remark('stopped');
    terminal.status = INTERRUPTED;
  } finally {
    await pool.close();
  }
}

/** A crowd is simulated as a matter of course, unless someone has set the limit for it. */
function hopesForExact(experiment: Experiment): boolean {
  return !isCrowded(experiment) || experiment.engine.limits.states !== DEFAULT_LIMITS.states;
}

/** Works out the odds of many experiments on every core. */
class ThreadedRunner implements OddsRunner {
  readonly #pool: Pool;
  readonly #settings: Settings;
  readonly #terminal: Terminal;
  readonly #status: StatusLine;
  readonly #pickedSeed = pickSeed();
  #hasAnnounced = false;

  constructor(pool: Pool, settings: Settings, terminal: Terminal) {
    this.#pool = pool;
    this.#settings = settings;
    this.#terminal = terminal;
    this.#status = new StatusLine(terminal.streams.stderr);
  }

  /** They all share one seed, so that any difference between them is not down to it. */
  async oddsOf(rows: readonly Row[]): Promise<Odds[][]> {
    const first = rows[0]?.[0];
    if (!first) return [];
    this.#hasAnnounced = false;
    const { simulate, seed: asked } = this.#settings;
    const seed = asked ?? first.seed ?? this.#pickedSeed;
    // Only while the threads work: when this thread is busy, a listener would make Ctrl-C wait.
    const stop = (): void => void this.#pool.close();
    process.once('SIGINT', stop);
    try {
      return await (simulate === undefined
        ? this.#solve(rows, seed)
        : this.#simulate(
            rows.map((row) => ({ row })),
            simulate,
            seed,
          ));
    } finally {
      process.off('SIGINT', stop);
      this.#status.clear();
    }
  }

  async #solve(rows: readonly Row[], seed: number): Promise<Odds[][]> {
    // A thread is sent a ruleset again whenever it changes, so each ruleset's experiments are kept together.
    const experiments = rows[0]!.flatMap((_, column) => rows.map((row) => row[column]!));
    const quick = quickOdds(experiments).map((odds): Attempt => ({ odds }));
    const solved = await this.#each<Attempt[]>(
      experiments.slice(quick.length).map((experiment) => ({ row: [experiment], work: { kind: 'solve' } })),
    );
    const all = [...quick, ...solved.flat()];
    const attempted = rows.map((row, index) => ({
      row,
      attempts: row.map((_, column) => all[column * rows.length + index]!),
    }));
    const unsolved = attempted.filter(({ attempts }) => attempts.some(({ odds }) => !odds));
    const left = unsolved.map(({ row, attempts }) => ({
      row: row.filter((_, column) => !attempts[column]!.odds),
      reasons: attempts.flatMap(({ reason }) => reason ?? []),
    }));
    const simulated = await this.#simulate(left, undefined, seed);
    return attempted.map((each) => {
      const estimates = simulated[unsolved.indexOf(each)];
      return each.attempts.map(({ odds }) => odds ?? estimates!.shift()!);
    });
  }

  /** The answers, in order. */
  async #each<T>(jobs: readonly Pick<Task<T>, 'row' | 'work'>[]): Promise<T[]> {
    const answers: T[] = [];
    let finished = 0;
    const count = (): string => `Odds ${grouped(finished + 1)} of ${grouped(jobs.length)}`;
    const onProgress = (row: Row, progress: Progress): void => {
      if (progress.stage === 'too_large' && row.some(hopesForExact)) this.#announce(progress.reason);
      if (progress.stage === 'exact')
        this.#status.show(
          `${jobs.length > 1 ? count() : 'Odds'}: exact, ${grouped(progress.states)} states so far`,
        );
    };
    const tasks = jobs.map((job, index): Task<T> => ({
      ...job,
      onProgress: (progress) => onProgress(job.row, progress),
      onDone: (answer) => {
        answers[index] = answer;
        if (++finished < jobs.length) this.#status.show(count());
      },
    }));
    await this.#pool.run(tasks.values());
    return answers;
  }

  /** Without a number of `trials`, nobody asked for it. */
  async #simulate(
    rows: readonly { readonly row: Row; readonly reasons?: readonly string[] }[],
    trials: number | undefined,
    seed: number,
  ): Promise<Odds[][]> {
    const counted = rows.map((each) => ({ ...each, tallies: each.row.map(emptyTally) }));
    await sampleOnThreads(this.#pool, counted, { trials, seed }, (played, total) =>
      this.#status.show(`Simulating: ${grouped(played)} of ${grouped(total)} plays`),
    );
    const lacking = counted.filter(({ tallies }) => tallies.some(lacksSeeds));
    const seeded = await this.#each<Tally[]>(
      lacking.map(({ row, tallies }) => ({ row, work: { kind: 'find_seeds', tallies } })),
    );
    return counted.map((each) =>
      pairedOdds(each.row, seeded[lacking.indexOf(each)] ?? each.tallies, seed, each.reasons),
    );
  }

  /** Once for a whole table, since its points would all say much the same. */
  #announce(reason: string): void {
    if (this.#hasAnnounced) return;
    this.#hasAnnounced = true;
    this.#status.clear();
    const message = `this is too large for exact odds, so it is simulated: ${reason}`;
    const hint = '`--limit states=NUMBER` allows more, and `--simulate NUMBER` sets the number of plays';
    this.#terminal.reportDiagnostics([{ severity: 'warning', code: 'limit', message, hint }]);
  }
}
