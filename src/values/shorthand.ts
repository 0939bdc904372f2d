import { isData, type Data } from './data.ts';
import { parseDice, SUM, tidy } from './dice.ts';
import type { Lexicon } from './lexicon.ts';
import { fail, quote } from './mistake.ts';
import { splitTags } from './tags.ts';

/** Spells out one written item, such as `Fire 10`, as the records that it stands for. They are still to be read. */
export function spellOut(record: string, data: unknown, lexicon: Lexicon): readonly unknown[] {
  const numberKey = record === 'amount' ? 'dice' : 'value';
  if (!isData(data)) {
    if (typeof data !== 'string' && typeof data !== 'number') return [data];
    if (record === 'rating') return [rating(String(data))];
    return amounts(String(data), numberKey, lexicon);
  }
  const members = lexicon.members(record);
  if (Object.keys(data).some((key) => members.some(({ name }) => name === key.toLowerCase()))) return [data];
  return Object.entries(data).flatMap(([key, value]) => {
    if (record !== 'rating')
      return amounts(`${isData(value) ? '' : (value as string)} ${key}`, numberKey, lexicon);
    return value === null || value === true ? rating(key) : { filter: key, value };
  });
}

export function hasShorthand(record: string): boolean {
  return record === 'amount' || record === 'part' || record === 'rating';
}

function rating(text: string): Data {
  const [, filter = text, value = null] = /^(.*[^\s:])[\s:]+([+-]?[\d.]+)$/.exec(tidy(text)) ?? [];
  return { filter, value };
}

const SUMS = new RegExp(`(?<!\\w)(${SUM})`);

/** A tag closes the sum before it. */
function amounts(text: string, numberKey: string, lexicon: Lexicon): Data[] {
  const [before, ...pieces] = tidy(text).split(SUMS);
  if (before || pieces.length === 0 || /\d[./]\d/.test(text)) {
    fail('bad_amount', `${quote(text)} is not an amount`, 'write dice or a whole number, then any tags');
  }
  const result: Data[] = [];
  for (let at = 0; at < pieces.length; at += 2) {
    const sum = pieces[at]!;
    if (sum.startsWith('-') && (at > 0 || !parseDice(sum)?.terms.length)) {
      fail('bad_amount', `an amount cannot be negative, as in ${quote(text)}`);
    }
    const words = pieces[at + 1]!.replace(at + 2 < pieces.length ? /(\band|\bplus|\+)? ?$/ : /$/, '');
    result.push({ ...tagged(words, lexicon), [numberKey]: sum });
  }
  return result;
}

function tagged(words: string, lexicon: Lexicon): Data {
  const names = splitTags(words, lexicon);
  const [type = null, second] = names.filter((name) => lexicon.find('type_tag', name));
  if (second) {
    fail(
      'two_types',
      `one part cannot be both \`${type}\` and \`${second}\``,
      'give each type its own number',
    );
  }
  return { type, tags: names.filter((name) => name !== type) };
}
