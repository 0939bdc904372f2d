import type { Figure, Odds } from '../../src/odds/index.ts';
import type { Attempt, SweepPoint } from './answer.ts';

/** The one figure that the headline and the charts follow: an outcome's chance or, with no `key`, a mean. */
export interface Focus {
  readonly expression: string;
  readonly key?: string;
  readonly shown: string;
}

/** A line for each ruleset, over shared labels. */
export interface Plot {
  readonly labels: readonly string[];
  readonly lines: readonly (readonly (number | null)[])[];
}

type Columns = readonly (Odds | undefined)[];

/** A type's last value tends to be its most dire, so that comes first. */
export function focusesOf(columns: Columns): Focus[] {
  const reports = columns.flatMap((odds) => odds?.reports ?? []);
  return [...new Set(reports.map(({ expression }) => expression))].flatMap((expression): Focus[] => {
    const alike = reports.filter((report) => report.expression === expression);
    if (alike.some(({ mean }) => mean)) return [{ expression, shown: 'on average' }];
    const outcomes = alike
      .flatMap((report) => report.outcomes)
      .toSorted((a, b) => (a.rank ?? 0) - (b.rank ?? 0));
    return [
      ...new Map(outcomes.map(({ key, shown }) => [key, { expression, key, shown }])).values(),
    ].toReversed();
  });
}

export function inWords(shown: string): string {
  return shown === 'true' ? 'yes' : shown === 'false' ? 'no' : shown;
}

export function figureOf(odds: Odds | undefined, { expression, key }: Focus): Figure | undefined {
  const report = odds?.reports.find((each) => each.expression === expression);
  if (!report || key === undefined) return report?.mean;
  return report.outcomes.find((outcome) => outcome.key === key)?.chance ?? { value: 0 };
}

export function curveOf(columns: Columns, { expression, key }: Focus): Plot | undefined {
  const lines = columns.map((odds) => {
    const report = odds?.curve?.reports.find((each) => each.expression === expression);
    if (!report || key === undefined) return report?.means ?? [];
    return report.outcomes.find((outcome) => outcome.key === key)?.chances ?? [0];
  });
  const length = Math.max(...columns.map((odds) => odds?.curve?.ended.length ?? 0));
  if (length < 2 || lines.every((line) => line.length === 0)) return undefined;
  const passes = Array.from({ length }, (_, pass) => pass);
  // A repeat that is over stays as it ended.
  return {
    labels: passes.map(String),
    lines: lines.map((line) => passes.map((pass) => line[pass] ?? line.at(-1) ?? null)),
  };
}

export function sweepOf(sweeps: readonly Attempt<readonly SweepPoint[]>[], focus: Focus): Plot {
  return {
    labels: sweeps.find(({ value }) => value)?.value?.map(({ at }) => at) ?? [],
    lines: sweeps.map(({ value = [] }) => value.map(({ odds }) => figureOf(odds, focus)?.value ?? null)),
  };
}

/** How our figure stands against the second ruleset's, in a sentence. */
export function verdictOf(ours: number, theirs: number, focus: Focus, rival: string): string {
  if (ours === theirs) return `The same as ${rival}. Change a rule, and compare.`;
  const gap = Math.abs(ours - theirs) * (focus.key === undefined ? 1 : 100);
  const size = gap < 0.01 ? 'Very slightly' : `${gap.toFixed(2)}${focus.key === undefined ? '' : ' points'}`;
  return `${size} ${ours > theirs ? 'higher' : 'lower'} than ${rival}.`;
}
