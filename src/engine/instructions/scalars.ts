import { fail, within } from '../../values/mistake.ts';
import type { Value } from '../../values/type.ts';
import { get, type Closure, type Code, type Frame } from '../frame.ts';

type Int = Code<number>;

/** Adding 0 turns -0 into 0. */
export function whole(number: number, { run: { limits } }: Frame): number {
  if (Math.abs(number) > limits.integer) within(limits, 'integer', Infinity);
  return number + 0;
}

/** Each has a closure of its own, since rules spend most of their time here. */
export const SCALARS = {
  add:
    (a: Int, b: Int): Closure =>
    (frame) =>
      whole(get(frame, a) + get(frame, b), frame),
  subtract:
    (a: Int, b: Int): Closure =>
    (frame) =>
      whole(get(frame, a) - get(frame, b), frame),
  multiply:
    (a: Int, b: Int): Closure =>
    (frame) =>
      whole(get(frame, a) * get(frame, b), frame),
  floor_divide:
    (a: Int, b: Int): Closure =>
    (frame) =>
      Math.floor(get(frame, a) / (get(frame, b) || fail('division_by_zero', 'this divides by 0'))) + 0,
  min:
    (a: Int, b: Int): Closure =>
    (frame) =>
      Math.min(get(frame, a), get(frame, b)),
  max:
    (a: Int, b: Int): Closure =>
    (frame) =>
      Math.max(get(frame, a), get(frame, b)),

  greater:
    (a: Int, b: Int): Closure =>
    (frame) =>
      get(frame, a) > get(frame, b),
  at_least:
    (a: Int, b: Int): Closure =>
    (frame) =>
      get(frame, a) >= get(frame, b),
  not:
    (a: Code): Closure =>
    (frame) =>
      !get(frame, a),
  same:
    (a: Code, b: Code): Closure =>
    (frame) =>
      get(frame, a) === get(frame, b),
  /** Equal to a constant, or with `wanted` false, different from it. */
  is:
    (a: Code, value: Value, wanted: boolean): Closure =>
    (frame) =>
      (get(frame, a) === value) === wanted,
  and:
    (a: Code, b: Code): Closure =>
    (frame) =>
      get(frame, a) && get(frame, b),
  or:
    (a: Code, b: Code): Closure =>
    (frame) =>
      get(frame, a) || get(frame, b),
  otherwise:
    (a: Code, b: Code): Closure =>
    (frame) =>
      get(frame, a) ?? get(frame, b),
};
