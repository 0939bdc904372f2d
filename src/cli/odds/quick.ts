import { exactOdds } from '../../odds/exact/exact.ts';
import { type Experiment, playsRoutine } from '../../odds/experiment.ts';
import { TooLarge } from '../../odds/math/budget.ts';
import type { Odds } from '../../odds/odds.ts';

/** Progress comes about every hundredth of a second, so this is about what it costs to start a thread and warm it up. */
const MOST_TICKS = 40;
/** A small experiment is over before its first tick. */
const TICKS_PER_EXPERIMENT = 0.25;

/** The exact odds of as many of the first experiments as take only a moment, worked out on this thread. */
export function quickOdds(experiments: readonly Experiment[]): Odds[] {
  const found: Odds[] = [];
  let ticks = 0;
  const spend = (more: number): void => {
    if ((ticks += more) > MOST_TICKS) throw new TooLarge('this is a job for a thread');
  };
  try {
    for (const experiment of experiments) {
      // A whole fight is seldom quick, and what was done here would be done again.
      if (playsRoutine(experiment)) break;
      spend(TICKS_PER_EXPERIMENT);
      found.push(exactOdds(experiment, { onProgress: () => spend(1) }));
    }
  } catch (error) {
    if (!(error instanceof TooLarge)) throw error;
  }
  return found;
}
