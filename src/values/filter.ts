import type { Lexicon } from './lexicon.ts';
import { fail, quote, within } from './mistake.ts';
import { splitTags } from './tags.ts';

/** What a filter looks at: a part or an amount. */
export interface Tagged {
  readonly type: string | null;
  readonly tags: readonly string[];
}

export interface Filter {
  /** The held form. */
  readonly text: string;
  /** How tightly its outermost word binds: `or` 0, `and` 1, anything else 2. */
  readonly binding: number;
  readonly test: (tagged: Tagged) => boolean;
}

const JOINERS = ['or', 'and'];
const KEYWORDS = [...JOINERS, 'not', '(', ')'];

export function parseFilter(text: string, lexicon: Lexicon): Filter {
  const words = splitTags(text, lexicon, [...KEYWORDS, 'any']);
  let at = 0;

  function take(word: string): boolean {
    return words[at] === word && ++at > 0;
  }

  function malformed(): never {
    fail('bad_filter', `${quote(text)} is not a filter`, 'join tags as in `a and not (b or c)`');
  }

  function joined(binding: number, depth: number): Filter {
    const joiner = JOINERS[binding];
    if (!joiner) return single(depth);
    const items: Filter[] = [];
    do items.push(joined(binding + 1, depth));
    while (take(joiner));
    if (items.length === 1) return items[0]!;
    const decisive = joiner === 'or';
    if (!decisive && items.filter((item) => lexicon.values('type_tag').includes(item.text)).length > 1) {
      fail('two_types', `nothing has two types, so nothing matches ${quote(text)}`, 'join types with `or`');
    }
    return {
      text: items.map((item) => bracket(item, binding)).join(` ${joiner} `),
      binding,
      test: (tagged) => items.some((item) => item.test(tagged) === decisive) === decisive,
    };
  }

  function single(depth: number): Filter {
    within(lexicon.limits, 'nesting', depth);
    if (take('not')) {
      const inner = single(depth + 1);
      return { text: `not ${bracket(inner, 2)}`, binding: 2, test: (tagged) => !inner.test(tagged) };
    }
    if (take('(')) {
      const inner = joined(0, depth + 1);
      return take(')') ? inner : malformed();
    }
    const name = words[at++];
    if (!name || KEYWORDS.includes(name)) malformed();
    return { text: name, binding: 2, test: name === 'any' ? () => true : hasTag(name, lexicon) };
  }

  const filter = joined(0, 0);
  return at < words.length ? malformed() : filter;
}

function bracket({ text, binding }: Filter, needed: number): string {
  return binding < needed ? `(${text})` : text;
}

function hasTag(name: string, lexicon: Lexicon): Filter['test'] {
  const group = lexicon.groups.get(name);
  if (!group) return ({ type, tags }) => type === name || (tags.length > 0 && tags.includes(name));
  const members = new Set<string | null>(group).add(name);
  return ({ type, tags }) => members.has(type) || tags.some((tag) => members.has(tag));
}
