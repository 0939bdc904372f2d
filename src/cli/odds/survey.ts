import type { ScenarioFile } from '../../../grammar/files.ts';
import type { Problem } from '../../../grammar/source.ts';
import type { Located } from '../../load/located.ts';
import { experimentOf, openRepeats } from '../../odds/experiment.ts';
import type { Odds } from '../../odds/odds.ts';
import { type Baseline, pointText, type SweepPoint } from '../../odds/variations.ts';
import { HouseruleError } from '../../program/diagnostic.ts';
import { type PrepareSettings, prepareScenario } from '../../scenario/prepare.ts';
import type { Scenario } from '../../scenario/scenario.ts';
import { quote } from '../../values/mistake.ts';
import type { Terminal } from '../terminal.ts';
import type { Reckoner } from './reckoner.ts';

/** One scenario's odds, under each of some rulesets, at each of some points. */
export interface Survey {
  readonly name: string;
  readonly rulesets: readonly NamedBaseline[];
  /** What varies from row to row. With nothing, there is one row. */
  readonly varied: readonly string[];
  readonly rows: readonly SurveyRow[];
  /** Set by `compare`, which shows how the rulesets differ. */
  readonly compared?: boolean;
  /** Set when the rows are a bestiary's creatures, most changed first: how many of them to show people. */
  readonly top?: number;
}

export interface SurveyRow {
  /** One for each of `varied`. */
  readonly values: readonly unknown[];
  /** One for each ruleset. */
  readonly odds: readonly Odds[];
}

export interface NamedBaseline extends Baseline {
  readonly name: string;
}

const MOST_RULESETS_AT_ONCE = 16;

/** The scenario under each ruleset, where `undefined` is its own. It gives nothing after errors, which it reports. */
export function baselinesOf(
  located: Located<ScenarioFile>,
  rulesets: readonly (string | undefined)[],
  shared: PrepareSettings,
  terminal: Terminal,
): NamedBaseline[] | undefined {
  // With no `report`, odds are of what `expect_odds` names, so that must be read under any ruleset.
  const expectations = located.get('report') === undefined;
  const prepared = rulesets.map((ruleset) => {
    const settings = { ...shared, ruleset, expectations };
    const { scenario, problems, compilation } = prepareScenario(located, settings);
    const own = located.get('ruleset')?.value;
    const name = ruleset ?? (typeof own === 'string' ? own : (compilation?.program?.about.name ?? 'its own'));
    return { name, settings, scenario, problems };
  });
  const isShared = ({ message }: Problem): boolean =>
    prepared.every(({ problems }) => problems.some((other) => other.message === message));
  for (const { name, problems } of prepared) {
    const labelled = (problem: Problem): Problem => ({
      ...problem,
      message: `under ${quote(name)}, ${problem.message}`,
    });
    terminal.report(problems.map((problem) => (isShared(problem) ? problem : labelled(problem))));
  }
  const baselines = prepared.flatMap(({ name, settings, scenario }) =>
    scenario ? { name, settings, scenario } : [],
  );
  if (baselines.length < rulesets.length) return undefined;
  if (asksSomething(baselines[0]!.scenario)) return baselines;
  const [creature = 'CREATURE'] = Object.keys(baselines[0]!.scenario.creatures);
  const [field] = baselines[0]!.scenario.engine.program.fields.filter((candidate) => !candidate.private);
  const hint = `add a list of expressions, such as \`report: [${creature}.${field?.name ?? 'FIELD'}]\``;
  const message = 'this scenario has no `report`, so there is nothing to give the odds of';
  terminal.report([{ severity: 'error', code: 'missing_report', message, hint, span: located.keySpan }]);
  return undefined;
}

function asksSomething(scenario: Scenario): boolean {
  return experimentOf(scenario).report.length > 0 || openRepeats(scenario.steps).length > 0;
}

/** Hears of a rule's error at one point, under the ruleset so named. Unless it throws, that row is left out. */
export type OnFailure = (point: SweepPoint, ruleset: string, error: HouseruleError) => void;

export async function survey(
  rulesets: readonly NamedBaseline[],
  varied: readonly string[],
  points: Iterable<SweepPoint>,
  reckoner: Reckoner,
  onFailure: OnFailure = failAtPoint(varied, rulesets.length > 1),
): Promise<Survey> {
  const rows: SurveyRow[] = [];
  for (const lot of inLots(points)) {
    // A thread is sent a ruleset again whenever it changes, so each ruleset's points are kept together.
    const scenarios = rulesets.flatMap((_, column) => lot.map((point) => point.scenarios[column]!));
    try {
      const odds = await reckoner.oddsOf(scenarios.map(experimentOf));
      lot.forEach(({ values }, row) =>
        rows.push({ values, odds: rulesets.map((_, column) => odds[column * lot.length + row]!) }),
      );
    } catch (error) {
      if (!(error instanceof HouseruleError) || scenarios.length === 1) throw error;
      // The error does not say whose it is, so the lot is done again one at a time.
      for (const point of lot) rows.push(...(await rowAlone(point, rulesets, reckoner, onFailure)));
    }
  }
  return { name: rulesets[0]!.scenario.name, rulesets, varied, rows };
}

async function rowAlone(
  point: SweepPoint,
  rulesets: readonly NamedBaseline[],
  reckoner: Reckoner,
  onFailure: OnFailure,
): Promise<SurveyRow[]> {
  const odds: Odds[] = [];
  for (const [column, { name }] of rulesets.entries()) {
    try {
      odds.push(...(await reckoner.oddsOf([experimentOf(point.scenarios[column]!)])));
    } catch (error) {
      if (!(error instanceof HouseruleError)) throw error;
      onFailure(point, name, error);
      return [];
    }
  }
  return [{ values: point.values, odds }];
}

function failAtPoint(varied: readonly string[], isCompared: boolean): OnFailure {
  return ({ values }, ruleset, { diagnostics }) => {
    const point = varied.length > 0 ? `with ${pointText(varied, values)}, ` : '';
    const where = `${point}${isCompared ? `under ${quote(ruleset)}, ` : ''}`;
    throw new HouseruleError(diagnostics.map((each) => ({ ...each, message: where + each.message })));
  };
}

/** Each value of an option is a ruleset of its own, and hundreds of them at once would fill the memory. */
function* inLots(points: Iterable<SweepPoint>): Generator<SweepPoint[]> {
  let lot: SweepPoint[] = [];
  const engines = new Set<unknown>();
  for (const point of points) {
    lot.push(point);
    for (const { engine } of point.scenarios) engines.add(engine);
    if (engines.size < MOST_RULESETS_AT_ONCE) continue;
    yield lot;
    lot = [];
    engines.clear();
  }
  if (lot.length > 0) yield lot;
}

export function allOdds({ rows }: Survey): Odds[] {
  return rows.flatMap(({ odds }) => odds);
}
