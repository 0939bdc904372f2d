import type { ScenarioFile } from '../../grammar/files.ts';
import type { Problem } from '../../grammar/source.ts';
import { loadScenarioFile, sourceFromData } from '../../src/load/file.ts';
import type { Located } from '../../src/load/located.ts';
import { toDiagnostic } from '../../src/load/problems.ts';
import { computeOdds, type Odds, parseSweep, prepareSweep, type Progress } from '../../src/odds/index.ts';
import { type Diagnostic, HouseruleError } from '../../src/program/diagnostic.ts';
import { DEFAULT_LIMITS } from '../../src/program/limits.ts';
import { prepareScenario, type PrepareSettings } from '../../src/scenario/prepare.ts';
import { RulesetCache } from '../../src/scenario/ruleset.ts';
import { resolverFor } from '../work/files.ts';
import type { Sweep } from '../work/work.ts';
import type { OddsRequest } from './request.ts';

export type Attempt<T> =
  | { readonly value: T; readonly fault?: undefined }
  | { readonly value?: undefined; readonly fault: Diagnostic };

export interface SweepPoint {
  readonly at: string;
  readonly odds: Odds;
}

/** Each list has an entry for each ruleset. */
export interface Answer {
  readonly odds: readonly Attempt<Odds>[];
  readonly sweeps?: readonly Attempt<readonly SweepPoint[]>[];
}

const CURVE_PASSES = 12;

/** Gives the odds as soon as they are known, and again with the sweep, which takes longer. */
export function* answer(request: OddsRequest, onProgress: (progress: Progress) => void): Generator<Answer> {
  const settings = { resolve: resolverFor(request.files), cache: new RulesetCache() };
  const odds = request.scenarios.map((data) =>
    attempt(() => {
      const { scenario, problems } = prepareScenario(locate(data), settings);
      return computeOdds(scenario ?? refuse(problems), { curve: CURVE_PASSES, onProgress });
    }),
  );
  yield { odds };
  const { sweep } = request;
  if (!sweep) return;
  yield {
    odds,
    sweeps: request.scenarios.map((data) => attempt(() => sweepOver(data, sweep, settings, onProgress))),
  };
}

function sweepOver(
  data: ScenarioFile,
  { path, from, to }: Sweep,
  settings: PrepareSettings,
  onProgress: (progress: Progress) => void,
): SweepPoint[] {
  return prepareSweep(locate(data), settings, [parseSweep(`${path}=${from}..${to}`)]).map(
    ({ values, scenario }) => ({
      at: values.join(),
      odds: computeOdds(scenario, { onProgress }),
    }),
  );
}

function locate(data: ScenarioFile): Located<ScenarioFile> {
  const { scenarios, problems } = loadScenarioFile(sourceFromData('the question', data), DEFAULT_LIMITS);
  return scenarios[0] ?? refuse(problems);
}

function refuse(problems: readonly Problem[]): never {
  throw new HouseruleError(problems.map(toDiagnostic));
}

function attempt<T>(work: () => T): Attempt<T> {
  try {
    return { value: work() };
  } catch (error) {
    const fault =
      error instanceof HouseruleError && error.diagnostics.find(({ severity }) => severity === 'error');
    if (!fault) throw error;
    return { fault };
  }
}
