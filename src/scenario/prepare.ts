import type { ScenarioFile } from '../../grammar/files.ts';
import type { SourceDiagnostic } from '../../grammar/source.ts';
import type { Compilation } from '../check/compile.ts';
import { shippedRulesets } from '../compose/catalog.ts';
import type { Engine } from '../interpret/engine.ts';
import type { Located } from '../load/located.ts';
import { positionOf } from '../load/diagnostics.ts';
import type { ArgumentOverride } from './calls.ts';
import { type CreatureSettings, readCreatures } from './creatures.ts';
import { readChances, readTolerance } from './expected-odds.ts';
import { caveatsOf, digestOf } from './digest.ts';
import { Findings, hasErrors } from './findings.ts';
import { leftOutOf } from './left-out.ts';
import { readPolicy } from './policy.ts';
import { awaitedEvent, logAsAsked, readFollowing } from './question.ts';
import { Readings } from './readings.ts';
import { type ChangeSource, RulesetCache, type RulesetSource } from './ruleset.ts';
import type { Scenario } from './scenario.ts';
import { StepReader } from './steps.ts';

export interface PrepareSettings extends CreatureSettings {
  /** Takes the place of the scenario's own. */
  readonly ruleset?: RulesetSource;
  /** For a scenario that names none: an example's own file. */
  readonly defaultRuleset?: RulesetSource;
  /** Laid over the ruleset, after the scenario's own changes. */
  readonly changes?: readonly ChangeSource[];
  readonly argumentOverrides?: readonly ArgumentOverride[];
  /** An unknown creature field or event parameter is an error, not a warning. */
  readonly strict?: boolean;
  /** Whether to read `expect` and `expect_odds`. With `ruleset` the default is no: they describe another game. */
  readonly expectations?: boolean;
  /** It is read for its odds, so its `question` counts. */
  readonly asking?: boolean;
  readonly cache?: RulesetCache;
}

interface Preparation {
  /** Absent after any error. */
  readonly scenario?: Scenario;
  /** As much as could be read, errors or no. */
  readonly draft?: Scenario;
  /** The ruleset's and the scenario's. */
  readonly diagnostics: SourceDiagnostic[];
  readonly compilation?: Compilation;
}

/** Checks everything that can be checked before a die is rolled. */
export function prepareScenario(located: Located<ScenarioFile>, settings: PrepareSettings = {}): Preparation {
  const findings = new Findings(settings.strict ?? false);
  const { diagnostics } = findings;
  const ruleset = settings.ruleset ?? located.get('ruleset') ?? settings.defaultRuleset;
  if (ruleset === undefined) {
    const hint = `add \`ruleset:\` with a path, or one of ${shippedRulesets().join(', ')}`;
    if (!located.damaged)
      findings.error(located.keySpan, 'missing_ruleset', 'this scenario names no ruleset', hint);
    return { diagnostics };
  }
  const cache = settings.cache ?? new RulesetCache();
  // A question is about what the scenario's own changes do, so a ruleset that it is compared with lacks them.
  const ownChanges = settings.asking && settings.ruleset && located.get('question') ? [] : [located];
  const { compilation, engine } = cache.load(ruleset, [...ownChanges, ...(settings.changes ?? [])], settings);

  const read = engine && findings.attempt(() => readScenario(located, engine, settings, findings));
  const scenario = read && { ...read, files: compilation.files };
  const all = [...compilation.diagnostics, ...diagnostics.toSorted((a, b) => a.span.start - b.span.start)];
  return {
    scenario: located.damaged || hasErrors(all) ? undefined : scenario,
    draft: scenario,
    diagnostics: all,
    compilation,
  };
}

/** For a scenario with no name: its file, and its line if it is not at the top. */
export function scenarioName(located: Located<ScenarioFile>): string {
  return located.get('name')?.value ?? placeName(located);
}

function placeName({ span }: Located<ScenarioFile>): string {
  const { file, line } = positionOf(span);
  return line === 1 ? file : `${file}:${line}`;
}

/** Under rules that are loaded already. Its mistakes go to `findings`. */
export function readScenario(
  located: Located<ScenarioFile>,
  engine: Engine,
  settings: PrepareSettings,
  findings: Findings,
): Omit<Scenario, 'files'> {
  const { creatures, cast } = readCreatures(located, engine, settings, findings);
  const readings = new Readings(engine, cast, findings);
  const expectations = settings.expectations ?? settings.ruleset === undefined;
  const overrides = settings.argumentOverrides ?? [];
  const reader = new StepReader({ engine, cast, overrides, findings, readings, expectations });
  const steps = reader.readSteps(located.get('steps')?.items() ?? []);
  const written = located.get('question');
  const question = settings.asking ? written : undefined;
  const following = question ? readFollowing(question, steps.length === 0, reader) : [];
  const lastEvent = reader.lastEvent ?? (written && awaitedEvent(written, engine, cast));
  const report = readings.report(located.get('report'), lastEvent);
  const isSound = !hasErrors(findings.diagnostics);
  const expectedOdds = (expectations && located.get('expect_odds')?.entries()) || [];
  const withSteps = (asked: Scenario['steps']): Pick<Scenario, 'steps' | 'digest' | 'caveats'> => {
    const digest =
      isSound && report.length === 0 ? digestOf({ steps: asked, creatures, engine }, readings) : [];
    const caveats = [...caveatsOf({ steps: asked, engine, digest }), ...leftOutOf(creatures)];
    return { steps: asked, digest, caveats };
  };
  const scenario: Omit<Scenario, 'files'> = {
    name: scenarioName(located),
    about: located.get('about')?.value,
    span: located.span,
    engine,
    seed: located.get('seed')?.value,
    creatures,
    copies: cast.copies,
    ...withSteps(steps),
    report,
    expect: expectations ? readings.expectations(located.get('expect'), lastEvent) : [],
    expectOdds: expectedOdds.flatMap(([, outcomes]) => {
      const reading = readings.checkKey(outcomes, lastEvent);
      return reading ? [{ reading, chances: readChances(outcomes, reading, engine.lexicon, findings) }] : [];
    }),
    tolerance: readTolerance(located.get('tolerance'), findings),
    policy: readPolicy(located.get('policy'), engine.program, cast, settings.ruleset !== undefined, findings),
  };
  if (!question || hasErrors(findings.diagnostics)) return scenario;
  return { ...scenario, ...withSteps([...logAsAsked(scenario, question), ...following]) };
}
