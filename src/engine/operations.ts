import type { Operation } from '../program/code.ts';
import { equal, own, sizeOf } from '../values/data.ts';
import { decodeDice, holdDice, totalRange, type Dice, type HeldDice } from '../values/dice.ts';
import { addDurations, durationText, inSeconds, type Duration } from '../values/duration.ts';
import type { Tagged } from '../values/filter.ts';
import { fail, within } from '../values/mistake.ts';
import type { Fields, Value } from '../values/type.ts';
import type { Frame } from './frame.ts';
import { whole, type OPERATORS } from './operators.ts';

type List = readonly Value[];
type Part = Fields & Tagged & { readonly value: number };

/** The operations on lists, dice, durations and parts. Each pays for work that grows with its arguments. */
export const OPERATIONS = {
  equal: (frame, a: Value, b: Value) => equal(paid(frame, a), b),
  contains(frame, list: List, item: Value) {
    if (typeof item === 'object') return paid(frame, list).some((each) => equal(each, item));
    frame.run.spend(list.length >> 5);
    return list.includes(item);
  },
  join(frame, a: List, b: List) {
    within(frame.run.limits, 'list_length', a.length + b.length);
    frame.run.spend(a.length >> 6);
    return [...a, ...paid(frame, b)];
  },
  without(frame, list: List, items: List) {
    const rest = [...paid(frame, list)];
    for (const item of items) {
      const index = indexOf(frame, rest, item);
      if (index >= 0) rest.splice(index, 1);
    }
    return rest;
  },
  item: (_, list: List, position: number) => list[position - 1] ?? null,
  length: (_, list: List) => list.length,
  unique: (frame, list: List) =>
    [...new Set(paid(frame, list))].filter(
      (item, index, items) => typeof item !== 'object' || indexOf(frame, items, item) === index,
    ),
  range(frame, from: number, to: number) {
    const length = Math.max(0, to - from + 1);
    within(frame.run.limits, 'list_length', length);
    return paid(
      frame,
      Array.from({ length }, (_, index) => from + index),
    );
  },
  to_set(frame, list: List, values: List) {
    frame.run.spend((values.length * (list.length + 1)) >> 6);
    return list.length === 0 ? list : values.filter((value) => list.includes(value));
  },
  rank: (frame, values: List, value: Value) => indexOf(frame, values, value),
  entry: (_, map: Fields, key: string) => own(map, key) ?? null,
  keys: (frame, map: Fields) => paid(frame, Object.keys(map)).sort(),

  add_dice: (frame, a: HeldDice, b: HeldDice) => addDice(frame, a, b, 1),
  subtract_dice: (frame, a: HeldDice, b: HeldDice) => addDice(frame, a, b, -1),
  dice(frame, count: number, sides: number) {
    if (count < 0 || sides < 1) fail('bad_dice', `there is no such roll as \`${count}d${sides}\``);
    return hold(frame, { terms: [{ sign: 1, count, sides }], constant: 0 });
  },
  multiply_dice(frame, dice: HeldDice, times: number) {
    if (times < 0) fail('bad_dice', `dice cannot be multiplied by ${times}`);
    const { terms, constant } = decodeDice(dice);
    const scaled = terms.map(({ keep, ...term }) => ({
      ...term,
      count: term.count * times,
      ...(keep && { keep: { ...keep, count: keep.count * times } }),
    }));
    return hold(frame, { terms: scaled, constant });
  },
  lowest: (frame, dice: HeldDice) => whole(totalRange(decodeDice(paid(frame, dice)))[0], frame),
  highest: (frame, dice: HeldDice) => whole(totalRange(decodeDice(paid(frame, dice)))[1], frame),

  duration: ({ run: { book } }, count: HeldDice, unit: string) =>
    durationText({ count, unit: book.lexicon.units.get(unit)! }, book.lexicon),
  add_duration: (frame, a: string, b: string) =>
    atLeastNothing(frame, addDurations(fixed(frame, a), fixed(frame, b), 1)),
  subtract_duration: (frame, a: string, b: string) => atLeastNothing(frame, difference(frame, a, b)),
  scale_duration(frame, duration: string, times: number) {
    const { count, unit } = fixed(frame, duration);
    return atLeastNothing(frame, { count: count * times, unit });
  },
  seconds: (frame, duration: string) => inSeconds(fixed(frame, duration)),
  compare_durations: (frame, a: string, b: string) => difference(frame, a, b).count,

  matches,
  matches_any: (frame, part: Part, ratings: readonly { filter: string }[]) =>
    ratings.some(({ filter }) => matches(frame, part, filter)),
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

  present: (frame, name: string | null) => name !== null && frame.run.isPresent(name),
  certain: (_, value: Value, source: string) =>
    value ?? fail('none_value', `\`${source}\` has become none since it was tested`),
} satisfies Record<Exclude<Operation, keyof typeof OPERATORS>, (frame: Frame, a: never, b: never) => Value>;

/** Charges for the whole of a value, so that sharing cannot build one too large to compare or store. */
export function paid<T extends Value>(frame: Frame, value: T): T {
  frame.run.spend(sizeOf(value) >> 1);
  return value;
}

function indexOf(frame: Frame, list: List, item: Value): number {
  frame.run.spend(Math.floor((list.length * sizeOf(item)) / 16));
  return list.findIndex((each) => equal(each, item));
}

function matches({ run }: Frame, part: Part, filter: string): boolean {
  run.spend(1 + (filter.length >> 4));
  return run.book.lexicon.filter(filter).test(part);
}

function hold({ run }: Frame, dice: Dice): HeldDice {
  run.spend(2 * dice.terms.length);
  return holdDice(dice, run.limits);
}

function addDice(frame: Frame, a: HeldDice, b: HeldDice, sign: 1 | -1): HeldDice {
  const [left, right] = [decodeDice(a), decodeDice(b)];
  const terms = [
    ...left.terms,
    ...right.terms.map((term) => ({ ...term, sign: (term.sign * sign) as 1 | -1 })),
  ];
  return hold(frame, { terms, constant: left.constant + sign * right.constant });
}

/** A duration with no dice in it. */
export function fixed({ run }: Frame, duration: string): Duration<number> {
  return run.book.lexicon.duration(duration) as Duration<number>;
}

function difference(frame: Frame, a: string, b: string): Duration<number> {
  return addDurations(fixed(frame, a), fixed(frame, b), -1);
}

export function atLeastNothing({ run }: Frame, { count, unit }: Duration<number>): string {
  return durationText({ count: Math.max(0, count), unit }, run.book.lexicon);
}
