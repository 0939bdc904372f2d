import { copy, equal, own, sizeOf } from '../../values/data.ts';
import { heldTest, type Test } from '../../values/held.ts';
import type { Issue } from '../../values/issue.ts';
import { Mistake } from '../../values/mistake.ts';
import { readValue } from '../../values/read.ts';
import type { Fields, Member, Value } from '../../values/type.ts';
import type { Actor } from '../actor.ts';
import { CARRY_ON, get, type Closure, type Code, type Frame } from '../frame.ts';

/** Charges for the whole of a value, so that sharing cannot build one too large to compare or store. */
export function paid<T extends Value>(frame: Frame, value: T): T {
  frame.run.spend(sizeOf(value) >> 1);
  return value;
}

/** Reads a value that a rule made, to fail with whatever is wrong with it. */
function reread(frame: Frame, value: Value, member: Member): Value {
  const issues: Issue[] = [];
  const read = readValue(value, member, frame.run.lexicon, issues);
  if (issues[0]) throw new Mistake({ code: issues[0].code, message: issues[0].message });
  return read!;
}

/** Reading and assigning slots, fields and members. */
export const ACCESS = {
  set_slot:
    (slot: number, value: Code): Closure =>
    (frame) => ((frame.slots[slot] = get(frame, value)), CARRY_ON),
  /** One of the event's own values, whose changes the trace shows. */
  set_value:
    (slot: number, name: string, value: Code): Closure =>
    (frame) => {
      const after = get(frame, value);
      const before = frame.slots[slot]!;
      const { entries } = frame.run;
      frame.slots[slot] = after;
      if (entries && !equal(before, after)) entries.push({ kind: 'change', name, before, after });
      return CARRY_ON;
    },
  /** Fills a parameter that was not given. One that is `laid` over its default was given, but not yet read. */
  fill:
    (slot: number, value: Code, laid: Member | null): Closure =>
    (frame) => {
      const given = frame.slots[slot];
      if (given === undefined) frame.slots[slot] = get(frame, value);
      else if (laid) frame.slots[slot] = reread(frame, given, { ...laid, default: get(frame, value) });
      return CARRY_ON;
    },
  /** Fails if the value is past the member's bounds. */
  check(member: Member, code: Code): Closure {
    let holds: Test | undefined;
    return (frame) => {
      const value = paid(frame, get(frame, code));
      return (holds ??= heldTest(member.type, member, frame.run.lexicon))(value)
        ? value
        : reread(frame, value, member);
    };
  },

  target: (): Closure<Actor> => (frame) => frame.target,
  actor:
    (name: Code<string>): Closure<Actor> =>
    (frame) =>
      frame.run.actor(get(frame, name)),
  /** A number in one of the target's maps that has every key. Only that number is checked, not the whole map. */
  field_entry:
    (index: number, name: string, keyOf: Code<string>, min: number, max: number): Closure =>
    (frame) => {
      const { target } = frame;
      const key = get(frame, keyOf);
      const entry = (target.data[name] as Record<string, number> | undefined)?.[key];
      return Number.isInteger(entry) && entry! >= min && entry! <= max
        ? entry!
        : (target.get(index) as Fields)[key]!;
    },
  field_of:
    (actor: Code<Actor>, index: number): Closure =>
    (frame) =>
      get(frame, actor).get(index),
  /** With no `actorOf`, the target's. */
  set_field:
    (actorOf: Code<Actor> | null, index: number, value: Code): Closure =>
    (frame) => {
      let after = get(frame, value);
      const actor = actorOf ? get(frame, actorOf) : frame.target;
      const before = actor.get(index);
      if (after === before) return CARRY_ON;
      const { machine, entries } = frame.run;
      const { member, id } = machine.book.fields[index]!;
      if (typeof after === 'object') {
        if (equal(paid(frame, after), before)) return CARRY_ON;
        // A copy, so that a host that edits the creature cannot reach the plan's constants or another creature.
        after = copy(after);
      }
      actor.set(index, machine.cells[index]!.holds(after) ? after : reread(frame, after, member));
      entries?.push({ kind: 'change', creature: actor.name, name: id, before, after });
      return CARRY_ON;
    },

  member:
    (of: Code<Fields>, name: string): Closure =>
    (frame) =>
      get(frame, of)[name]!,
  /** The members that are read most. V8 is much quicker with a name that is written out. */
  value_of:
    (of: Code<Fields>): Closure =>
    (frame) =>
      get(frame, of).value!,
  type_of:
    (of: Code<Fields>): Closure =>
    (frame) =>
      get(frame, of).type!,
  filter_of:
    (of: Code<Fields>): Closure =>
    (frame) =>
      get(frame, of).filter!,
  length_of:
    (of: Code<Fields>): Closure =>
    (frame) =>
      get(frame, of).length!,
  entry:
    (of: Code<Fields>, key: Code<string>): Closure =>
    (frame) =>
      own(get(frame, of), get(frame, key)) ?? null,
  /** A copy with one key changed. */
  with:
    (of: Code<Fields>, key: Code<string>, value: Code): Closure =>
    (frame) => {
      const record = { ...get(frame, of) };
      record[get(frame, key)] = get(frame, value);
      return record;
    },
  /** `blank` has every key, with its value if that is constant. */
  record:
    (blank: Fields, ...members: [string, Code][]): Closure =>
    (frame) => {
      const record = { ...blank };
      for (const member of members) record[member[0]] = get(frame, member[1]);
      return record;
    },
  list:
    (...items: Code[]): Closure =>
    (frame) =>
      items.map((item) => get(frame, item)),
  paid:
    (value: Code): Closure =>
    (frame) =>
      paid(frame, get(frame, value)),
};
