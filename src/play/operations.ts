import type { Operation } from '../program/operations.ts';
import { equal, own, sizeOf, sortedMap } from '../values/data.ts';
import type { HeldDice } from '../values/dice.ts';
import { addDurations, atLeastNothing, durationText, fixedDuration, inSeconds } from '../values/duration.ts';
import type { Tagged } from '../values/filter.ts';
import { fail, within } from '../values/fail.ts';
import { showValue } from '../values/show.ts';
import { pickFor } from '../values/translation.ts';
import type { Fields, Type, Value } from '../values/type.ts';
import { chargeFor, chargeForRange, whole } from './charges.ts';
import { DICE_OPERATIONS } from './dice-operations.ts';
import type { Run } from './run.ts';

type List = readonly Value[];
type Part = Fields & Tagged & { readonly value: number };

/** What each of the program's operations does. Each is charged for any work that grows with its arguments. */
export const OPERATIONS = {
  add: (run, a: number, b: number) => whole(run, a + b),
  subtract: (run, a: number, b: number) => whole(run, a - b),
  multiply: (run, a: number, b: number) => whole(run, a * b),
  floor_divide: (_, a: number, b: number) => Math.floor(divide(a, b)) + 0,
  ceil_divide: (_, a: number, b: number) => Math.ceil(divide(a, b)) + 0,
  min: (_, a: number, b: number) => Math.min(a, b),
  max: (_, a: number, b: number) => Math.max(a, b),
  abs: (_, a: number) => Math.abs(a),
  less: (_, a: number, b: number) => a < b,
  at_most: (_, a: number, b: number) => a <= b,
  greater: (_, a: number, b: number) => a > b,
  at_least: (_, a: number, b: number) => a >= b,

  not: (_, a: boolean) => !a,
  same: (_, a: Value, b: Value) => a === b,
  differs: (_, a: Value, b: Value) => a !== b,
  equal: (run, a: Value, b: Value) => equal(chargeFor(run, a), b),
  charge: (run, value: Value) => chargeFor(run, value),

  contains: (run, list: List, item: Value) => list.length > 0 && indexOf(run, list, item) >= 0,
  join(run, a: List, b: List) {
    within(run.limits, 'list_length', a.length + b.length);
    run.spend(a.length >> 6);
    return [...a, ...chargeFor(run, b)];
  },
  without: (run, list: List, items: List) =>
    items.reduce<List>((rest, item) => {
      const index = indexOf(run, rest, item);
      return index < 0 ? rest : rest.toSpliced(index, 1);
    }, list),
  item: (_, list: List, position: number) => list[position - 1] ?? null,
  replace_item(run, held: List | null, wasAt: number, before: Value, after: Value) {
    const list = held ?? [];
    const index = equal(list[wasAt], before) ? wasAt : indexOf(run, list, before);
    run.spend(list.length >> 6);
    return index < 0 ? list : list.with(index, after);
  },
  length: (_, list: List) => list.length,
  unique: (run, list: List) =>
    [...new Set(chargeFor(run, list))].filter(
      (item, index, items) => typeof item !== 'object' || indexOf(run, items, item) === index,
    ),
  range(run, from: number, to: number) {
    const length = chargeForRange(run, from, to);
    const numbers = Array<number>(length);
    for (let place = 0; place < length; place++) numbers[place] = from + place;
    return numbers;
  },
  to_set(run, list: List, values: List) {
    run.spend(values.length);
    if (list.length === 0) return list;
    return values.filter((value) => indexOf(run, list, value) >= 0);
  },
  rank: (run, values: List, value: Value) => indexOf(run, values, value),

  entry: (_, map: Fields | null, key: string) => own(map, key) ?? null,
  sure_entry: (_, map: Fields, key: string) => map[key]!,
  with_entry(_, map: Fields | null, key: string, value: Value) {
    const changed = { ...map, [key]: value };
    return own(map, key) === undefined ? sortedMap(Object.entries(changed)) : changed;
  },
  keys: (run, map: Fields) => chargeFor(run, Object.keys(map)).sort(),
  number_keys: (run, map: Fields) => chargeFor(run, Object.keys(map).map(Number)).sort((a, b) => a - b),

  ...DICE_OPERATIONS,

  duration: ({ game: { lexicon } }, count: HeldDice, unit: string) =>
    durationText({ count, unit: lexicon.units.get(unit)! }, lexicon),
  add_duration: (run, a: string, b: string) => addTimes(run, a, b, 1),
  subtract_duration: (run, a: string, b: string) => addTimes(run, a, b, -1),
  scale_duration: (run, duration: string, times: number) => addTimes(run, '0 seconds', duration, times),
  seconds: ({ game: { lexicon } }, duration: string) => inSeconds(fixedDuration(duration, lexicon)),
  compare_durations: ({ game: { lexicon } }, a: string, b: string) =>
    addDurations(fixedDuration(a, lexicon), fixedDuration(b, lexicon), -1).count,

  matches: (run, part: Tagged, filter: string) => matches(run, part, filter),
  matches_any(run, part: Tagged, ratings: readonly { readonly filter: string }[]) {
    for (const { filter } of ratings) if (matches(run, part, filter)) return true;
    return false;
  },
  combine(run, parts: readonly Part[]) {
    if (parts.length < 2) return parts;
    const sums: Part[] = [];
    for (const part of parts) {
      run.spend(1 + (sums.length >> 2));
      const index = sums.findIndex(({ type, tags }) => type === part.type && equal(tags, part.tags));
      if (index < 0) sums.push(part);
      else
        sums[index] = {
          type: part.type,
          tags: part.tags,
          value: whole(run, sums[index]!.value + part.value),
        };
    }
    return sums;
  },

  plural: (_, count: Value, picks: string) => pickFor(count, picks),
  present: (run, name: string | null) => name !== null && run.has(name),
  creatures: (run) => run.names(),
  in_play({ event }) {
    while (event?.outer) event = event.outer;
    return event?.name !== 'created';
  },
} satisfies Record<Operation, (run: Run, ...args: never[]) => Value>;

/** The value as people read it. */
export function show(run: Run, value: Value, type: Type, translated?: boolean): string {
  const { lexicon } = run.game;
  return showValue(chargeFor(run, value), type, translated ? lexicon : lexicon.original);
}

export function joinText(run: Run, pieces: readonly string[]): string {
  const text = pieces.join('');
  within(run.limits, 'text_length', text.length);
  return chargeFor(run, text);
}

function divide(a: number, b: number): number {
  return b === 0 ? fail('division_by_zero', 'this divides by 0') : a / b;
}

function indexOf(run: Run, list: List, item: Value): number {
  const isDeep = typeof item === 'object';
  run.spend(Math.floor((list.length * (isDeep ? sizeOf(item) : 1)) / 16));
  return isDeep ? list.findIndex((each) => equal(each, item)) : list.indexOf(item);
}

function matches(run: Run, part: Tagged, filter: string): boolean {
  run.spend(1 + (filter.length >> 4));
  return run.game.lexicon.filter(filter).test(part);
}

/** `a` plus `b` so many times, and never below 0. */
function addTimes({ game: { lexicon } }: Run, a: string, b: string, times: number): string {
  return atLeastNothing(addDurations(fixedDuration(a, lexicon), fixedDuration(b, lexicon), times), lexicon);
}
