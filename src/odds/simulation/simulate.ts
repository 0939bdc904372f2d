import type { Engine } from '../../interpret/engine.ts';
import { pickSeed } from '../../play/answers/seeded.ts';
import type { Creatures } from '../../play/stored.ts';
import { CurveTally } from '../curve.ts';
import { type Experiment, playsRoutine, withEngine } from '../experiment.ts';
import type { Odds, OddsSettings } from '../odds.ts';
import { simulationEngine } from './engine.ts';
import { findSeeds } from './replays.ts';
import { type Batch, batchesOf, Sampler } from './sampler.ts';
import { addTally, emptyTally, pairedOdds, type Tally } from './tally.ts';

/** A simulation that nobody asked for stops at this many plays, or after this many of the engine's steps. */
export const UNASKED = { trials: 10_000, work: 100_000_000, leastTrials: 10 };

const HOPELESS_TRIALS = 100;

/** A sweep, or a thread's many tasks, simulate the same rules again and again. */
const simulationEngines = new WeakMap<Engine, Engine>();

/** The experiment, on the engine that simulations run on. */
export async function forSimulation(experiment: Experiment): Promise<Experiment> {
  const engine = simulationEngines.get(experiment.engine) ?? (await simulationEngine(experiment.engine));
  simulationEngines.set(experiment.engine, engine);
  // Code is quickest on creatures of one shape, which is that of its own copies.
  const creatures = Object.entries(JSON.parse(JSON.stringify(experiment.creatures)) as Creatures).map(
    ([name, creature]) => [name, engine.code.copy(creature)] as const,
  );
  return withEngine({ ...experiment, creatures: Object.fromEntries(creatures) }, engine);
}

/** `reason` says why it stands in for exact odds. */
export function simulatedOdds(experiment: Experiment, settings: OddsSettings, reason?: string): Odds {
  return [...simulating([experiment], settings, [reason])].at(-1)!()[0]!;
}

/**
 * One scenario under several rulesets, with the same dice. Each stops when it would have stopped alone. It pauses
 * after each batch, and what it gives there works out the odds so far.
 */
export function* simulating(
  experiments: readonly Experiment[],
  settings: OddsSettings,
  reasons: readonly (string | undefined)[],
): Generator<() => Odds[], void> {
  const seed = settings.seed ?? experiments[0]!.seed ?? pickSeed();
  const trials = settings.simulate ?? UNASKED.trials;
  const curves = experiments.map((experiment) =>
    settings.curve !== undefined && experiment.steps.some(({ kind }) => kind === 'repeat')
      ? new CurveTally(experiment, settings.curve)
      : undefined,
  );
  const sampled = sampling(experiments, batchesOf(trials, seed), {
    curves,
    isUnasked: settings.simulate === undefined,
    onPlay: (done) => settings.onProgress?.({ stage: 'simulating', done, trials }),
  });
  let tallies = experiments.map(emptyTally);
  const soFar = (): Odds[] =>
    pairedOdds(experiments, tallies, seed, reasons).map((odds, column) => ({
      ...odds,
      curve: curves[column]?.curve(tallies[column]!.trials),
    }));
  for (tallies of sampled) yield soFar;
  if (settings.replays) experiments.forEach((experiment, column) => findSeeds(experiment, tallies[column]!));
  yield soFar;
}

/** What one ruleset's earlier plays have taken. */
export type Spent = Pick<Tally, 'trials' | 'work' | 'unended'>;

const NOTHING_SPENT: Spent = { trials: 0, work: 0, unended: 0 };

interface SampleSettings {
  /** If so, each experiment stops when it has had its allowance. */
  readonly isUnasked: boolean;
  /** For each experiment, if these are not its first batches. */
  readonly spent?: readonly Spent[];
  readonly curves?: readonly (CurveTally | undefined)[];
  /** Hears how many plays an experiment has had, before each. */
  readonly onPlay: (done: number) => void;
}

/** A tally for each experiment. */
export function sampleBatches(...args: Parameters<typeof sampling>): Tally[] {
  return [...sampling(...args)].at(-1) ?? args[0].map(emptyTally);
}

/** Gives the tallies again after each batch. */
function* sampling(
  experiments: readonly Experiment[],
  batches: Iterable<Batch>,
  { isUnasked, spent, curves, onPlay }: SampleSettings,
): Generator<Tally[], void> {
  const samplers = experiments.map((experiment, column) => new Sampler(experiment, curves?.[column]));
  const tallies = experiments.map(emptyTally);
  const enough = (column: number, inBatch: number): boolean => {
    const done = tallies[column]!.trials + inBatch;
    const [earlier, sampler] = [spent?.[column] ?? NOTHING_SPENT, samplers[column]!];
    const soFar = {
      trials: earlier.trials + done,
      work: earlier.work + sampler.work,
      unended: earlier.unended + sampler.unended,
    };
    const stops = (isUnasked && hasHadAllowance(soFar)) || isHopeless(experiments[column]!, soFar);
    if (!stops) onPlay(done);
    return stops;
  };
  for (const batch of batches) {
    const played = Sampler.together(samplers, batch, enough);
    played.forEach((tally, column) => addTally(tallies[column]!, tally));
    yield tallies;
    if (played.every((tally) => tally.trials < batch.trials)) break;
  }
}

function hasHadAllowance({ trials, work }: Spent): boolean {
  return trials >= UNASKED.leastTrials && work > UNASKED.work;
}

/** A routine is slow to be called off, so a simulation goes no further than a start in which no play ends. */
export function isHopeless(experiment: Experiment, spent: Spent): boolean {
  const { trials, unended } = spent;
  return (
    unended === trials && (trials >= HOPELESS_TRIALS || hasHadAllowance(spent)) && playsRoutine(experiment)
  );
}
