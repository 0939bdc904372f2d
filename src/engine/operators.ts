import type { Operation } from '../program/code.ts';
import { fail, within } from '../values/mistake.ts';
import type { Code, Frame } from './frame.ts';

type Operator = (a: Code<number>, b: Code<number>) => Code;

/** Adding 0 turns -0 into 0. */
export function whole(number: number, { run: { limits } }: Frame): number {
  if (number > limits.integer || number < -limits.integer) within(limits, 'integer', Math.abs(number));
  return number + 0;
}

function divisor(number: number): number {
  return number || fail('division_by_zero', 'this divides by 0');
}

/** The operations on scalars. Each has a closure of its own, since rules spend most of their time here. */
export const OPERATORS = {
  add: (a, b) => (frame) => whole(a(frame) + b(frame), frame),
  subtract: (a, b) => (frame) => whole(a(frame) - b(frame), frame),
  multiply: (a, b) => (frame) => whole(a(frame) * b(frame), frame),
  floor_divide: (a, b) => (frame) => Math.floor(a(frame) / divisor(b(frame))) + 0,
  ceil_divide: (a, b) => (frame) => Math.ceil(a(frame) / divisor(b(frame))) + 0,
  min: (a, b) => (frame) => Math.min(a(frame), b(frame)),
  max: (a, b) => (frame) => Math.max(a(frame), b(frame)),
  abs: (a) => (frame) => Math.abs(a(frame)),
  less: (a, b) => (frame) => a(frame) < b(frame),
  at_most: (a, b) => (frame) => a(frame) <= b(frame),
  greater: (a, b) => (frame) => a(frame) > b(frame),
  at_least: (a, b) => (frame) => a(frame) >= b(frame),
  not: (a) => (frame) => !a(frame),
  same: (a, b) => (frame) => a(frame) === b(frame),
  differs: (a, b) => (frame) => a(frame) !== b(frame),
} satisfies Partial<Record<Operation, Operator>>;
