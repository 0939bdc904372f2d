import type { Emitted } from '../engine/engine.ts';
import type { Diagnostic } from '../program/diagnostic.ts';
import type { TraceEntry } from '../program/trace.ts';
import type { Fields, Value } from '../values/type.ts';

/** One ruleset's shapes, as `houserule build` writes them. */
export interface RulesetTypes {
  /** A creature as it may be written. */
  readonly input: object;
  readonly creature: object;
  readonly view: object;
  readonly events: Readonly<Record<string, { readonly args: object; readonly result: object }>>;
}

/** The shapes of a ruleset that is not known until it is loaded. */
export interface AnyRuleset {
  readonly input: object;
  readonly creature: Fields;
  readonly view: Fields;
  readonly events: Readonly<
    Record<string, { readonly args: Readonly<Record<string, unknown>>; readonly result: Fields }>
  >;
}

export type EventName<T extends RulesetTypes> = keyof T['events'] & string;

/** An event as a scenario writes it: `{ NAME: { target, ...parameters } }`, or a bare name. */
export type EventData<T extends RulesetTypes = AnyRuleset> = {
  [Name in EventName<T>]: Name | { readonly [Key in Name]: Arguments<T, Key> };
}[EventName<T>];

/** The same, in a form from which TypeScript can tell which event it is. */
export type NamedEvent<T extends RulesetTypes, Name extends EventName<T>> = EventData<T> &
  (string | { readonly [Key in Name]?: Arguments<T, Key> });

type Arguments<T extends RulesetTypes, Name extends EventName<T>> = T['events'][Name]['args'] & {
  readonly target?: string | readonly string[];
};

/** A roll's faces or its total; or one of a choice's `choices`, or a list of them. */
export type Answer = Value;

export interface ApplyOptions {
  /** Rolls the dice that nothing else supplies. */
  readonly seed?: number;
  /** Answers to requests, in order. */
  readonly answers?: readonly Answer[];
  /** Faces, one for each die, in order. */
  readonly dice?: readonly number[];
  /** Answers to choices alone, in order. */
  readonly choices?: readonly Answer[];
  /** The host's own dice. It gives faces or a total, or nothing to leave the roll to the seed or a request. */
  readonly roll?: (request: RollRequest) => number | readonly number[] | undefined;
  /** Choices with no answer take their default. */
  readonly defaults?: boolean;
  /** `'why'` also says why each other rule did not fire. */
  readonly trace?: boolean | 'why';
}

export interface ReadOptions {
  /** Makes every warning an error. */
  readonly strict?: boolean;
  /** Warnings are added to this list. */
  readonly warnings?: Diagnostic[];
}

export interface RollRequest {
  readonly kind: 'roll';
  readonly rule: string;
  readonly who: string;
  readonly prompt: string;
  readonly dice: string;
}

export interface ChoiceRequest {
  readonly kind: 'choice';
  readonly rule: string;
  readonly who: string;
  readonly prompt: string;
  readonly choices: readonly Value[];
  /** Each choice as people read it. */
  readonly shown: readonly string[];
  /** The answer is a list of any of the choices. */
  readonly many: boolean;
  readonly default: Value;
}

export type Request = RollRequest | ChoiceRequest;

export interface Done<Creature = Fields, Result = Fields> {
  readonly status: 'done';
  readonly creatures: Record<string, Creature>;
  /** With a list of targets, the last one's. */
  readonly result: Result;
  /** With a list of targets, each one's. */
  readonly results?: readonly Result[];
  /** The faces rolled, in order. */
  readonly dice: readonly number[];
  readonly emitted: readonly Emitted[];
  readonly warnings: readonly Diagnostic[];
  /** The seed that carries on from here, if one was given. */
  readonly next_seed: number | undefined;
  readonly trace?: readonly TraceEntry[];
}

export interface Needs {
  readonly status: 'needs';
  readonly request: Request;
  /** Only with `roll`, whose dice cannot be rolled again: every answer so far. Add the next, and call again. */
  readonly answers?: readonly Answer[];
}

export type Outcome<Creature = Fields, Result = Fields> = Done<Creature, Result> | Needs;
