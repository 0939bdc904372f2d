import { copy, equal, own, sizeOf } from '../../values/data.ts';
import { heldTest, type Test } from '../../values/held.ts';
import type { Issue } from '../../values/issue.ts';
import { Mistake } from '../../values/mistake.ts';
import { readValue } from '../../values/read.ts';
import type { Fields, Member, Value } from '../../values/type.ts';
import type { Actor } from '../actor.ts';
import { CARRY_ON, type Code, type Frame } from '../frame.ts';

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
  slot:
    (slot: number): Code =>
    (frame) =>
      frame.slots[slot]!,
  slot_is:
    (slot: number, value: Value, wanted: boolean): Code =>
    (frame) =>
      (frame.slots[slot] === value) === wanted,
  set_slot:
    (slot: number, value: Code): Code =>
    (frame) => ((frame.slots[slot] = value(frame)), CARRY_ON),
  /** One of the event's own values, whose changes the trace shows. */
  set_value:
    (slot: number, name: string, value: Code): Code =>
    (frame) => {
      const after = value(frame);
      const before = frame.slots[slot]!;
      const { entries } = frame.run;
      frame.slots[slot] = after;
      if (entries && !equal(before, after)) entries.push({ kind: 'change', name, before, after });
      return CARRY_ON;
    },
  /** Fills a parameter that was not given. One that is `laid` over its default was given, but not yet read. */
  fill:
    (slot: number, value: Code, laid: Member | null): Code =>
    (frame) => {
      const given = frame.slots[slot];
      if (given === undefined) frame.slots[slot] = value(frame);
      else if (laid) frame.slots[slot] = reread(frame, given, { ...laid, default: value(frame) });
      return CARRY_ON;
    },
  /** Fails if the value is past the member's bounds. */
  check(member: Member, code: Code): Code {
    let holds: Test | undefined;
    return (frame) => {
      const value = paid(frame, code(frame));
      return (holds ??= heldTest(member.type, member, frame.run.lexicon))(value)
        ? value
        : reread(frame, value, member);
    };
  },

  target: (): Code<Actor> => (frame) => frame.target,
  actor:
    (name: Code<string>): Code<Actor> =>
    (frame) =>
      frame.run.actor(name(frame)),
  field:
    (index: number): Code =>
    (frame) =>
      frame.target.get(index),
  field_is:
    (index: number, value: Value, wanted: boolean): Code =>
    (frame) =>
      (frame.target.get(index) === value) === wanted,
  field_of:
    (actor: Code<Actor>, index: number): Code =>
    (frame) =>
      actor(frame).get(index),
  /** With no `actorOf`, the target's. */
  set_field:
    (actorOf: Code<Actor> | null, index: number, value: Code): Code =>
    (frame) => {
      let after = value(frame);
      const actor = actorOf ? actorOf(frame) : frame.target;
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
    (of: Code<Fields>, name: string): Code =>
    (frame) =>
      of(frame)[name]!,
  /** The `value` of the part or rating in a slot. JavaScript is much quicker with a name that is written out. */
  slot_value:
    (slot: number): Code =>
    (frame) =>
      (frame.slots[slot] as Fields).value!,
  slot_type:
    (slot: number): Code =>
    (frame) =>
      (frame.slots[slot] as Fields).type!,
  entry:
    (of: Code<Fields>, key: Code<string>): Code =>
    (frame) =>
      own(of(frame), key(frame)) ?? null,
  /** A copy with one key changed. */
  with:
    (of: Code<Fields>, key: Code<string>, value: Code): Code =>
    (frame) => {
      const record = { ...of(frame) };
      record[key(frame)] = value(frame);
      return record;
    },
  /** `blank` has every key, with its value if that is constant. */
  record:
    (blank: Fields, ...members: [string, Code][]): Code =>
    (frame) => {
      const record = { ...blank };
      for (const member of members) record[member[0]] = member[1](frame);
      return record;
    },
  list:
    (...items: Code[]): Code =>
    (frame) =>
      items.map((item) => item(frame)),
  paid:
    (value: Code): Code =>
    (frame) =>
      paid(frame, value(frame)),
};
