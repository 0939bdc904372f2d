import { plainName } from './data.ts';
import { holdDice, parseDice, tidy } from './dice.ts';
import { durationText } from './duration.ts';
import { isTagEnumeration, type Lexicon } from './lexicon.ts';
import { fail, Mistake, quote, unknownName, within } from './mistake.ts';
import type { Member, Type, Value } from './type.ts';

export type Bounded = Pick<Member, 'name' | 'min' | 'max'>;

const EXPECTED: Partial<Record<Type['kind'], string>> = {
  int: 'a whole number',
  bool: '`true` or `false`',
  dice: 'dice, such as `2d6+3`',
  duration: 'a fixed duration, such as `8 hours`',
  dice_duration: 'a duration, such as `1d4 hours`',
  creature: "a creature's name",
  enum: 'a name',
  filter: 'a filter of tags',
  record: 'a map',
  map: 'a map',
};

export function wrongType(data: unknown, { kind }: Type, { name }: Bounded): never {
  fail('wrong_type', `\`${name}\` must be ${EXPECTED[kind] ?? `a ${kind}`}, but is ${quote(data)}`);
}

export function inBounds(number: number, { name, min = -Infinity, max = Infinity }: Bounded): number {
  if (number < min || number > max) {
    fail(
      'out_of_bounds',
      `\`${name}\` must be at ${number < min ? `least ${min}` : `most ${max}`}, not ${number}`,
    );
  }
  return number;
}

/** Reads a value that has no others inside it. */
export function readScalar(data: unknown, type: Type, member: Bounded, lexicon: Lexicon): Value {
  const written = typeof data === 'string' || typeof data === 'boolean' || Number.isFinite(data);
  const value = written ? fromText(String(data), type, member, lexicon) : undefined;
  if (typeof value === 'number') inBounds(value, member);
  if (value === undefined && data === null && type.kind === 'enum') {
    return lexicon.find(type.name, 'none') ?? wrongType(data, type, member);
  }
  return value ?? wrongType(data, type, member);
}

function fromText(text: string, type: Type, member: Bounded, lexicon: Lexicon): Value | undefined {
  const { limits } = lexicon;
  within(limits, 'text_length', text.length);
  switch (type.kind) {
    case 'int':
    case 'dice': {
      const dice = type.kind === 'dice' || /^[+-]?\d+$/.test(tidy(text)) ? parseDice(text) : undefined;
      return dice && holdDice(dice, limits);
    }
    case 'bool':
      return /^\s*(true|yes)\s*$/i.test(text) || (/^\s*(false|no)\s*$/i.test(text) ? false : undefined);
    case 'duration':
    case 'dice_duration': {
      const duration = lexicon.duration(text);
      if (type.kind === 'duration' && typeof duration.count !== 'number') return undefined;
      return durationText(duration, lexicon);
    }
    case 'filter':
      return lexicon.filter(text).text;
    case 'enum':
      return readName(text, type.name, member, lexicon);
    case 'creature':
      return text || undefined;
    default:
      return text;
  }
}

export function readName(text: string, enumeration: string, { name }: Bounded, lexicon: Lexicon): string {
  const value = lexicon.find(enumeration, text);
  if (value !== undefined) return value;
  const values = lexicon.values(enumeration);
  if (!isTagEnumeration(enumeration)) {
    throw new Mistake(unknownName('value', text, values, `\`${name}\` cannot be ${quote(text)}`));
  }
  const group = lexicon.groups.get(plainName(text));
  if (group)
    fail(
      'group_as_tag',
      `${quote(text)} is a group, and one tag is needed`,
      `choose from ${group.map(quote).join(', ')}`,
    );
  throw new Mistake(
    unknownName('tag', text, values, `there is no ${enumeration === 'tag' ? 'tag' : 'type'} ${quote(text)}`),
  );
}
