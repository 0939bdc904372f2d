import { NOBODY } from '../../play/actor.ts';
import type { Reading, RepeatStep } from '../../scenario/scenario.ts';
import { CurveTally } from '../curve.ts';
import { type Experiment, openRepeats } from '../experiment.ts';
import { Budget } from '../math/budget.ts';
import { type Distribution, mapOutcomes, massOf, type Ratio } from '../math/distribution.ts';
import { quotient, toNumber } from '../math/ratio.ts';
import { distributionOf, rowOf } from '../math/row.ts';
import type { Curve, Odds, OddsSettings } from '../odds.ts';
import { type Figures, summarize } from '../summary.ts';
import { DONE, type Repeat } from './code/routine.ts';
import { LAST_RESULT, OWN_RESULT, type Read, readerFor } from './code/steps.ts';
import { curveOf } from './curve.ts';
import { inDecimals, inFractions } from './figures.ts';
import { rulesFor, type Stage, stagesOf } from './plan.ts';
import { Activation } from './solve/activation.ts';
import { Explorer } from './solve/explorer.ts';
import { Factors } from './solve/factors.ts';
import { carry } from './solve/frontier.ts';
import type { Solution } from './solve/loop.ts';
import { Memo } from './state/memo.ts';
import type { State } from './state/state.ts';

const WORK_PER_READING = 2500;
/** The tail of a loop's passes is taken to be no longer than this many times their mean. */
const LONGEST_PLAY = 50;

/**
 * Counts every path: in fractions while they can be afforded, and then in decimals. Throws `TooLarge` past its `share`
 * of the budget, and a `HouseruleError` if any way that the dice can fall ends in an error.
 */
export function exactOdds(experiment: Experiment, settings: OddsSettings = {}, share = 1): Odds {
  return new Solver(experiment, settings, share).solve();
}

class Solver {
  readonly #experiment: Experiment;
  readonly #budget: Budget;
  readonly #explorer: Explorer;
  readonly #factors: Factors;
  readonly #read: Read;
  readonly #stages: readonly Stage[];
  readonly #mostPasses: number | undefined;
  /** For each `repeat` with an `until`, over the times that it ends. */
  readonly #meanPasses = new Map<RepeatStep, Ratio>();
  #curve: Curve | undefined;

  constructor(experiment: Experiment, { onProgress, curve }: OddsSettings, share: number) {
    const rules = rulesFor(experiment);
    const tick = (): void => onProgress?.({ stage: 'exact', states: this.#budget.states });
    this.#experiment = experiment;
    this.#budget = new Budget(experiment.engine.limits.states, tick, share);
    this.#explorer = new Explorer(experiment, rules, this.#budget);
    this.#factors = new Factors(this.#explorer.store, this.#budget);
    this.#read = readerFor(rules);
    this.#stages = stagesOf(experiment, rules, this.#read);
    this.#mostPasses = curve;
  }

  solve(): Odds {
    const [budget, factors] = [this.#budget, this.#factors];
    const early = new Map<Reading, Distribution<string>>();
    this.#stages.forEach((stage, place) => {
      if (factors.ending.numerator === 0n) return;
      const { ending } = factors;
      this.#play(stage);
      // What was read earlier would take in plays that never end, and cannot now be told from the others.
      if (early.size > 0 && this.#hasLost(ending, factors.ending))
        budget.refuse('a step may never end, and the digest reads the result of an earlier one');
      for (const reading of stage.readings) early.set(reading, this.#valuesOf(reading));
      if (stage.readings.length > 0) factors.forget(({ slot }) => slot === OWN_RESULT);
      if (stage.isForgotten !== this.#stages[place - 1]?.isForgotten) factors.forget(stage.isForgotten);
    });
    const values = this.#experiment.report.map((reading) => early.get(reading) ?? this.#valuesOf(reading));
    const odds = budget.inFractions(() => this.#odds(values, inFractions(budget)));
    return odds ?? { ...this.#odds(values, inDecimals(budget.error)), inDecimals: true };
  }

  #play({ step, routine, isForgotten }: Stage): void {
    const activation = new Activation(this.#explorer, routine, NOBODY);
    const slots = routine.live[routine.entry]!.map((slot) => activation.store.slot(slot));
    const isCharted =
      this.#mostPasses !== undefined && step === this.#experiment.steps.find(({ kind }) => kind === 'repeat');
    activation.isForgotten = isForgotten;
    const onLoop = (loop: Repeat, solution: Solution): void => {
      if (isCharted && loop.step === step) this.#chart(solution);
      if (loop.step!.until && solution.ends.weights.size > 0)
        this.#meanPasses.set(loop.step!, quotient(solution.passes(), massOf(solution.ends)));
      // All that ever reaches an inner `repeat` is what one pass makes of the visits to the outer one.
      if (openRepeats(loop.step!.steps).length > 0)
        carry(activation, rowOf(solution.visits()), { end: loop.foot, onLoop });
    };
    this.#factors.change(routine.entry, slots, (before) =>
      distributionOf(carry(activation, rowOf(before), { onLoop })),
    );
  }

  #chart(solution: Solution): void {
    const tally = new CurveTally(this.#experiment, this.#mostPasses!);
    const read = (state: State): string[] => tally.readings.map((reading) => this.#valueIn(state, reading));
    this.#curve = curveOf(solution, tally, read, this.#budget);
  }

  /** Over the plays that end, and in JSON. */
  #valuesOf(reading: Reading): Distribution<string> {
    if (this.#factors.ending.numerator === 0n) return { weights: new Map(), total: 1n };
    const { store } = this.#explorer;
    const slots = reading.readsResult ? [store.slot(resultSlotOf(reading))] : [];
    const memo = new Memo<string>(store, slots);
    const valueIn = (state: State): string =>
      (memo.find(state) ?? memo.workOut(state, () => this.#valueIn(state, reading))).value;
    return this.#factors.look(DONE, slots, (states) => mapOutcomes(states, valueIn));
  }

  #valueIn(state: State, reading: Reading): string {
    const { store } = this.#explorer;
    this.#budget.spend(WORK_PER_READING, `reading \`${reading.source}\``);
    const slots = [store.valueOf(store.slot(resultSlotOf(reading)).numberIn(state))];
    return JSON.stringify(this.#read(reading, { run: this.#explorer.runOn(state), target: NOBODY, slots }));
  }

  /** Whether the one chance is less than the other, as nearly as rounding lets us tell. */
  #hasLost(before: Ratio, after: Ratio): boolean {
    const { isRounded, error } = this.#budget;
    const numerator = before.numerator * after.denominator - after.numerator * before.denominator;
    const denominator = before.denominator * after.denominator;
    return isRounded ? toNumber({ numerator, denominator }) > error : numerator !== 0n;
  }

  #odds(values: readonly Distribution<string>[], figures: Figures): Odds {
    const { name, report, steps } = this.#experiment;
    const { numerator, denominator } = this.#factors.ending;
    const unended = { numerator: denominator - numerator, denominator };
    const alwaysEnds = !this.#hasLost({ numerator: 1n, denominator: 1n }, this.#factors.ending);
    const ofAllPlays = ({ weights, total }: Distribution<string>): Distribution<string> => ({
      weights: new Map(Array.from(weights, ([value, weight]) => [value, weight * numerator])),
      total: total * denominator,
    });
    return {
      name,
      reports: report.map((reading, place) =>
        summarize(
          reading,
          alwaysEnds ? values[place]! : ofAllPlays(values[place]!),
          this.#experiment,
          figures,
        ),
      ),
      repeats: openRepeats(steps).flatMap((step, index) => {
        const mean = this.#meanPasses.get(step);
        const meanPasses = mean && figures.mean(mean, 0, LONGEST_PLAY * toNumber(mean));
        return meanPasses ? { index, until: step.until!.source, meanPasses } : [];
      }),
      neverEnds: alwaysEnds ? undefined : figures.chance(unended),
      curve: this.#curve,
      warnings: this.#explorer.warnings.all,
    };
  }
}

function resultSlotOf({ after }: Reading): number {
  return after === undefined ? LAST_RESULT : OWN_RESULT;
}
