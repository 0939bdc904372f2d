import { grouped } from '../../odds/format.ts';
import { methodOf, type Odds } from '../../odds/odds.ts';
import { allOdds, caveatsIn, isDigest, type Survey } from '../../odds/survey/survey.ts';
import { plain } from '../../story/plain.ts';
import type { Page, Section } from './grid.ts';
import { digestTables, outcomeTables } from './outcome-tables.ts';
import { ranking } from './ranking.ts';
import { type Origin, replaySection } from './replay.ts';
import { ruleDifferences } from './rule-differences.ts';
import { digestSweep, sweepTables } from './sweep-tables.ts';

export function surveyText(survey: Survey, origin: Origin, { paint, width }: Omit<Page, 'say'>): string {
  const { lexicon } = survey.rulesets[0]!.scenario.engine;
  const say = (text: string): string => lexicon.text(text);
  const page = { paint, width, say };
  const { name, rulesets, compared } = survey;
  const tables = tablesOf(survey, page);
  const details = [...(compared ? [] : [rulesets[0]!.name]), say(method(allOdds(survey), say))].join(', ');
  const sections = [
    ...tables,
    ...(compared ? ruleDifferences(survey, page) : []),
    ...replaySection(survey, origin),
  ].map(({ title, aside, lines }) =>
    [paint.bold(plain(say(title))) + (aside ? ` ${paint.dim(plain(`(${say(aside)})`))}` : ''), ...lines].join(
      '\n',
    ),
  );
  return [
    `${paint.bold(paint.underline(plain(name)))} ${paint.dim(plain(`(${details})`))}`,
    ...sections,
    ...notesOn(survey).map((note) => paint.dim(plain(say(note)))),
  ].join('\n\n');
}

function notesOn(survey: Survey): string[] {
  const rows = survey.rows.slice(0, survey.top);
  const unended = rows.flatMap(({ odds }) => odds.map(({ neverEnds }) => neverEnds?.value ?? 0));
  // A digest shows only the chance that a thing happens, so nobody could tell that the rest does not add up.
  const leavesOut = isDigest(survey) && unended.some((each) => each > 0) && unended.some((each) => each < 1);
  const note = 'A play with no end counts toward no other figure, whatever happened in it.';
  return [...(leavesOut ? [note] : []), ...caveatsIn({ rows })];
}

function tablesOf(survey: Survey, page: Page): Section[] {
  const { varied, compared, top, rows } = survey;
  if (top !== undefined && compared) return ranking(survey, top, page);
  if (varied.length === 0) return (isDigest(survey) ? digestTables : outcomeTables)(survey, page);
  const tables = (isDigest(survey) ? digestSweep : sweepTables)(
    { ...survey, rows: rows.slice(0, top) },
    page,
  );
  if (top === undefined || top >= rows.length) return tables;
  const aside = `${top} of ${grouped(rows.length)} creatures; \`--top ${rows.length}\` shows them all`;
  return tables.map((table) => ({ ...table, aside }));
}

function method(all: readonly Odds[], say: Page['say']): string {
  const simulations = all.flatMap(({ simulation }) => simulation ?? []);
  if (simulations.length === 0)
    return methodOf(all) === 'fractions' ? 'exact' : 'every path counted, in decimals';
  const fewest = Math.min(...simulations.map(({ trials }) => trials));
  const plays = `${simulations.some(({ trials }) => trials > fewest) ? 'at least ' : ''}${grouped(fewest)} ${fewest === 1 ? 'play' : 'plays'}`;
  const where = simulations.length < all.length ? ' where marked ±' : '';
  return `simulated${where}: ${say(plays)}, seed ${simulations[0]!.seed}, 95% intervals`;
}
