import type { SourceFile, Span } from '../../grammar/source.ts';
import type { Call } from '../play/door/read-call.ts';
import type { Creatures } from '../play/stored.ts';
import type { Engine } from '../interpret/engine.ts';
import type { Supply } from '../play/answers/answerer.ts';
import type { Formula } from '../program/code.ts';
import type { Diagnostic } from '../program/diagnostic.ts';
import type { Fields, Member, Value } from '../values/type.ts';
import type { Copies } from './copies.ts';
import type { Played } from './played.ts';

/** A checked scenario: its ruleset compiles, and every creature, event and expression in it is sound. */
export interface Scenario {
  readonly name: string;
  readonly about?: string;
  readonly span: Span;
  readonly engine: Engine;
  /** What the ruleset is made of. */
  readonly files: readonly SourceFile[];
  readonly seed?: number;
  readonly creatures: Creatures;
  readonly copies: Copies;
  readonly steps: readonly ScenarioStep[];
  /** Read at the end, as are `expect` and `expectOdds`. */
  readonly report: readonly Reading[];
  /** What the ruleset would have odds report. Empty if the scenario has a `report`. */
  readonly digest: readonly Reading[];
  /** What the ruleset says beside its odds, and what is left out of its creatures. */
  readonly caveats: readonly string[];
  readonly expect: readonly Expectation[];
  readonly expectOdds: readonly OddsExpectation[];
  /** How far a chance may be from what `expectOdds` says. Without it, only fractions will do. */
  readonly tolerance?: number;
  /** How odds answer choices. Only they read it. */
  readonly policy: Policy;
}

/** By rule id. */
export type Policy = ReadonlyMap<string, WayToChoose>;

export interface WayToChoose {
  /** A word such as `lowest`, or an answer as written. */
  readonly value: unknown;
  readonly span: Span;
  /** What it means if it is neither. Its locals are `result`, which is none, then `choices` and `chooser`. */
  readonly query?: Formula;
  /** What is wrong with it, if it looks like an expression and is not one. */
  readonly mistakes?: readonly Diagnostic[];
}

export type ScenarioStep = EventStep | RepeatStep;

interface StepParts {
  readonly span: Span;
  /** Its `if`. */
  readonly condition?: Reading;
  /** Faces, in the order rolled, across every target and pass. A step with its own keeps them to itself. */
  readonly dice?: WrittenSupply;
  /** Choices as written, shared out like `dice`. */
  readonly answers?: WrittenSupply;
  /** How an outermost step went when it was played. Odds do not read it. */
  readonly played?: readonly Played[];
  /** An outermost step's own, so that no other step's dice depend on it. */
  readonly seed?: number;
  readonly expect: readonly Expectation[];
}

export interface EventStep extends StepParts {
  readonly kind: 'event';
  readonly event: string;
  /** Until `settle` has been through the step, it lacks the `computed` arguments. */
  readonly call: Call;
  readonly computed?: readonly ComputedArgument[];
  /** The event is applied to each in turn. */
  readonly targets: readonly string[];
  /** A `target` that is an expression, from which `settle` fills in `targets`. */
  readonly targetsFrom?: Reading;
}

/** A parameter that is written as an expression. */
export interface ComputedArgument {
  readonly parameter: Member;
  readonly reading: Reading;
}

/** It has `until`, `times` or both, and at least one step. */
export interface RepeatStep extends StepParts {
  readonly kind: 'repeat';
  readonly steps: readonly ScenarioStep[];
  /** Tested before each pass but the first. */
  readonly until?: Reading;
  /** `until`, as tested before the first pass. Absent if it reads a result that only a pass can give. */
  readonly untilAtFirst?: Reading;
  /** The most passes. */
  readonly times?: number;
}

/** A step's `dice` or `answers`. */
export interface WrittenSupply extends Supply {
  readonly span: Span;
  /** Where each value stands. */
  readonly spans: readonly Span[];
  /** It is only for what the step's `played` lacks. A list that is written in a file outranks `played`. */
  readonly fillsGaps?: boolean;
}

/** An expression over the creatures and the last event's result. */
export interface Reading {
  /** As written, or the heading that `report` gives it. It is the key in output. */
  readonly source: string;
  readonly span: Span;
  readonly query: Formula;
  readonly readsResult: boolean;
  /** In a digest: the place of an outermost step. It is read as that step ends, and sees only that step's result. */
  readonly after?: number;
  /** Stands in for the result of an event that has not happened. */
  readonly blankResult?: Fields;
  /** Results that another event gives with another type. That event's may be standing, and must not be misread. */
  readonly namesakes?: readonly Member[];
  readonly read: (creatures: Creatures, result?: Fields) => Value;
}

export interface Expectation {
  readonly reading: Reading;
  /** Read by the expression's type, so it is in the form that rules hold. */
  readonly expected: Value;
  /** Where the expected value stands. */
  readonly span: Span;
}

export interface OddsExpectation {
  readonly reading: Reading;
  readonly chances: readonly ExpectedChance[];
}

export interface ExpectedChance {
  readonly outcome: Value;
  /** In lowest terms, with a denominator. */
  readonly fraction: string;
  readonly span: Span;
}
