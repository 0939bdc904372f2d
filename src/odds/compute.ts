import { HouseruleError } from '../program/diagnostic.ts';
import { exactOdds } from './exact/exact.ts';
import type { Experiment } from './experiment.ts';
import { TooLarge } from './math/budget.ts';
import type { Odds, OddsSettings } from './odds.ts';
import { simulatedOdds } from './simulation/simulate.ts';

/** Exact if that is within the limit on states, and simulated if not. */
export function oddsOf(experiment: Experiment, settings: OddsSettings = {}): Odds {
  checkSettings(settings);
  if (settings.simulate !== undefined) return simulatedOdds(experiment, settings);
  try {
    return exactOdds(experiment, settings);
  } catch (error) {
    if (!(error instanceof TooLarge)) throw error;
    settings.onProgress?.({ stage: 'too_large', reason: error.message });
    return simulatedOdds(experiment, settings, error.message);
  }
}

function checkSettings(settings: OddsSettings): void {
  for (const [name, least] of [
    ['simulate', 1],
    ['seed', 0],
    ['curve', 0],
  ] as const) {
    const value = settings[name];
    if (value === undefined || (Number.isSafeInteger(value) && value >= least)) continue;
    const message = `\`${name}\` takes a whole number, ${least} or more`;
    throw new HouseruleError([{ severity: 'error', code: 'wrong_type', message, path: [name] }]);
  }
}
