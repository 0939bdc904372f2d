import type { Lexicon } from './lexicon.ts';
import { Mistake, unknownName } from './mistake.ts';

/**
 * Splits text into the tags, aliases and groups that it names, and any of `others`.
 * The longest declared name wins, so `cold iron` is not `cold`.
 */
export function splitTags(text: string, lexicon: Lexicon, others: readonly string[] = []): string[] {
  const words = text.toLowerCase().match(/[()]|[^\s()_-]+/g) ?? [];
  const names: string[] = [];
  for (let at = 0; at < words.length;) {
    let end = Math.min(words.length, at + lexicon.longestTag);
    let name: string | undefined;
    while (end > at && !(name = lexicon.tagNames.get(words.slice(at, end).join('_')))) end--;
    if (!name && !others.includes(words[at]!)) throw unknownTag(words, at, lexicon);
    names.push(name ?? words[at]!);
    at = Math.max(end, at + 1);
  }
  return names;
}

/** The slip may be in either word of a longer name. */
function unknownTag(words: readonly string[], at: number, { tagNames }: Lexicon): Mistake {
  const complaints = [words.slice(Math.max(0, at - 1), at + 1), words.slice(at, at + 2), [words[at]]].map(
    (name) => unknownName('tag', name.join('_'), tagNames.keys()),
  );
  return new Mistake(complaints.find(({ unknown }) => unknown?.nearest?.includes('_')) ?? complaints[2]!);
}
