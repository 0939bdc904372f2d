import type { Diagnostic, Location } from '../program/diagnostic.ts';

type Color = (text: string) => string;

/** As much of picocolors as is used. */
type Paint = Readonly<Record<'red' | 'yellow' | 'cyan' | 'bold' | 'dim', Color>>;

const NO_PAINT: Paint = { red: String, yellow: String, cyan: String, bold: String, dim: String };

/** A longer source line is shown as a window around the mistake. */
const WINDOW = 120;

/** Control characters and changes of writing direction, which could redraw or reorder what a terminal shows. */
const UNSAFE = /[\p{Cc}\p{Bidi_Control}\u2028\u2029]/gu;
const WIDE =
  /[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}\p{Script=Hangul}\p{Emoji_Presentation}]/gu;

function harmless(text: string): string {
  return text.replaceAll('\t', '  ').replace(UNSAFE, (character) => (character === '\n' ? ' ' : '\ufffd'));
}

function widthOf(text: string): number {
  return harmless(text).replace(/\p{M}/gu, '').replace(WIDE, '..').replace(/./gu, '.').length;
}

export function renderDiagnostic(diagnostic: Diagnostic, paint: Paint = NO_PAINT): string {
  const { severity, message, hint, related = [] } = diagnostic;
  const color = severity === 'error' ? paint.red : paint.yellow;
  const gutter = Math.max(5, ...[diagnostic, ...related].map(({ line = 0 }) => String(line).length + 1));
  return [
    `${placeOf(diagnostic)}${paint.bold(`${color(`${severity}:`)} ${harmless(message)}`)}`,
    ...excerpt(diagnostic, gutter, color, paint),
    ...related.flatMap((place) => [
      `  ${placeOf(place)}${harmless(place.message)}`,
      ...excerpt(place, gutter, paint.cyan, paint),
    ]),
    ...(hint === undefined ? [] : [`  ${paint.cyan('hint:')} ${harmless(hint)}`]),
  ].join('\n');
}

function placeOf({ file, line, column, path = [] }: Partial<Location> & Pick<Diagnostic, 'path'>): string {
  const place =
    file === undefined ? path.join('.') : [file, line, column].filter((part) => part !== undefined).join(':');
  return place === '' ? '' : `${harmless(place)}: `;
}

/** The source line, with the mistake underlined as far as that line's end. */
function excerpt(place: Partial<Location>, gutter: number, color: Color, paint: Paint): string[] {
  const { line, column = 1, end_line = line, end_column = column, source_line: source = '' } = place;
  if (source.trim() === '') return [];
  const start = column - 1;
  const end = end_line === line ? end_column - 1 : source.trimEnd().length;
  const from =
    source.length <= WINDOW ? 0 : Math.max(0, Math.min(start - WINDOW / 3, source.length - WINDOW));
  const to = from + WINDOW;
  const [before, after] = [from > 0 ? '…' : '', to < source.length ? '…' : ''];
  const padding = ' '.repeat(widthOf(before + source.slice(from, start)));
  const marks = '^'.repeat(Math.max(1, widthOf(source.slice(start, Math.min(end, to)))));
  return [
    `${paint.dim(`${String(line).padStart(gutter)} |`)} ${before}${harmless(source.slice(from, to))}${after}`,
    `${paint.dim(`${' '.repeat(gutter)} |`)} ${padding}${color(marks)}`,
  ];
}
