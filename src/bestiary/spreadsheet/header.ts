import type { SourceFile } from '../../../grammar/source.ts';
import { nearest } from '../../values/nearest.ts';
import { type Collection, snakeCase } from '../collection.ts';
import { quote, type Remark } from '../remark.ts';
import {
  type Column,
  columnHeaded,
  CURRENT,
  HEADINGS,
  HIT_POINTS,
  MAXIMUM,
  NAME,
  squeeze,
} from './columns.ts';
import { columnLetter, readRows, type Row } from './rows.ts';

export interface Header {
  readonly row: Row;
  readonly delimiter: string;
  readonly nameIndex: number;
  /** For each cell, what reads it. A text is the field that a kept column becomes. */
  readonly columns: readonly (Column | string | undefined)[];
}

const DELIMITERS = [',', ';', '\t', '|'];
const ROWS_SEARCHED = 50;

/**
 * The header is the row with the most known headings, under whichever delimiter gives the most. A title or an
 * Excel `sep=` line above it would mislead a guess from the shape of the rows.
 */
export function findHeader(file: SourceFile, keep: readonly string[]): Header | undefined {
  const kept = new Set(keep.map(squeeze));
  const candidates = DELIMITERS.flatMap((delimiter) =>
    readRows(file, delimiter, ROWS_SEARCHED)
      .filter(({ broken }) => !broken)
      .map((row) => headerFrom(row, delimiter, kept)),
  );
  const known = ({ columns }: Header): number => new Set(columns.filter((each) => each !== undefined)).size;
  const [best] = candidates.sort((a, b) => known(b) - known(a));
  return best !== undefined && known(best) > 0 ? best : undefined;
}

function headerFrom(row: Row, delimiter: string, kept: ReadonlySet<string>): Header {
  const found = row.cells.map((cell) => (kept.has(squeeze(cell)) ? snakeCase(cell) : columnHeaded(cell)));
  // Beside "Max HP", plain "HP" is what is left of them.
  const columns = found.includes(MAXIMUM)
    ? found.map((each) => (each === HIT_POINTS ? CURRENT : each))
    : found;
  const [nameIndex = -1] = NAME.headings
    .map((heading) => row.cells.findIndex((cell) => squeeze(cell) === squeeze(heading)))
    .filter((index) => index !== -1);
  return { row, delimiter, nameIndex, columns };
}

export function hasHitPoints({ columns }: Header): boolean {
  return columns.includes(HIT_POINTS) || columns.includes(MAXIMUM);
}

/** Reports what the header lacks and what will go unread, and says whether rows can be read under it. */
export function checkHeader(header: Header, keep: readonly string[], collection: Collection): boolean {
  const { row, columns, nameIndex } = header;
  const place = { label: `row ${row.number}`, span: row.span };
  const missing = [
    ...(nameIndex === -1 ? ['Name'] : []),
    // A game that keeps its own columns may have no hit points.
    ...(hasHitPoints(header) || keep.length > 0 ? [] : ['HP']),
    ...keep.filter((heading) => !row.cells.some((cell) => squeeze(cell) === squeeze(heading))),
  ];
  for (const heading of missing) collection.report('error', place, missingColumn(heading, row));
  const ignored = row.cells.flatMap((heading, index) => {
    const isRead = columns[index] !== undefined && (columns[index] !== NAME || index === nameIndex);
    return heading === '' || isRead ? [] : [{ heading, index }];
  });
  if (missing.length === 0 && ignored.length > 0)
    collection.report('warning', place, ignoredColumns(ignored));
  return missing.length === 0;
}

function missingColumn(heading: string, row: Row): Remark {
  const otherwise = heading === 'HP' ? '. For a game with no hit points, name its columns with `--keep`' : '';
  return {
    code: 'missing_column',
    message: `no column is headed ${quote(heading)}`,
    hint: `the headings are ${quote(row.cells.filter((cell) => cell !== '').join(', '))}; rename one, or add the column${otherwise}`,
  };
}

function ignoredColumns(ignored: readonly { heading: string; index: number }[]): Remark {
  const named = ignored.map(({ heading, index }) => `${columnLetter(index)} ${quote(heading)}`);
  // Short headings, such as AC and CR, are all near some other.
  const slips = ignored.flatMap(({ heading }) => {
    const near = heading.length > 5 ? nearest(heading.toLowerCase(), HEADINGS) : undefined;
    return near === undefined ? [] : [`does ${quote(heading)} mean \`${near}\`? `];
  });
  return {
    code: 'unknown_column',
    message: `${named.length > 1 ? 'columns' : 'column'} ${named.join(', ')} ${named.length > 1 ? 'are' : 'is'} left out`,
    hint: `${slips.join('')}\`--keep HEADING\` takes a column as a field of your own ruleset`,
  };
}
