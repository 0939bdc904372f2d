import type { Diagnostic } from '../../program/diagnostic.ts';
import { type Experiment, openRepeats, Warnings } from '../experiment.ts';
import type { Figure, Odds, Report, Simulation } from '../odds.ts';
import { type Figures, moments, summarize } from '../summary.ts';
import { addCounts, correlated, type Pairs, type Play } from './pairs.ts';

/** Counts from some plays. They are whole numbers, so tallies add up alike in any order. */
export interface Tally {
  trials: number;
  /** In the engine's steps. */
  work: number;
  /** Plays that were stuck, or still going at the limit on passes. */
  unended: number;
  /** The least seed that is known to give such a play. */
  unendedSeed: number | undefined;
  /** For each `report` expression, by the JSON of its value. */
  readonly outcomes: readonly Map<string, number>[];
  /** In the same way, the least seed that is known to give each. */
  readonly seeds: readonly Map<string, number>[];
  /** For each `report` expression. They stay empty unless the plays are paired with another ruleset's. */
  readonly pairs: readonly Pairs[];
  /** For each `repeat` with an `until`, by its number of passes. */
  readonly passes: readonly Map<number, number>[];
  warnings: readonly Diagnostic[];
}

/** 95% of a normal distribution lies within this many standard deviations of its mean. */
const Z = 1.959964;

export function emptyTally({ report, steps }: Experiment): Tally {
  return {
    trials: 0,
    work: 0,
    unended: 0,
    unendedSeed: undefined,
    outcomes: report.map(() => new Map()),
    seeds: report.map(() => new Map()),
    pairs: report.map(() => ({ plays: 0, splits: new Map(), gaps: new Map() })),
    passes: openRepeats(steps).map(() => new Map()),
    warnings: [],
  };
}

/** Only outcomes that were counted get one. */
export function addSeeds({ outcomes, seeds }: Tally, play: Play, seed: number): void {
  play.forEach((value, index) => {
    if (outcomes[index]!.has(value)) keepLeast(seeds[index]!, value, seed);
  });
}

export function addUnendedSeed(tally: Tally, seed: number | undefined): void {
  if (seed !== undefined) tally.unendedSeed = Math.min(seed, tally.unendedSeed ?? seed);
}

function keepLeast(seeds: Map<string, number>, value: string, seed: number): void {
  if (seed < (seeds.get(value) ?? Infinity)) seeds.set(value, seed);
}

export function addTally(to: Tally, more: Tally): void {
  to.trials += more.trials;
  to.work += more.work;
  to.unended += more.unended;
  addUnendedSeed(to, more.unendedSeed);
  more.outcomes.forEach((counts, index) => addCounts(to.outcomes[index]!, counts));
  more.passes.forEach((counts, index) => addCounts(to.passes[index]!, counts));
  more.seeds.forEach((seeds, index) =>
    seeds.forEach((seed, value) => keepLeast(to.seeds[index]!, value, seed)),
  );
  more.pairs.forEach(({ plays, splits, gaps }, index) => {
    const pairs = to.pairs[index]!;
    pairs.plays += plays;
    addCounts(pairs.splits, splits);
    addCounts(pairs.gaps, gaps);
  });
  const warnings = new Warnings();
  warnings.add([...to.warnings, ...more.warnings]);
  to.warnings = warnings.all;
}

/** The odds of experiments that were played together, each with the reason for it, if it has one. */
export function pairedOdds(
  experiments: readonly Experiment[],
  tallies: readonly Tally[],
  seed: number,
  reasons: readonly (string | undefined)[] = [],
): Odds[] {
  const all = experiments.map((experiment, column) =>
    estimatedOdds(experiment, tallies[column]!, { seed, reason: reasons[column] }),
  );
  return all.map((odds, column) => {
    const { pairs, trials } = tallies[column]!;
    const reports = odds.reports.map((report, index) => {
      const { plays } = pairs[index]!;
      if (plays === 0) return report;
      const first = all[0]!.reports.find(({ expression }) => expression === report.expression)!;
      return correlated(report, first, pairs[index]!, plays / Math.sqrt(trials * tallies[0]!.trials));
    });
    return { ...odds, reports };
  });
}

function estimatedOdds(experiment: Experiment, tally: Tally, how: Omit<Simulation, 'trials'>): Odds {
  const { name, report, steps } = experiment;
  const total = BigInt(tally.trials);
  const asWeights = <T>(counts: Map<T, number>): Map<T, bigint> =>
    new Map(Array.from(counts, ([key, times]) => [key, BigInt(times)]));
  return {
    name,
    simulation: { ...how, trials: tally.trials },
    reports: report.map((reading, index) =>
      withReplays(
        summarize(reading, { weights: asWeights(tally.outcomes[index]!), total }, experiment, ESTIMATES),
        tally.seeds[index]!,
      ),
    ),
    repeats: openRepeats(steps).flatMap((step, index) => {
      const counts = asWeights(tally.passes[index]!);
      return counts.size > 0
        ? { index, until: step.until!.source, meanPasses: moments(counts, ESTIMATES).mean }
        : [];
    }),
    neverEnds: unendedChance(tally),
    warnings: tally.warnings,
  };
}

function unendedChance({ unended, trials, unendedSeed: replay }: Tally): Figure | undefined {
  if (unended === 0) return undefined;
  return { ...estimatedChance(unended, trials), ...(replay !== undefined && { replay }) };
}

function withReplays(report: Report, seeds: ReadonlyMap<string, number>): Report {
  const outcomes = report.outcomes.map((outcome) => {
    const replay = seeds.get(JSON.stringify(outcome.value));
    return replay === undefined ? outcome : { ...outcome, chance: { ...outcome.chance, replay } };
  });
  return { ...report, outcomes };
}

/** With Wilson's interval, which stays honest for chances near 0 and 1. */
export function estimatedChance(hits: number, trials: number): Figure {
  const middle = (hits + (Z * Z) / 2) / (trials + Z * Z);
  const reach = (Z * Math.sqrt((hits * (trials - hits)) / trials + (Z * Z) / 4)) / (trials + Z * Z);
  return {
    value: hits / trials,
    interval: [hits === 0 ? 0 : middle - reach, hits === trials ? 1 : middle + reach],
  };
}

const ESTIMATES: Figures = {
  chance: ({ numerator, denominator }) => estimatedChance(Number(numerator), Number(denominator)),
  mean({ numerator, denominator }, standardDeviation) {
    const value = Number(numerator) / Number(denominator);
    // One number says nothing of how far the next might be.
    if (denominator === 1n) return { value };
    const reach = (Z * standardDeviation) / Math.sqrt(Number(denominator) - 1);
    return { value, interval: [value - reach, value + reach] };
  },
};
