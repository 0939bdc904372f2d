import { exactOdds } from './exact/exact.ts';
import { type Experiment, isCrowded } from './experiment.ts';
import { TooLarge } from './math/budget.ts';
import type { Odds, OddsSettings } from './odds.ts';
import { forSimulation, simulatedOdds, simulating } from './simulation/simulate.ts';

/** A crowd is seldom within even the whole budget, and it takes the whole budget to find that out. */
const CROWD_SHARE = 1 / 25;

/** Exact if that is within the limit on states, and simulated if not, all on the experiment's own engine. */
export function oddsOf(experiment: Experiment, settings: OddsSettings = {}): Odds {
  const { odds, reason } = tryExact(experiment, settings);
  return odds ?? simulatedOdds(experiment, settings, reason);
}

/** The same odds, for a caller that can wait for the simulation engine. */
export async function oddsOfAsync(experiment: Experiment, settings: OddsSettings = {}): Promise<Odds> {
  return (await completeOdds([experiment], [tryExact(experiment, settings)], settings))[0]!;
}

/** Exact odds, or why there are none. It has neither if they were not wanted. */
export interface Attempt {
  readonly odds?: Odds;
  readonly reason?: string;
}

/** The odds of one scenario under several rulesets. Those that have no exact odds are simulated with the same dice. */
export async function completeOdds(...args: Parameters<typeof sharpeningOdds>): Promise<Odds[]> {
  let soFar!: () => Odds[];
  for await (soFar of sharpeningOdds(...args));
  return soFar();
}

/** The same, with a pause after each batch of plays. What it gives there works out the odds so far. */
export async function* sharpeningOdds(
  experiments: readonly Experiment[],
  attempts: readonly Attempt[],
  settings: OddsSettings,
): AsyncGenerator<() => Odds[], void> {
  const left = [...experiments.keys()].filter((column) => !attempts[column]!.odds);
  const beside = (simulated: readonly Odds[]): Odds[] =>
    attempts.map(({ odds }, column) => odds ?? simulated[left.indexOf(column)]!);
  if (left.length === 0) return yield () => beside([]);
  const prepared: Experiment[] = [];
  for (const column of left) prepared.push(await forSimulation(experiments[column]!));
  const reasons = left.map((column) => attempts[column]!.reason);
  for (const soFar of simulating(prepared, settings, reasons)) yield () => beside(soFar());
}

export function tryExact(experiment: Experiment, settings: OddsSettings): Attempt {
  if (settings.simulate !== undefined) return {};
  try {
    return { odds: exactOdds(experiment, settings, isCrowded(experiment) ? CROWD_SHARE : 1) };
  } catch (error) {
    if (!(error instanceof TooLarge)) throw error;
    settings.onProgress?.({ stage: 'too_large', reason: error.message });
    return { reason: error.message };
  }
}
