import { fail, within } from '../../values/mistake.ts';
import type { Value } from '../../values/type.ts';
import type { Code, Frame } from '../frame.ts';

type Int = Code<number>;

/** Adding 0 turns -0 into 0. */
export function whole(number: number, { run: { limits } }: Frame): number {
  if (Math.abs(number) > limits.integer) within(limits, 'integer', Infinity);
  return number + 0;
}

/** Each has a closure of its own, since rules spend most of their time here. */
export const SCALARS = {
  /** The value is boxed, since a bare list would be taken for an instruction. */
  constant:
    ({ value }: { value: Value }): Code =>
    () =>
      value,
  add:
    (a: Int, b: Int): Code =>
    (frame) =>
      whole(a(frame) + b(frame), frame),
  subtract:
    (a: Int, b: Int): Code =>
    (frame) =>
      whole(a(frame) - b(frame), frame),
  multiply:
    (a: Int, b: Int): Code =>
    (frame) =>
      whole(a(frame) * b(frame), frame),
  floor_divide:
    (a: Int, b: Int): Code =>
    (frame) =>
      Math.floor(a(frame) / (b(frame) || fail('division_by_zero', 'this divides by 0'))) + 0,
  min:
    (a: Int, b: Int): Code =>
    (frame) =>
      Math.min(a(frame), b(frame)),
  max:
    (a: Int, b: Int): Code =>
    (frame) =>
      Math.max(a(frame), b(frame)),

  greater:
    (a: Int, b: Int): Code =>
    (frame) =>
      a(frame) > b(frame),
  at_least:
    (a: Int, b: Int): Code =>
    (frame) =>
      a(frame) >= b(frame),
  above:
    (a: Int, bound: number): Code =>
    (frame) =>
      a(frame) > bound,
  not:
    (a: Code): Code =>
    (frame) =>
      !a(frame),
  same:
    (a: Code, b: Code): Code =>
    (frame) =>
      a(frame) === b(frame),
  /** Equal to a constant, or with `wanted` false, different from it. */
  is:
    (a: Code, value: Value, wanted: boolean): Code =>
    (frame) =>
      (a(frame) === value) === wanted,
  and:
    (a: Code, b: Code): Code =>
    (frame) =>
      a(frame) && b(frame),
  or:
    (a: Code, b: Code): Code =>
    (frame) =>
      a(frame) || b(frame),
  otherwise:
    (a: Code, b: Code): Code =>
    (frame) =>
      a(frame) ?? b(frame),
};
