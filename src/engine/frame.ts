import type { Value } from '../values/type.ts';
import type { Actor } from './actor.ts';
import type { RuleInfo } from './plan.ts';
import type { Run } from './run.ts';

/** Where one event or routine is running. */
export interface Frame {
  readonly run: Run;
  readonly target: Actor;
  /** The event's values, then the locals, then temporaries. */
  readonly slots: Value[];
  /** The event's name, if it is an event's frame. */
  readonly event: string | undefined;
  readonly parent: Frame | undefined;
  /** How many events deep it is. */
  readonly depth: number;
  rule: RuleInfo | null | undefined;
}

/** Makes a frame the running one. Its maker puts `parent` back when it is done. */
export function enter(run: Run, target: Actor, slots: Value[], event?: string): Frame {
  const parent = run.frame;
  return (run.frame = {
    run,
    target,
    slots,
    event,
    parent,
    depth: (parent?.depth ?? 0) + (event ? 1 : 0),
    rule: parent?.rule,
  });
}

/**
 * A linked instruction: a closure, or else a slot's number, `~index` of one of the target's fields, or a constant.
 * Those three are half of all that runs, and a call would cost more than they do.
 */
export type Code<T = Value> = Closure<T> | number | { readonly value: T };

export type Closure<T = Value> = (frame: Frame) => T;

export function get<T>(frame: Frame, code: Code<T>): T {
  if (typeof code === 'function') return code(frame);
  if (typeof code === 'object') return code.value;
  return (code < 0 ? frame.target.get(~code) : frame.slots[code]) as T;
}

/** How a statement ended. A refusal is thrown instead, since it can also come from within an expression. */
export type Signal = typeof CARRY_ON | typeof RETURN | typeof STOP;

export const CARRY_ON = 0;
export const RETURN = 1;
export const STOP = 2;

/** Not an `Error`: it is an ordinary outcome, and a stack trace would cost more than the event. */
export class Refusal {
  readonly reason: string;

  constructor(reason: string) {
    this.reason = reason;
  }
}

/** One of the engine's loops, laid open: an event's rules, the passes of a `for`, or the timers of a wait. */
export interface Stepwise {
  readonly frame: Frame;
  /** How many of the frame's slots matter from one pass to the next. */
  readonly live: number;
  /** The loop's own state: how far it has come, which never falls. */
  position: number;
  /** Runs one pass. Gives a signal once the loop is over. */
  readonly advance: (loop: Stepwise) => Signal | undefined;
}

/** Runs a loop to its end, or lets the oracle do so. */
export function drive(frame: Frame, live: number, advance: Stepwise['advance']): Signal {
  const loop = { frame, live, position: 0, advance };
  let signal = frame.run.oracle.sequence?.(loop);
  while (signal === undefined) signal = advance(loop);
  return signal;
}

/** A loop over items, which ends early on any signal but `CARRY_ON`. */
export function driveEach<T>(
  frame: Frame,
  live: number,
  items: readonly T[],
  pass: (frame: Frame, item: T) => Signal,
): Signal {
  if (items.length === 0) return CARRY_ON;
  return drive(
    frame,
    live,
    (loop) => pass(frame, items[loop.position++]!) || (loop.position < items.length ? undefined : CARRY_ON),
  );
}
