import type { Snippet, Span } from '../../grammar/source.ts';

type ScalarStyle = 'PLAIN' | 'QUOTE_SINGLE' | 'QUOTE_DOUBLE' | 'BLOCK_LITERAL' | 'BLOCK_FOLDED';

/** A scalar's text, as YAML read it, and how and where it was written. */
export interface WrittenScalar {
  readonly text: string;
  readonly style: ScalarStyle;
  readonly span: Span;
}

/** Where each character of the text starts and ends in the file. */
interface Places {
  readonly starts: Int32Array;
  readonly ends: Int32Array;
}

const ESCAPE = /\\(?:x[\da-f]{2}|u[\da-f]{4}|\r?\n|[^])/iy;
const LONG_ESCAPE = /\\U[\da-fA-F]{8}/y;
const BLANK_ESCAPE = /^\\(?:[ \t\r\ntnr]|[xuU]0*(?:09|0[aAdD]|20)$)/;

function isBlank(character: string | undefined): boolean {
  return character === ' ' || character === '\n' || character === '\t' || character === '\r';
}

export function scalarSnippet(scalar: WrittenScalar): Snippet {
  const { text, span } = scalar;
  const { file } = span;
  if (scalar.style === 'PLAIN' && span.end - span.start === text.length && !text.includes(' ')) {
    return { text, spanOf: (start, end) => ({ file, start: span.start + start, end: span.start + end }) };
  }
  let places: Places | undefined;
  return {
    text,
    spanOf(start, end) {
      if (text.trim() === '') return span;
      const { starts, ends } = (places ??= align(scalar));
      if (end > start) return { file, start: starts[start] ?? span.end, end: ends[end - 1] ?? span.end };
      // A point belongs to the word that it follows.
      const point = (start > 0 && !isBlank(text[start - 1]) ? ends[start - 1] : starts[start]) ?? span.end;
      return { file, start: point, end: point };
    },
  };
}

/**
 * YAML folds lines and strips indentation, but keeps every other character, in order. So the characters that
 * are not blank pair off one for one, whatever the style.
 */
function align(scalar: WrittenScalar): Places {
  const { text, style, span } = scalar;
  const source = span.file.text;
  const places = { starts: new Int32Array(text.length), ends: new Int32Array(text.length) };
  let at = contentStart(scalar);
  for (let index = 0; index < text.length; index++) {
    let written = writtenAt(source, at, style);
    const blank = isBlank(text[index]);
    while (!blank && standsForBlank(written)) written = writtenAt(source, (at += written.length), style);
    const width = blank && !standsForBlank(written) ? 0 : written.length;
    const astral = written.length === 10 && (text.codePointAt(index) ?? 0) > 0xffff;
    for (const each of astral ? [index, ++index] : [index]) {
      places.starts[each] = Math.min(at, span.end);
      places.ends[each] = Math.min(at + width, span.end);
    }
    at += width;
  }
  return places;
}

function contentStart({ style, span }: WrittenScalar): number {
  if (style === 'PLAIN') return span.start;
  return style.startsWith('QUOTE') ? span.start + 1 : span.file.text.indexOf('\n', span.start) + 1;
}

/** The characters that are written for one character of the text. */
function writtenAt(source: string, at: number, style: ScalarStyle): string {
  const character = source[at] ?? '';
  if (style === 'QUOTE_SINGLE' && character === "'") return "''";
  if (style !== 'QUOTE_DOUBLE' || character !== '\\') return character;
  ESCAPE.lastIndex = LONG_ESCAPE.lastIndex = at;
  return (LONG_ESCAPE.exec(source) ?? ESCAPE.exec(source))?.[0] ?? character;
}

function standsForBlank(written: string): boolean {
  return written.length === 1 ? isBlank(written) : BLANK_ESCAPE.test(written);
}
