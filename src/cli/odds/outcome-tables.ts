/** The tables for one point, with no sweep. */
import { decimal } from '../../odds/format.ts';
import type { Odds } from '../../odds/odds.ts';
import { reportOn } from '../../odds/report/comparison.ts';
import { comparedCells, type Measure, topicsOf } from '../../odds/report/measures.ts';
import type { Survey } from '../../odds/survey/survey.ts';
import { type Grid, gridLines, type Page, type Section } from './grid.ts';
import { headlines, labelOf, ROOM } from './headlines.ts';

const LONGEST_FRACTION = 27;

/** Outcomes run down the page, and rulesets across. */
export function outcomeTables({ rulesets, rows }: Survey, page: Page): Section[] {
  const { odds } = rows[0]!;
  const alone = odds.length === 1 ? odds[0] : undefined;
  const topics = topicsOf(odds, ROOM.down).filter(({ outcomes, mean }) => mean ?? outcomes.length > 0);
  return topics.map(({ title, report, outcomes, mean }) => {
    const measures = mean ? [...outcomes, mean] : outcomes;
    const fits = (fraction = ''): boolean => fraction.length <= LONGEST_FRACTION;
    const withFractions = alone && outcomes.every(({ of }) => fits(of(alone)?.fraction));
    const noteOn = (measure: Measure): string | undefined => {
      const fraction = alone && measure.of(alone)?.fraction;
      const isTelling = fits(fraction) && !fraction?.endsWith('/1') && (measure.isMean || withFractions);
      return isTelling ? fraction : undefined;
    };
    const grid: Grid = {
      headings: alone ? [] : ['', ...rulesets.map(({ name }) => name)],
      rows: measures.map((measure) => ({
        labels: [measure.label],
        cells: comparedCells(measure, odds),
        isMean: measure.isMean,
        note: noteOn(measure) ?? seedNote(measure, odds),
      })),
    };
    const spreads = odds.map((one) =>
      report === undefined ? undefined : reportOn(title, one).standardDeviation,
    );
    const spread = spreads.map((value) => (value === undefined ? '-' : decimal(value))).join(', ');
    const aside = spreads.some((value) => value !== undefined) ? `standard deviation ${spread}` : undefined;
    return { title, aside, lines: gridLines(grid, page) };
  });
}

/** A line for each headline figure, with rulesets across. */
export function digestTables({ rulesets, rows }: Survey, page: Page): Section[] {
  const { odds } = rows[0]!;
  const lines = topicsOf(odds, ROOM.across).flatMap((topic) =>
    headlines(topic).map((measure) => ({
      labels: [labelOf(topic, measure)],
      cells: comparedCells(measure, odds),
      isMean: measure.isMean,
      note: seedNote(measure, odds),
    })),
  );
  const headings = odds.length === 1 ? [] : ['', ...rulesets.map(({ name }) => name)];
  return [
    { title: 'Chances', rows: lines.filter(({ isMean }) => !isMean) },
    { title: 'On average', rows: lines.filter(({ isMean }) => isMean) },
  ].flatMap(({ title, rows: own }) =>
    own.length > 0 ? { title, lines: gridLines({ headings, rows: own }, page) } : [],
  );
}

/** A seed that replays the outcome, under the last ruleset. */
function seedNote({ of, isMean }: Measure, columns: readonly Odds[]): string | undefined {
  const odds = columns.at(-1)!;
  const figure = odds.simulation && !isMean ? of(odds) : undefined;
  if (figure?.replay !== undefined) return `seed ${figure.replay}`;
  // No seed is searched for a `repeat` that has no end.
  return figure && figure !== odds.neverEnds ? 'no seed found' : undefined;
}
