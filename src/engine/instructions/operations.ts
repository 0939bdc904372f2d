import { copy, equal, own, sizeOf, sortedMap } from '../../values/data.ts';
import { decodeDice, holdDice, totalRange, type DiceTerm, type HeldDice } from '../../values/dice.ts';
import { addDurations, durationText, inSeconds, type Duration } from '../../values/duration.ts';
import type { Tagged } from '../../values/filter.ts';
import { fail, within } from '../../values/mistake.ts';
import { showValue } from '../../values/show.ts';
import type { Fields, Type, Value } from '../../values/type.ts';
import { get, type Closure, type Code, type Frame } from '../frame.ts';
import { paid } from './access.ts';
import { whole } from './scalars.ts';

type List = readonly Value[];
type Part = Fields & Tagged & { readonly value: number };

/** Functions of up to three values. Each pays for work that grows with them. */
export const FUNCTIONS = {
  fail: (_, code: string, message: string) => fail(code, message),
  equal: (frame, a: Value, b: Value) => equal(paid(frame, a), b),
  is_number: (_, value: Value) => typeof value === 'number',
  copy: (frame, value: Value) => copy(paid(frame, value)),
  present: (frame, name: string) => name === frame.target.name || !!own(frame.run.creatures, name),
  show: (frame, value: Value, type: Type) => showValue(paid(frame, value), type, frame.run.lexicon),
  text(frame, pieces: readonly string[]) {
    const text = pieces.join('');
    within(frame.run.limits, 'text_length', text.length);
    return paid(frame, text);
  },

  item: (_, list: List, position: number) => list[position - 1] ?? null,
  join(frame, a: List, b: List) {
    within(frame.run.limits, 'list_length', a.length + b.length);
    frame.run.spend(a.length >> 6);
    return [...a, ...paid(frame, b)];
  },
  without: (frame, list: List, items: List) =>
    items.reduce<List>((rest, item) => {
      const index = indexOf(frame, rest, item);
      return index < 0 ? rest : rest.toSpliced(index, 1);
    }, list),
  unique: (frame, list: List) =>
    [...new Set(paid(frame, list))].filter(
      (item, index, items) => typeof item !== 'object' || indexOf(frame, items, item) === index,
    ),
  /** Replaces the item that was at `position`. What a loop's body emits may have moved it, or taken it out. */
  replace(frame, list: List, position: number, [before, after]: [Value, Value]) {
    const index = equal(list[position - 1], before) ? position - 1 : indexOf(frame, list, before);
    frame.run.spend(list.length >> 6);
    return index < 0 ? list : list.with(index, after);
  },
  range(frame, from: number, to: number) {
    within(frame.run.limits, 'list_length', to - from + 1);
    const numbers: number[] = [];
    while (from <= to) numbers.push(from++);
    return paid(frame, numbers);
  },

  keys: (frame, map: Fields) => paid(frame, Object.keys(map)).sort(),
  to_map: (_, entries: [string, Value][]) => Object.fromEntries(entries),
  /** A map with any keys keeps them sorted. */
  put: (_, map: Fields | null, key: string, value: Value) =>
    sortedMap(Object.entries({ ...map, [key]: value })),

  dice(frame, count: number, sides: number) {
    return hold(frame, [{ sign: 1, count, sides }], 0);
  },
  add_dice(frame, a: HeldDice, b: HeldDice, sign: 1 | -1) {
    const [left, right] = [decodeDice(a), decodeDice(b)];
    const added = right.terms.map((term) => ({ ...term, sign: (term.sign * sign) as 1 | -1 }));
    return hold(frame, [...left.terms, ...added], left.constant + sign * right.constant);
  },
  multiply_dice(frame, dice: HeldDice, times: number) {
    const { terms, constant } = decodeDice(dice);
    const scale = <T extends { count: number }>(counted: T): T => ({
      ...counted,
      count: counted.count * times,
    });
    return hold(
      frame,
      terms.map((term) => ({ ...scale(term), keep: term.keep && scale(term.keep) })),
      constant,
    );
  },
  /** End 0 is the lowest total, and 1 the highest. */
  extreme: (frame, dice: HeldDice, end: 0 | 1) =>
    whole(totalRange(decodeDice(paid(frame, dice)))[end], frame),

  duration: ({ run: { lexicon } }, count: HeldDice, unit: string) =>
    durationText({ count, unit: lexicon.units.get(unit)! }, lexicon),
  /** `a` plus `b` so many times. */
  add_duration: (frame, a: string, b: string, times: number) =>
    atLeastNothing(frame, addDurations(fixed(frame, a), fixed(frame, b), times)),
  compare_durations: (frame, a: string, b: string) =>
    addDurations(fixed(frame, a), fixed(frame, b), -1).count,
  seconds: (frame, duration: string) => inSeconds(fixed(frame, duration)),

  combine(frame, parts: readonly Part[]) {
    if (parts.length < 2) return parts;
    const sums: Part[] = [];
    for (const part of parts) {
      frame.run.spend(1 + (sums.length >> 2));
      const index = sums.findIndex(({ type, tags }) => type === part.type && equal(tags, part.tags));
      if (index < 0) sums.push(part);
      else sums[index] = { ...part, value: whole(sums[index]!.value + part.value, frame) };
    }
    return sums;
  },
} satisfies Record<string, (frame: Frame, a: never, b: never, c: never) => Value>;

export const OPERATIONS = {
  apply(name: keyof typeof FUNCTIONS, a: Code<never>, b: Code<never>, c: Code<never>): Closure {
    const apply: (frame: Frame, a: never, b: never, c: never) => Value = FUNCTIONS[name];
    return (frame) => apply(frame, get(frame, a), get(frame, b), get(frame, c));
  },
  index_of:
    (list: Code<List>, item: Code): Closure =>
    (frame) =>
      indexOf(frame, get(frame, list), get(frame, item)),
  matches:
    (part: Code<Part>, filter: Code<string>): Closure =>
    (frame) =>
      matches(frame, get(frame, part), get(frame, filter)),
  matches_any:
    (partOf: Code<Part>, ratingsOf: Code<readonly { filter: string }[]>): Closure =>
    (frame) => {
      const part = get(frame, partOf);
      const ratings = get(frame, ratingsOf);
      for (let index = 0; index < ratings.length; index++)
        if (matches(frame, part, ratings[index]!.filter)) return true;
      return false;
    },
};

function indexOf(frame: Frame, list: List, item: Value): number {
  const deep = typeof item === 'object';
  frame.run.spend(Math.floor((list.length * (deep ? sizeOf(item) : 1)) / 16));
  return deep ? list.findIndex((each) => equal(each, item)) : list.indexOf(item);
}

function matches({ run }: Frame, part: Part, filter: string): boolean {
  run.spend(1 + (filter.length >> 4));
  return run.lexicon.filter(filter).test(part);
}

function hold({ run }: Frame, terms: readonly DiceTerm[], constant: number): HeldDice {
  run.spend(2 * terms.length);
  for (const { count, sides } of terms) {
    if (count < 0 || (sides as number) < 1) fail('bad_dice', `there is no roll \`${count}d${sides}\``);
  }
  return holdDice({ terms, constant }, run.limits);
}

/** A duration with no dice in it. */
export function fixed({ run }: Frame, duration: string): Duration<number> {
  return run.lexicon.duration(duration) as Duration<number>;
}

export function atLeastNothing({ run }: Frame, { count, unit }: Duration<number>): string {
  return durationText({ count: Math.max(0, count), unit }, run.lexicon);
}
