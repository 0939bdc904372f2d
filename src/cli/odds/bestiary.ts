import type { Problem } from '../../../grammar/source.ts';
import { loadCreaturesFile } from '../../load/file.ts';
import type { Located } from '../../load/located.ts';
import { problemFromIssue, toDiagnostic } from '../../load/problems.ts';
import { changeIn } from '../../odds/comparison.ts';
import type { SweepPoint } from '../../odds/variations.ts';
import { HouseruleError } from '../../program/diagnostic.ts';
import { DEFAULT_LIMITS } from '../../program/limits.ts';
import { hasErrors } from '../../scenario/findings.ts';
import type { Scenario } from '../../scenario/scenario.ts';
import { unknownName } from '../../values/hints.ts';
import { quote } from '../../values/mistake.ts';
import { readSource } from '../files.ts';
import type { Terminal } from '../terminal.ts';
import type { NamedBaseline, OnFailure, SurveyRow } from './survey.ts';

type Entries = readonly (readonly [name: string, creature: Located<unknown>])[];

export function readBestiary(path: string, limits = DEFAULT_LIMITS): Entries {
  if (/\.[ct]sv$/i.test(path)) {
    const hint = '`houserule import FILE -o monsters.yaml` makes a bestiary from it';
    refuse('not_a_bestiary', `${quote(path)} is a spreadsheet, and must be imported first`, hint);
  }
  const { root, problems } = loadCreaturesFile(readSource(path, limits), limits);
  const entries = root?.get('creatures')?.entries() ?? [];
  if (entries.length > 0 && !hasErrors(problems)) return entries;
  if (entries.length > 0 || !root) throw new HouseruleError(problems.map(toDiagnostic));
  refuse(
    'not_a_bestiary',
    `${quote(path)} has no \`creatures:\` map`,
    '`houserule import` makes one from a list of monsters',
  );
}

/** The scenario with each creature in turn in one creature's place. One that a ruleset rejects is left out. */
export function bestiaryPoints(
  baselines: readonly NamedBaseline[],
  entries: Entries,
  as: string | undefined,
  terminal: Terminal,
): SweepPoint[] {
  const replaced = placeToFill(baselines[0]!.scenario, as);
  // Hundreds of creatures may share one field that a ruleset lacks, and once is enough to say so.
  const problems = new Map<string, Problem>();
  const points = entries.flatMap(([name, written]) => {
    const scenarios = baselines.flatMap(({ name: ruleset, scenario, settings }) => {
      const { creature, issues } = scenario.engine.readCreature(written.value, replaced);
      for (const issue of issues) {
        const problem = problemFromIssue(issue, written);
        const left = issue.severity === 'error' ? `${quote(name)} is left out: ` : '';
        const message = `${left}under ${quote(ruleset)}, ${problem.message}`;
        if (!problems.has(message))
          problems.set(message, { ...problem, message, severity: settings.strict ? 'error' : 'warning' });
      }
      return creature ? { ...scenario, creatures: { ...scenario.creatures, [replaced]: creature } } : [];
    });
    return scenarios.length === baselines.length ? { values: [name], scenarios } : [];
  });
  terminal.report([...problems.values()]);
  return points;
}

/** A rule that goes wrong for one creature need not cost the answer for all the others. */
export function leavingOut(terminal: Terminal, strict = false): OnFailure {
  return ({ values: [name] }, ruleset, { diagnostics }) =>
    terminal.reportDiagnostics(
      diagnostics.map((diagnostic) => ({
        ...diagnostic,
        severity: strict ? 'error' : 'warning',
        message: `${quote(name)} is left out: under ${quote(ruleset)}, ${diagnostic.message}`,
      })),
    );
}

export function mostChangedFirst(rows: readonly SurveyRow[]): SurveyRow[] {
  if (rows.length === 0) refuse('no_creatures', 'no creature in the bestiary can play in this scenario');
  // Shares that are equal but for rounding must tie, so that the means can decide.
  const rounded = (share: number): number => Math.round(share * 1e12);
  return rows
    .map((row) => ({ row, ...changeIn(row.odds) }))
    .sort((a, b) => rounded(b.share) - rounded(a.share) || b.mean - a.mean)
    .map(({ row }) => row);
}

function placeToFill({ creatures }: Scenario, as: string | undefined): string {
  const names = Object.keys(creatures);
  if (as === undefined ? names.length === 1 : names.includes(as)) return as ?? names[0]!;
  if (as === undefined) {
    refuse(
      'missing_value',
      `this scenario has ${names.length} creatures`,
      `say whose place to fill: \`--as ${names[0] ?? 'NAME'}\``,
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
