import type { SourceDiagnostic } from '../../../grammar/source.ts';
import type { Located } from '../../load/located.ts';
import { placeInSource, toDiagnostic } from '../../load/diagnostics.ts';
import { type Diagnostic, HouseruleError } from '../../program/diagnostic.ts';
import { caveatsOf } from '../../scenario/digest.ts';
import { leftOutOf } from '../../scenario/left-out.ts';
import type { Scenario } from '../../scenario/scenario.ts';
import { givenNames, nameOf } from '../../story/names.ts';
import { unknownName } from '../../values/hints.ts';
import { quote } from '../../values/fail.ts';
import type { Fields } from '../../values/type.ts';
import { changeIn } from '../report/comparison.ts';
import { topicsOf } from '../report/measures.ts';
import type { Baseline } from './baselines.ts';
import type { OddsRunner } from './runner.ts';
import { allOdds, leadingReports, type OnFailure, type Survey, survey, type SurveyRow } from './survey.ts';
import type { SweepPoint } from './variations.ts';

export type Entries = readonly (readonly [name: string, creature: Located<unknown>])[];

interface BestiarySettings {
  /** The creature whose place they take. */
  readonly as?: string;
  /** Hears why a creature is left out, as soon as that is known. */
  readonly report: (diagnostics: readonly Diagnostic[]) => void;
}

/** The scenario with each creature in turn in one creature's place, ranked by change or, under one ruleset, by the first figure. */
export async function surveyBestiary(
  baselines: readonly Baseline[],
  entries: Entries,
  runner: OddsRunner,
  settings: BestiarySettings,
): Promise<Survey> {
  const points = bestiaryPoints(baselines, entries, settings);
  const onFailure = leavingOut(settings.report, baselines[0]!.settings.strict);
  const found = await survey(baselines, ['creature'], points, runner, onFailure);
  const creatures = Object.fromEntries(entries.map(([key, { value }]) => [key, value as Fields]));
  // An import leaves out a `_name` that is only the key with a capital, and such a row should look like the rest.
  const hasNames = givenNames(creatures).size > 0;
  if (found.rows.length === 0)
    refuse('no_creatures', 'no creature in the bestiary can play in this scenario');
  const rows = (baselines.length > 1 ? mostChangedFirst : greatestFirst)(found).map((row) => ({
    ...row,
    title: hasNames ? nameOf(row.values[0] as string, creatures) : undefined,
  }));
  return { ...found, rows };
}

/** One that a ruleset rejects is left out. */
function bestiaryPoints(
  baselines: readonly Baseline[],
  entries: Entries,
  { as, report }: BestiarySettings,
): SweepPoint[] {
  const replaced = placeToFill(baselines[0]!.scenario, as);
  // Hundreds of creatures may share one field that a ruleset lacks, and once is enough to say so.
  const byMessage = new Map<string, SourceDiagnostic>();
  const points = entries.flatMap(([name, written]) => {
    const scenarios = baselines.flatMap(({ name: ruleset, scenario, settings }) => {
      const places = scenario.copies.get(replaced) ?? [replaced];
      const readings = places.map((place) => scenario.engine.readCreature(written.value, place));
      for (const inData of readings[0]?.diagnostics ?? []) {
        const diagnostic = placeInSource(inData, written);
        const left = diagnostic.severity === 'error' ? `${quote(name)} is left out: ` : '';
        const message = `${left}under ${quote(ruleset)}, ${diagnostic.message}`;
        if (!byMessage.has(message))
          byMessage.set(message, { ...diagnostic, message, severity: settings.strict ? 'error' : 'warning' });
      }
      const filled = readings.flatMap(({ creature }, index) =>
        creature ? [[places[index]!, creature] as const] : [],
      );
      const creatures = { ...scenario.creatures, ...Object.fromEntries(filled) };
      if (filled.length < places.length) return [];
      // A caveat calls it by its name in the bestiary, as the row does.
      const others = Object.entries(creatures).filter(([key]) => !places.includes(key));
      const named = Object.fromEntries([...others, [name, filled[0]![1]]]);
      const caveats = [...caveatsOf(scenario), ...leftOutOf(named)];
      return { ...scenario, creatures, caveats };
    });
    return scenarios.length === baselines.length ? { values: [name], scenarios } : [];
  });
  report(Array.from(byMessage.values(), toDiagnostic));
  return points;
}

/** A rule that goes wrong for one creature need not cost the answer for all the others. */
function leavingOut(report: BestiarySettings['report'], strict = false): OnFailure {
  return ({ values: [name] }, ruleset, { diagnostics }) =>
    report(
      diagnostics.map((diagnostic) => ({
        ...diagnostic,
        severity: strict ? 'error' : 'warning',
        message: `${quote(name)} is left out: under ${quote(ruleset)}, ${diagnostic.message}`,
      })),
    );
}

/** By the leading reports in turn: the mean, or the chance that it is true, or else that of the first outcome. */
function greatestFirst(found: Survey): SurveyRow[] {
  const measures = topicsOf(allOdds(found), Infinity)
    .slice(0, leadingReports(found))
    .map(
      ({ mean, outcomes }) =>
        mean ??
        outcomes.find(({ label }) => label === 'true') ??
        outcomes.find(({ label }) => label !== 'none' && label !== 'false'),
    );
  const figuresOf = ({ odds }: SurveyRow): number[] => measures.map((each) => each?.of(odds[0]!)?.value ?? 0);
  return found.rows
    .map((row) => ({ row, figures: figuresOf(row) }))
    .sort((a, b) => b.figures.map((figure, at) => figure - a.figures[at]!).find((gap) => gap !== 0) ?? 0)
    .map(({ row }) => row);
}

function mostChangedFirst(found: Survey): SurveyRow[] {
  // Shares that are equal but for rounding must tie, so that the means can decide.
  const rounded = (share: number): number => Math.round(share * 1e12);
  return found.rows
    .map((row) => ({ row, ...changeIn(row.odds, leadingReports(found)) }))
    .sort((a, b) => rounded(b.share) - rounded(a.share) || b.mean - a.mean)
    .map(({ row }) => row);
}

function placeToFill({ creatures, copies }: Scenario, as: string | undefined): string {
  const made = new Set([...copies.values()].flat());
  const names = [...Object.keys(creatures).filter((name) => !made.has(name)), ...copies.keys()];
  if (as === undefined ? names.length === 1 : names.includes(as) || made.has(as)) return as ?? names[0]!;
  if (as === undefined) {
    // Nobody has copies of a player's character.
    const likeliest = [...copies.keys()][0] ?? names[0];
    refuse(
      'missing_value',
      `this scenario has ${names.length} creatures`,
      `say whose place to fill: \`--as ${likeliest ?? 'NAME'}\``,
    );
  }
  const { code, message, hint } = unknownName(
    'creature',
    as,
    names,
    `this scenario has no creature ${quote(as)}`,
  );
  refuse(code, message, hint);
}

function refuse(code: string, message: string, hint?: string): never {
  throw new HouseruleError([{ severity: 'error', code, message, hint }]);
}
