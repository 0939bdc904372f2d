import type { Diagnostic } from '../program/diagnostic.ts';
import type { Curve, Figure, Odds } from './odds.ts';

/** Odds as the command prints them and the library gives them. */
export type OddsJson = ExactOdds | DecimalOdds | SimulatedOdds;

/** Each chance and mean is a fraction in lowest terms, such as `81/625`. */
interface ExactOdds extends OddsParts<string> {
  readonly exact: true;
  readonly method: 'fractions';
}

/** Every path was counted, in floating point. */
interface DecimalOdds extends OddsParts<number> {
  readonly exact: false;
  readonly method: 'decimals';
  /** Bounds on each figure. */
  readonly intervals: OddsFigures<readonly [number, number]>;
  // Absent, but declared, so that code which tells odds apart by `exact` alone still compiles.
  readonly seed?: undefined;
  readonly trials?: undefined;
  readonly reason?: undefined;
}

interface SimulatedOdds extends OddsParts<number> {
  readonly exact: false;
  readonly method: 'simulation';
  readonly seed: number;
  readonly trials: number;
  /** Why exact odds were given up. Absent when a simulation was asked for. */
  readonly reason?: string;
  /** By expression, and then by outcome: a seed with which `run` comes to it. Absent when there are none. */
  readonly replays?: Readonly<Record<string, Readonly<Record<string, number>>>>;
  /** A seed with which `run` plays a routine that has no end. */
  readonly never_ends_replay?: number;
  /** The 95% interval of each figure. The mean of one number has none, and is left out. */
  readonly intervals: OddsFigures<readonly [number, number]>;
}

interface OddsParts<T> extends OddsFigures<T> {
  readonly name: string;
  /** By expression, for those that give numbers. */
  readonly standard_deviations: Readonly<Record<string, number>>;
  readonly curve?: Curve;
  /** What the ruleset says of such odds, if anything. */
  readonly caveats?: readonly string[];
  readonly warnings: readonly Diagnostic[];
}

interface OddsFigures<T> {
  /** By expression, and then by outcome. */
  readonly report: Readonly<Record<string, Readonly<Record<string, T>>>>;
  /** By expression, for those that give numbers. */
  readonly means: Readonly<Record<string, T>>;
  /** For each `repeat` that has an `until` and can end. */
  readonly passes: readonly { readonly until: string; readonly mean: T }[];
  /** Absent when the scenario always ends. */
  readonly never_ends?: T;
}

export function oddsToJson(odds: Odds): OddsJson {
  const { name, simulation, inDecimals, reports, neverEnds, curve, warnings } = odds;
  const deviations = reports.flatMap(({ expression, standardDeviation }) =>
    standardDeviation === undefined ? [] : [[expression, standardDeviation] as const],
  );
  const rest = { standard_deviations: Object.fromEntries(deviations), ...(curve && { curve }), warnings };
  if (!simulation && !inDecimals)
    return {
      name,
      exact: true,
      method: 'fractions',
      ...figuresOf(odds, ({ fraction }) => fraction!),
      ...rest,
    };
  const figures = {
    ...figuresOf(odds, ({ value }) => value),
    intervals: figuresOf(odds, ({ interval }) => interval!),
    ...rest,
  };
  if (!simulation) return { name, exact: false, method: 'decimals', ...figures };
  const { seed, trials, reason } = simulation;
  return {
    name,
    exact: false,
    method: 'simulation',
    seed,
    trials,
    ...(reason !== undefined && { reason }),
    ...figures,
    ...replaysOf(odds),
    ...(neverEnds?.replay !== undefined && { never_ends_replay: neverEnds.replay }),
  };
}

function replaysOf({ reports }: Odds): Pick<SimulatedOdds, 'replays'> {
  const found = reports.flatMap(({ expression, outcomes }) => {
    const seeds = outcomes.flatMap(({ key, chance: { replay } }) =>
      replay === undefined ? [] : [[key, replay] as const],
    );
    return seeds.length > 0 ? [[expression, Object.fromEntries(seeds)] as const] : [];
  });
  return found.length > 0 ? { replays: Object.fromEntries(found) } : {};
}

function figuresOf<T>({ reports, repeats, neverEnds }: Odds, pick: (figure: Figure) => T): OddsFigures<T> {
  return {
    report: Object.fromEntries(
      reports.map(({ expression, outcomes }) => [
        expression,
        Object.fromEntries(outcomes.map(({ key, chance }) => [key, pick(chance)])),
      ]),
    ),
    means: Object.fromEntries(
      reports.flatMap(({ expression, mean }) => {
        const picked = mean && pick(mean);
        return picked === undefined ? [] : [[expression, picked]];
      }),
    ),
    passes: repeats.map(({ until, meanPasses }) => ({ until, mean: pick(meanPasses) })),
    ...(neverEnds && { never_ends: pick(neverEnds) }),
  };
}
