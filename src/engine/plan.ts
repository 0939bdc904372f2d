import type { Position } from '../program/program.ts';
import type { Index } from '../values/lexicon.ts';
import type { Fields, Member, Value } from '../values/type.ts';
import type { Code, Signal } from './frame.ts';

/**
 * A program, lowered: plain JSON in which every name is a number and every decision that can be is made.
 * It is what a built ruleset holds. Linking `book` gives a `Book`.
 */
export interface Plan {
  readonly index: Index;
  readonly book: Instruction;
}

/**
 * An instruction's name and then its operands, or one of the leaves that `Code` describes. An operand that is a
 * list is an instruction; any other stands for itself.
 */
export type Instruction =
  readonly [name: string, ...operands: unknown[]] | number | { readonly value: Value };

export interface Book {
  readonly fields: readonly FieldPlan[];
  readonly derived: readonly DerivedPlan[];
  /** Functions, procedures and derived values. */
  readonly routines: readonly Routine[];
  readonly events: readonly EventPlan[];
  /** The names of the public fields, then of the derived values. */
  readonly names: readonly string[];
  /** The keys of a creature, in order, so that equal creatures give equal JSON. */
  readonly keys: readonly string[];
  /** The `starter` of each rule on `created`. */
  readonly starters: readonly string[];
}

/** Code with a frame of its own. */
export interface Routine {
  /** A new frame's slots. */
  readonly slots: readonly Value[];
  readonly cost: number;
  readonly body: Code;
}

export interface FieldPlan {
  readonly member: Member;
  readonly id: string;
  /** For a private field, the key that it is stored under. */
  readonly store: string | null;
  /** Works out its default. */
  readonly compute: Routine | null;
  /** Whether data given in part is laid over the default. */
  readonly laid: boolean;
  /** Gives a message if the field's `must` fails. */
  readonly must: Routine | null;
}

interface DerivedPlan {
  readonly member: Member;
  readonly hidden: boolean;
  /** Its place in `routines`. */
  readonly routine: number;
}

export interface EventPlan {
  readonly name: string;
  readonly takes: readonly Parameter[];
  /** The parameters' constant defaults. */
  readonly defaults: Fields;
  /** A new frame's slots: one for each parameter, then the rest. */
  readonly slots: readonly Value[];
  /** How many of them are the event's own values. */
  readonly live: number;
  /** The result, at its defaults. */
  readonly blank: Fields;
  readonly result: Code<Fields>;
  /** Works out the defaults that are not constant. */
  readonly prepare: Code<Signal>;
  readonly says: Code<string | null>;
  /** What the trace calls it when `says` gives nothing. */
  readonly word: string;
  readonly stages: readonly Stage[];

  readonly cost: number;
}

export interface Parameter extends Member {
  /** Its default is worked out when the event starts. Given data that is `laid` over it is read only then. */
  readonly computed?: 'whole' | 'laid';
}

/** One rule on an event, or else the passing of time. */
export interface Stage {
  readonly rule: RuleInfo | null;
  /** The conditions that are not always true. */
  readonly tests: readonly Code<boolean>[];
  readonly body: Code<Signal>;
  readonly sentence: Code<string>;
  /** For each test, its source and the values that it reads. */
  readonly reasons: readonly Code<Fields>[];
  readonly starter: string | null;
}

/** What a trace or an error says of a rule. */
export interface RuleInfo {
  readonly rule: string;
  readonly at: Position;
  readonly cite?: string;
  readonly options: Fields;
}
