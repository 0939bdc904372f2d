/** What the words on each side say about a line break or a full stop: does it end an entry? */
import { JOINS, type Token, tokenize, type TokenKind } from './tokens.ts';

/** `qualifies` is a full stop before words that can only be about what came before it. */
type Break = 'continues' | 'ends' | 'unclear' | 'qualifies';

/** Text with no break in it that could end an entry. */
export interface Stretch {
  readonly text: string;
  readonly follows: Exclude<Break, 'continues'>;
}

const LINE_BREAK = /[\n\v\f\r\u0085\u2028\u2029]/;
const ABBREVIATION = /^(\p{L}|vs|ft|dmg|dr|etc|lbs?|incl|excl|esp|min|max|bludg|pierc|slash|mag)$/iu;
/** Most links need a word on each side. These can do without one. */
const CLOSING_LINK = /^(only|sources?|effects|resistance)$/i;
const OPENING_LINK = /^(dr|resistance(\s+to)?|also|an?|the)$/i;

export function splitAtBreaks(text: string): Stretch[] {
  const tokens = tokenize(text);
  const stretches: Stretch[] = [];
  const lastBracket = tokens.findLastIndex(({ kind }) => kind === ')');
  let follows: Stretch['follows'] = 'ends';
  let first = 0;
  let depth = 0;
  for (const [index, token] of tokens.entries()) {
    if (token.kind === '(') depth += 1;
    if (token.kind === ')' && depth > 0) depth -= 1;
    const next = tokens[index + 1];
    const gap = text.slice(token.end, next?.start);
    if (next !== undefined && !gap.includes('.') && !LINE_BREAK.test(gap)) continue;
    if (depth > 0 && index < lastBracket) continue;
    const line = tokens.slice(first, index + 1);
    const found = next === undefined ? 'ends' : judge(text, line, token, next);
    if (found === 'continues') continue;
    stretches.push({ text: text.slice(line[0]?.start, token.end).replace(/[\s\u0085]+/g, ' '), follows });
    follows = found;
    first = index + 1;
  }
  return stretches;
}

function judge(text: string, line: readonly Token[], last: Token, next: Token): Break {
  const word = ({ start, end }: Token): string => text.slice(start, end);
  if (last.kind === ';' || next.kind === ';') return 'ends';
  const leadsOn =
    is(last, ...JOINS, 'non', 'not', 'except', 'both', '(') ||
    (last.kind === 'link' && !CLOSING_LINK.test(word(last)));
  const looksBack =
    is(next, 'not', 'except', '(', ')') || (next.kind === 'link' && !OPENING_LINK.test(word(next)));
  const gap = text.slice(last.end, next.start);
  // A dash after the stroke is the whole bypass, as in "5/—".
  if (last.kind === '/' && /^[ \t]*\p{Pd}/u.test(gap)) return 'ends';
  if (leadsOn || is(next, ',', '/')) return 'continues';
  if (gap.includes('.') && !ABBREVIATION.test(word(last))) return looksBack ? 'qualifies' : 'ends';
  if (looksBack || is(next, 'and', 'or')) return 'continues';
  if (is(next, 'weapon', 'attack') && is(last, 'trait', 'unknown') && line.length > 1) {
    return word(last).toLowerCase() === 'spells' ? 'unclear' : 'continues';
  }
  if (last.kind === 'all' && next.kind === 'damage') return 'continues';
  if (next.kind === 'type' && (is(last, 'type', 'unknown') || endsInException(line))) return 'ends';
  if (next.kind === 'type' && last.kind === 'damage' && line.at(-2)?.kind === 'type') return 'ends';
  // A bullet.
  return next.kind === 'unknown' && !/[\p{L}\d]/u.test(word(next)) ? 'ends' : 'unclear';
}

/** The trait in "that aren't silvered" or "5/silver" describes no type that comes after it. */
function endsInException(line: readonly Token[]): boolean {
  const index = line.findLastIndex((token) => !is(token, 'trait', 'link', 'and', 'or', ','));
  const isBypass = line[index]?.kind === '/' && line[index - 1]?.kind === 'number';
  return line.at(-1)?.kind === 'trait' && (line[index]?.kind === 'not' || isBypass);
}

function is({ kind }: Token, ...kinds: TokenKind[]): boolean {
  return kinds.includes(kind);
}
