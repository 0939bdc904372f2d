import { exactOdds } from './exact/exact.ts';
import type { Experiment } from './experiment.ts';
import { TooLarge } from './math/budget.ts';
import type { Odds, OddsSettings } from './odds.ts';
import { simulatedOdds } from './simulation/simulate.ts';

/** Exact if that is within the limit on states, and simulated if not. */
export function oddsOf(experiment: Experiment, settings: OddsSettings = {}): Odds {
  if (settings.simulate !== undefined) return simulatedOdds(experiment, settings);
  try {
    return exactOdds(experiment, settings);
  } catch (error) {
    if (!(error instanceof TooLarge)) throw error;
    settings.onProgress?.({ stage: 'too_large', reason: error.message });
    return simulatedOdds(experiment, settings, error.message);
  }
}
