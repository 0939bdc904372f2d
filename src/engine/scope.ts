import type { Expression, Formula } from '../program/code.ts';
import type { Variable } from '../program/program.ts';
import { sizeOf } from '../values/data.ts';
import type { Value } from '../values/type.ts';
import type { Code, Frame } from './frame.ts';
import type { Rulebook } from './rulebook.ts';

/** What code is compiled against: the layout of the frame that it will run in. */
export class Scope {
  readonly book: Rulebook;
  /** The event's values, which take the first slots. */
  readonly values: readonly Variable[];
  /** For the variable of each enclosing `for` that assigns through, how to pass a change on to its list. */
  readonly through = new Map<number, (frame: Frame, before: Value, after: Value) => void>();
  /** Sentences and facts, once a trace has needed them. */
  readonly texts = new Map<Expression, Code<string>>();
  size: number;

  constructor(
    book: Rulebook,
    users: readonly (Pick<Formula, 'locals'> | undefined)[],
    values: readonly Variable[] = [],
  ) {
    this.book = book;
    this.values = values;
    this.size = values.length + users.reduce((most, user) => Math.max(most, user?.locals ?? 0), 0);
  }

  local(slot: number): number {
    return this.values.length + slot;
  }

  slotOf(place: Extract<Expression, { op: 'local' | 'event' }>): number {
    return place.op === 'local'
      ? this.local(place.slot)
      : this.values.findIndex(({ name }) => name === place.name);
  }

  /** Only once all the code is compiled, since that may add slots. */
  blankSlots(): Value[] {
    return Array.from({ length: this.size }, () => null);
  }
}

/** The steps that running a piece of code once is charged, apart from its own loops and calls. */
export function costOf(code: unknown): number {
  return 1 + (sizeOf(code) >> 6);
}

const constants = new WeakMap<Code<unknown>, Value>();

export function constant<T extends Value>(value: T): Code<T> {
  const code = (): T => value;
  constants.set(code, value);
  return code;
}

/** The value of code that is known not to vary. */
export function constantOf(code: Code<unknown>): Value | undefined {
  return constants.get(code);
}
