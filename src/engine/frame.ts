import type { Rule } from '../program/program.ts';
import type { Value } from '../values/type.ts';
import type { Actor, Run } from './run.ts';

/** Where one event, derived value or routine is running. */
export interface Frame {
  readonly run: Run;
  readonly target: Actor;
  /** The event's values, then the locals. */
  readonly slots: Value[];
  /** The event, if it is an event's frame. */
  readonly event: string | undefined;
  readonly parent: Frame | undefined;
  rule: Rule | undefined;
}

export function newFrame(run: Run, target: Actor, slots: Value[], event?: string): Frame {
  return { run, target, slots, event, parent: run.frame, rule: run.frame?.rule };
}

/** A compiled expression. The checker has settled its type, so each use may say what it expects. */
export type Code<T = Value> = (frame: Frame) => T;

/** How a statement ended. A refusal is thrown instead, since it can also come from within an expression. */
export type Signal = typeof CARRY_ON | typeof RETURN | typeof STOP;

export const CARRY_ON = 0;
export const RETURN = 1;
export const STOP = 2;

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
