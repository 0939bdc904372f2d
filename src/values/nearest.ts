import { distance } from 'fastest-levenshtein';

/** The candidate that `name` is most likely a slip for, if any is close enough. */
export function nearest(name: string, candidates: Iterable<string>): string | undefined {
  // Distance is quadratic, and nobody mistypes a name this long.
  if (name.length > 64) return undefined;
  const typed = name.toLowerCase();
  let best: string | undefined;
  let least = Math.max(1, Math.round(typed.length / 3)) + 0.5;
  for (const candidate of candidates) {
    const slips = countSlips(typed, candidate.toLowerCase());
    if (slips < least) [best, least] = [candidate, slips];
  }
  return best;
}

function countSlips(typed: string, meant: string): number {
  const edits = distance(typed, meant);
  // Two letters swapped are two edits, but one slip.
  if (edits === 2 && letters(typed) === letters(meant)) return 1;
  const cutShort =
    Math.min(typed.length, meant.length) > 2 && (meant.startsWith(typed) || typed.startsWith(meant));
  return cutShort ? Math.min(edits, 1.4) : edits;
}

function letters(word: string): string {
  return word.split('').sort().join('');
}
