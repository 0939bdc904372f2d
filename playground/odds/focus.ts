import { figureText, grouped, percent } from '../../src/odds/format.ts';
import type { Odds } from '../../src/odds/odds.ts';
import { comparedCells, type Measure, topicsOf } from '../../src/odds/report/measures.ts';
import type { Question } from '../work/question.ts';
import type { Answer } from './answer.ts';

/** The one figure that the headline and the charts follow: an outcome's chance, or a mean. */
export interface Focus extends Measure {
  readonly expression: string;
}

/** A line for each ruleset, over shared labels. */
export interface Plot {
  readonly labels: readonly string[];
  readonly lines: readonly (readonly (number | null)[])[];
}

const MEAN = 'on average';

/** The odds under each ruleset that has them. Without ours, there is nothing to set the other beside. */
export function columnsOf(answer: Answer | undefined): Odds[] {
  return answer?.odds[0]?.value ? answer.odds.flatMap(({ value }) => value ?? []) : [];
}

/** A type's last value tends to be its most dire, so that comes first. */
export function focusesOf(columns: readonly Odds[]): Focus[] {
  return topicsOf(columns, Infinity)
    .filter(({ report }) => report !== undefined)
    .flatMap(({ title: expression, mean, outcomes }) =>
      mean
        ? { ...mean, expression, label: MEAN }
        : outcomes.toReversed().map((outcome) => ({ ...outcome, expression })),
    );
}

/** The one that the question's heading names, even if it cannot happen, or else the first. */
export function followed(focuses: readonly Focus[], heading: Question['heading']): Focus | undefined {
  const { report: expression, outcome: label = MEAN } = heading ?? {};
  const siblings = focuses.filter((each) => each.expression === expression);
  const [sibling] = siblings;
  if (!sibling || sibling.isMean || label === MEAN) return sibling ?? focuses[0];
  return (
    siblings.find((each) => each.label === label) ?? {
      expression: sibling.expression,
      label,
      isMean: false,
      of: () => undefined,
    }
  );
}

/** For each repeat with an `until`, its mean number of passes under each ruleset. */
export function repeatsOf(
  columns: readonly Odds[],
  names: readonly string[],
): { until: string; means: string }[] {
  return (columns[0]?.repeats ?? []).map(({ index, until }) => {
    const means = columns.map(({ repeats }, at) => {
      const mean = repeats.find((repeat) => repeat.index === index)?.meanPasses;
      return `${names[at]} ${figureText(mean, true)} times`;
    });
    return { until, means: means.join(' · ') };
  });
}

/** How far the figures can be trusted. What holds under every ruleset is said once. */
export function caveatsOf(columns: readonly Odds[], names: readonly string[], isDigest = false): string[] {
  const endless = isDigest
    ? 'there is no end, and those count toward no other figure'
    : 'the repeat never ends';
  const all = columns.map(({ simulation, inDecimals, neverEnds }) =>
    [
      simulation &&
        `estimated from ${grouped(simulation.trials)} plays, so not exact. Point at a bar for its 95% interval`,
      // A whole fight is simulated as a matter of course, and nobody here can change that.
      isDigest ? undefined : simulation?.reason,
      inDecimals && 'every path was counted, in decimals, as the fractions grew too long',
      neverEnds && `in ${percent(neverEnds.value)} of plays ${endless}`,
    ].flatMap((text) => text ?? []),
  );
  const named = all.flatMap((texts, at) =>
    texts.map((text) => (all.every((each) => each.includes(text)) ? text : `${names[at]}: ${text}`)),
  );
  return [...new Set(named)];
}

export function inWords(shown: string): string {
  return shown === 'true' ? 'yes' : shown === 'false' ? 'no' : shown;
}

export function curveOf(columns: readonly Odds[], { byPass }: Focus): Plot | undefined {
  const lines = columns.map((odds) => byPass?.(odds) ?? []);
  const length = Math.max(...lines.map((line) => line.length));
  if (length < 2) return undefined;
  const passes = Array.from({ length }, (_, pass) => pass);
  // A repeat that is over stays as it ended.
  return {
    labels: passes.map(String),
    lines: lines.map((line) => passes.map((pass) => line[pass] ?? line.at(-1) ?? null)),
  };
}

export function sweepOf(sweeps: NonNullable<Answer['sweeps']>, { of, isMean }: Focus): Plot {
  return {
    labels: sweeps.find(({ value }) => value)?.value?.map(({ values }) => values.join()) ?? [],
    lines: sweeps.map(({ value = [] }) =>
      value.map(({ odds }) => of(odds[0]!)?.value ?? (isMean ? null : 0)),
    ),
  };
}

/** How our figure stands against the second ruleset's, in a sentence. */
export function verdictOf(columns: readonly Odds[], focus: Focus, rival: string): string | undefined {
  const [ours, theirs] = comparedCells(focus, columns);
  if (!theirs) return undefined;
  const isEstimate = columns.some(({ simulation }) => simulation);
  if (focus.isMean && !(ours?.figure && theirs.figure)) return undefined;
  const { change } = theirs;
  if (change === undefined && isEstimate) return `No clear difference from ${rival}.`;
  if (change === undefined) return `The same as ${rival}. Change a rule, and compare.`;
  const gap = Math.abs(change) * (focus.isMean ? 1 : 100);
  const size = gap < 0.01 ? 'Very slightly' : `${gap.toFixed(2)}${focus.isMean ? '' : ' points'}`;
  return `${isEstimate && gap >= 0.01 ? 'About ' : ''}${size} ${change < 0 ? 'higher' : 'lower'} than ${rival}.`;
}
