import { whole } from '../play/charges.ts';
import { OPERATIONS } from '../play/operations.ts';
import type { Run } from '../play/run.ts';
import type { ExpressionOf } from '../program/code.ts';
import type { Operation } from '../program/operations.ts';
import type { Value } from '../values/type.ts';
import { type Compile, type Evaluate, type Operand, operandOf, read } from './frame.ts';

type Int = Operand<number>;

/** The operations that are JavaScript's own. They are most of what a rule does, and need no call. */
const OPERATORS: Partial<Record<Operation, (a: Int, b: Int) => Evaluate>> = {
  add: (a, b) => (frame) => whole(frame.run, read(frame, a) + read(frame, b)),
  subtract: (a, b) => (frame) => whole(frame.run, read(frame, a) - read(frame, b)),
  less: (a, b) => (frame) => read(frame, a) < read(frame, b),
  at_most: (a, b) => (frame) => read(frame, a) <= read(frame, b),
  greater: (a, b) => (frame) => read(frame, a) > read(frame, b),
  at_least: (a, b) => (frame) => read(frame, a) >= read(frame, b),
  same: (a, b) => (frame) => read(frame, a) === read(frame, b),
  differs: (a, b) => (frame) => read(frame, a) !== read(frame, b),
  not: (a) => (frame) => !read(frame, a),
  min: (a, b) => (frame) => Math.min(read(frame, a), read(frame, b)),
  max: (a, b) => (frame) => Math.max(read(frame, a), read(frame, b)),
};

/** Most comparisons are with a constant. */
const WITH_CONSTANT: Partial<Record<Operation, (a: Int, b: number) => Evaluate>> = {
  less: (a, b) => (frame) => read(frame, a) < b,
  at_most: (a, b) => (frame) => read(frame, a) <= b,
  greater: (a, b) => (frame) => read(frame, a) > b,
  at_least: (a, b) => (frame) => read(frame, a) >= b,
  same: (a, b) => (frame) => read(frame, a) === b,
  differs: (a, b) => (frame) => read(frame, a) !== b,
};

/** Applies an operation to its arguments, from left to right. */
export function operation(
  { operation: name, args: nodes }: ExpressionOf<'apply'>,
  compile: Compile,
): Evaluate {
  const args = nodes.map((node) => operandOf(compile(node)));
  const [a, b] = args as [Int, Int];
  const [, second] = nodes;
  const direct =
    (second?.op === 'value' && WITH_CONSTANT[name]?.(a, second.value as number)) || OPERATORS[name]?.(a, b);
  if (direct) return direct;
  const apply = OPERATIONS[name] as (run: Run, ...values: Value[]) => Value;
  if (args.length === 1) return (frame) => apply(frame.run, read(frame, a));
  if (args.length === 2) return (frame) => apply(frame.run, read(frame, a), read(frame, b));
  return (frame) => apply(frame.run, ...args.map((arg) => read(frame, arg)));
}
