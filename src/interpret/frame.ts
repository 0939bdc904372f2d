import type { Actor } from '../play/actor.ts';
import type { Run } from '../play/run.ts';
import type { Expression, StatementOf } from '../program/code.ts';
import type { Declarations } from '../program/declarations.ts';
import type { Lexicon } from '../values/lexicon.ts';
import type { Value } from '../values/type.ts';

/** Where one event, routine or formula is running. */
export interface Frame {
  readonly run: Run;
  readonly target: Actor;
  /** An event's own values or a routine's result, and then the locals. */
  readonly slots: Value[];
}

/** Each node becomes a closure, once, so that playing does no look-ups by name. */
export type Evaluate<T = Value> = (frame: Frame) => T;

/** How a statement ended. A refusal is thrown instead, since it can also come from within an expression. */
export type Completion = 'normal' | 'return' | 'stop';

export type Execute = Evaluate<Completion>;

/** Turns a node into a closure, in the scope at hand. */
export type Compile = (node: Expression) => Evaluate;

/** The slot that a routine's `return` puts its value in. */
export const RESULT = 0;

export interface Callable {
  readonly cost: number;
  /** A new frame's slots. */
  readonly blank: readonly Value[];
  readonly body: Execute;
}

/** Lets exact odds put closures of their own in the interpreter's place. It is asked as code is compiled, never in play. */
export interface Adapter {
  expression(node: Expression, scope: Scope, plain: Evaluate): Evaluate;
  assignment(node: StatementOf<'set'>, scope: Scope): Execute | undefined;
}

/** What code can refer to, wherever it is. */
export interface Globals {
  readonly declared: Declarations;
  readonly lexicon: Lexicon;
  readonly adapter?: Adapter;
  routine(name: string): Callable;
  derived(name: string): (run: Run, target: Actor) => Value;
}

/** Where code stands, which settles what its names mean. */
export interface Scope {
  readonly globals: Globals;
  /** The names of the event's own values, which are in the first slots. */
  readonly values: readonly string[];
  /** The slot of local 0. */
  readonly firstLocal: number;
  /** Hears what each `+=` is about to put in local 0, when a derived value is being explained. */
  readonly onAdd?: (added: Value) => void;
}

export function blankSlots(count: number): Value[] {
  return Array.from({ length: count }, () => null);
}

const SLOTS_READ = new WeakMap<Evaluate<unknown>, number>();

export function readSlot(slot: number): Evaluate {
  const evaluate: Evaluate = (frame) => frame.slots[slot]!;
  SLOTS_READ.set(evaluate, slot);
  return evaluate;
}

/** A closure, or the slot that it would only read. Many nodes are such reads, and this spares each a call. */
export type Operand<T = Value> = Evaluate<T> | number;

export function operandOf<T>(evaluate: Evaluate<T>): Operand<T> {
  return SLOTS_READ.get(evaluate) ?? evaluate;
}

export function read<T>(frame: Frame, operand: Operand<T>): T {
  return typeof operand === 'number' ? (frame.slots[operand] as T) : operand(frame);
}
