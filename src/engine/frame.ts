import type { Rule } from '../program/program.ts';
import type { Value } from '../values/type.ts';
import type { Actor } from './actor.ts';
import type { Run } from './run.ts';

/** Where one event, derived value or routine is running. */
export interface Frame {
  readonly run: Run;
  readonly target: Actor;
  /** The event's values, then the locals. */
  readonly slots: Value[];
  /** The event's name, if it is an event's frame. */
  readonly event: string | undefined;
  readonly parent: Frame | undefined;
  /** How many events deep it is. */
  readonly depth: number;
  rule: Rule | undefined;
}

/** Makes a frame the running one. Its maker puts `parent` back when it is done. */
export function enter(run: Run, target: Actor, slots: Value[], event?: string): Frame {
  const parent = run.frame;
  const depth = (parent?.depth ?? 0) + (event === undefined ? 0 : 1);
  return (run.frame = { run, target, slots, event, parent, depth, rule: parent?.rule });
}

/** A compiled expression or statement. */
export type Code<T = Value> = (frame: Frame) => T;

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
  advance(): Signal | undefined;
}

/** Runs a loop to its end, or lets the oracle do so. */
export function drive(loop: Stepwise): Signal {
  const { sequence } = loop.frame.run.oracle;
  if (sequence) return sequence(loop);
  for (;;) {
    const signal = loop.advance();
    if (signal !== undefined) return signal;
  }
}

/** The loop over `count` passes, which ends early on any signal but `CARRY_ON`. */
export function counted(frame: Frame, live: number, count: number, pass: (index: number) => Signal): Signal {
  if (count === 0) return CARRY_ON;
  return drive({
    frame,
    live,
    position: 0,
    advance() {
      const signal = pass(this.position++);
      return signal !== CARRY_ON || this.position === count ? signal : undefined;
    },
  });
}
