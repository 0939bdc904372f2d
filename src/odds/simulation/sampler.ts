import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus, xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import { type Answerer, NOTHING_SUPPLIED } from '../../play/answers/answerer.ts';
import { type FaceSource, rollDice, rollTotal } from '../../play/answers/roll.ts';
import { seededFaces } from '../../play/answers/seeded.ts';
import { EndlessRepeat, isEndlessRoutine } from '../../scenario/repeat.ts';
import type { RepeatStep, ScenarioStep, WrittenSupply } from '../../scenario/scenario.ts';
import { PlayState, runStep, type StepListener } from '../../scenario/step-runner.ts';
import { equal } from '../../values/data.ts';
import { faceRange } from '../../values/dice.ts';
import type { Fields, Value } from '../../values/type.ts';
import { oddsAnswerer } from '../chance.ts';
import type { CurveTally } from '../curve.ts';
import { type Experiment, openRepeats, playsRoutine, Warnings } from '../experiment.ts';
import { count, countPair, type Play } from './pairs.ts';
import { addSeeds, addUnendedSeed, emptyTally, type Tally } from './tally.ts';

/** Some plays, with a stream of random numbers of their own, so that it does not matter where they are run. */
export interface Batch {
  readonly trials: number;
  readonly stream: readonly number[];
}

const TRIALS_PER_BATCH = 100;
const GREATEST_SEED = 2 ** 31 - 1;
/** In the engine's steps: what it takes to set an event up. */
const WORK_PER_EVENT = 60;
/** A play with no end says little, so it uses up an allowance sooner than its steps alone would. */
const WORK_PER_IDLE_STEP = 3;

/** One is enough, since nobody reads it. */
const STUCK = new EndlessRepeat([]);

export function* batchesOf(trials: number, seed: number): Generator<Batch, void> {
  const generator = xoroshiro128plus(seed | 0);
  for (let left = trials; left > 0; left -= TRIALS_PER_BATCH) {
    generator.jump();
    yield { trials: Math.min(left, TRIALS_PER_BATCH), stream: generator.getState() };
  }
}

/** Plays a scenario over and over with random dice, and counts what happens. */
export class Sampler {
  /** In the engine's steps, over all plays. */
  work = 0;
  /** How many of all its plays had no end. */
  unended = 0;
  readonly #experiment: Experiment;
  readonly #answerer: Answerer<WrittenSupply>;
  readonly #repeats: readonly RepeatStep[];
  readonly #warnings = new Warnings();
  readonly #curve: CurveTally | undefined;
  readonly #charted: ScenarioStep | undefined;
  /** Each play has a seed, as in `run`. If not, a batch's plays share its stream, so that a seed's figures stay those of version 1.0. */
  readonly #seedsEachPlay: boolean;
  readonly #state: PlayState;
  #face!: FaceSource;
  #tally!: Tally;
  #rollsAndChanges = 0;
  /** That of the outermost step, unless it was skipped. */
  #ownResult: Fields | undefined;
  /** In steps, if a routine of this play came to a standstill before the limit. */
  #calledOffAfter: number | undefined;

  readonly #listener: StepListener = {
    onEvent: ({ span }, _, { changed, warnings, steps, result }) => {
      this.#ownResult = result;
      this.#rollsAndChanges += Object.keys(changed).length;
      this.#warnings.add(warnings, span);
      this.work += WORK_PER_EVENT + steps;
    },
    onCalledOff: (error, { span }) => {
      // The last says only that it was called off, which the odds show. The others may say why.
      this.#warnings.add(error.step.warnings.slice(0, -1), span);
      this.#calledOffAfter = error.step.steps;
      throw error;
    },
    onRepeat: (step) => this.#watchRepeat(step),
  };

  /** `curve` follows the first outermost `repeat`. */
  constructor(experiment: Experiment, curve?: CurveTally) {
    const { policy, engine } = experiment;
    this.#experiment = experiment;
    this.#state = new PlayState(experiment.creatures);
    this.#repeats = openRepeats(experiment.steps);
    this.#curve = curve;
    this.#seedsEachPlay = playsRoutine(experiment);
    this.#charted = experiment.steps.find(({ kind }) => kind === 'repeat');
    this.#answerer = oddsAnswerer(
      policy,
      engine.lexicon,
      (query) => engine.queryInRun(query),
      ({ dice }, first) => {
        this.#rollsAndChanges++;
        return rollDice(dice, this.#face, first);
      },
      (dice) => {
        this.#rollsAndChanges++;
        return rollTotal(dice, this.#face);
      },
    );
  }

  /** Plays one batch under each of some rulesets, and pairs each one's plays with those of the first. */
  static together(
    samplers: readonly Sampler[],
    batch: Batch,
    enough?: (column: number, played: number) => boolean,
  ): Tally[] {
    let firstPlays: readonly Play[] = [];
    const firstReport = samplers[0]!.#experiment.report;
    return samplers.map((sampler, column) => {
      const plays = sampler.#sample(batch, (played) => enough?.(column, played) ?? false);
      if (column === 0) firstPlays = plays;
      else {
        const paired = plays.slice(0, firstPlays.length);
        sampler.#experiment.report.forEach(({ source }, index) => {
          const inFirst = firstReport.findIndex((reading) => reading.source === source);
          const pairs = sampler.#tally.pairs[index]!;
          if (inFirst >= 0)
            paired.forEach((play, nth) => countPair(pairs, firstPlays[nth]![inFirst], play[index]));
        });
      }
      return sampler.#tally;
    });
  }

  /** What `run` comes to with this seed. */
  replay(seed: number): Play {
    this.#tally = emptyTally(this.#experiment);
    this.#face = seededFaces(seed).face;
    return this.#tryPlay();
  }

  /** `enough` is asked before each play, and can cut the batch short. */
  #sample({ trials, stream }: Batch, enough: (played: number) => boolean): Play[] {
    const generator = xoroshiro128plusFromState(stream);
    const tally = (this.#tally = emptyTally(this.#experiment));
    const plays: Play[] = [];
    const workBefore = this.work;
    this.#face = (sides) => {
      const [least, most] = faceRange(sides);
      // As an integer, it spares all that is worked out from it from being floating point.
      return uniformInt(generator, least, most) | 0;
    };
    for (; tally.trials < trials && !enough(tally.trials); tally.trials++) {
      const seed = this.#seedsEachPlay ? uniformInt(generator, 0, GREATEST_SEED) : undefined;
      if (seed !== undefined) this.#face = seededFaces(seed).face;
      const { unended } = tally;
      const play = this.#tryPlay();
      play.forEach((value, index) => count(tally.outcomes[index]!, value));
      if (seed !== undefined) addSeeds(tally, play, seed);
      if (tally.unended > unended) addUnendedSeed(tally, seed);
      plays.push(play);
    }
    tally.work = this.work - workBefore;
    tally.warnings = this.#warnings.all;
    return plays;
  }

  #tryPlay(): Play {
    this.#calledOffAfter = undefined;
    try {
      return this.#play();
    } catch (error) {
      const steps = this.#calledOffAfter ?? this.#experiment.engine.limits.repeat_steps;
      if (isEndlessRoutine(error)) this.work += WORK_PER_IDLE_STEP * steps;
      else if (!(error instanceof EndlessRepeat)) throw error;
      this.#tally.unended++;
      this.unended++;
      return [];
    }
  }

  #play(): Play {
    const { engine, creatures, steps, report } = this.#experiment;
    const state = this.#state;
    state.startAgain(creatures);
    const context = { engine, answerer: this.#answerer, listener: this.#listener };
    this.work += Object.keys(creatures).length;
    this.#answerer.supplied = NOTHING_SUPPLIED;
    const early: Value[] = [];
    steps.forEach((step, place) => {
      this.#ownResult = undefined;
      runStep(step, state, context);
      report.forEach((reading, index) => {
        if (reading.after === place) early[index] = state.readWith(reading, this.#ownResult);
      });
    });
    return report.map((reading, index) =>
      JSON.stringify(reading.after === undefined ? state.read(reading) : early[index]),
    );
  }

  #watchRepeat(step: RepeatStep): (passes: number, over: boolean) => void {
    const curve = step === this.#charted ? this.#curve : undefined;
    let idlePasses = 0;
    let rollsAndChanges = -1;
    let { supplied } = this.#answerer;
    let { result } = this.#state;
    return (passes, over) => {
      const wasIdle =
        rollsAndChanges === this.#rollsAndChanges &&
        supplied === this.#answerer.supplied &&
        equal(result, this.#state.result);
      idlePasses = wasIdle ? idlePasses + 1 : 0;
      rollsAndChanges = this.#rollsAndChanges;
      supplied = this.#answerer.supplied;
      result = this.#state.result;

      const charting = curve !== undefined && passes <= curve.mostPasses;
      if (charting) curve.add(passes, over, curve.read(this.#state.creatures), 1);
      if (over && step.until) count(this.#tally.passes[this.#repeats.indexOf(step)]!, passes);
      // Passes that roll nothing and change nothing will be the same for ever.
      if (!over && idlePasses > 1 && step.times === undefined && !charting) throw STUCK;
    };
  }
}
