import type { Advice } from '../values/advice.ts';
import type { Member, Type, Value, Vocabulary } from '../values/type.ts';
import type { Expression, Formula, Local, Position, Statement } from './code.ts';
import type { Effects } from './effects.ts';
import type { Wording } from './phrases.ts';

export type { Position };

/** A checked ruleset, as plain JSON. It uses lists, not maps, so that order survives any store. */
export interface Program extends Vocabulary {
  /** False if its files have mistakes. It then holds what could be checked, which is of use only to an editor. */
  readonly playable: boolean;
  readonly about: About;
  readonly sources: readonly Source[];
  readonly options: readonly Option[];
  readonly fields: readonly Field[];
  /** The id of every field, each after those that its default reads, directly or not. */
  readonly fillOrder: readonly string[];
  readonly derived: readonly Derived[];
  readonly events: readonly EventType[];
  readonly tables: readonly Table[];
  readonly routines: readonly Routine[];
  readonly rules: readonly Rule[];
  readonly sections: readonly Section[];
  /** For hints about names that it lacks. Give it to `withHint`. */
  readonly advice: readonly Advice[];
  readonly revisions: Revisions;
}

/** What it takes, beside `renames`, to read a creature that was saved under other rules. */
export interface Revisions {
  /** What it is to drop: ids of fields, names of events, and `type.name` or `event.name` for their parts. */
  readonly retired: readonly string[];
  /** Those whose private stores it may have, though it does not say so. */
  readonly owners: readonly string[];
  /** The ids of the fields that no shipped file declares. Shipped types never lose a name, so there one is a mistake. */
  readonly revisable: readonly string[];
}

export interface About {
  readonly name: string;
  readonly title?: string;
  readonly about?: string;
  readonly version?: string;
  readonly authors?: readonly string[];
  readonly license?: string;
  readonly credits?: string;
  /** What the game's own text leaves out. */
  readonly gaps?: readonly string[];
}

/** A file that went into the ruleset: common files and modules first, then each ruleset after its base. */
export interface Source extends About {
  readonly kind: 'common' | 'module' | 'variant' | 'ruleset';
  /** What stands before the dot in its rules' and options' ids: a module's slot, or else the file's `name`. */
  readonly owner: string;
  readonly file: string;
}

/** A part of the handout that an author has asked for. */
export interface Section {
  /** `owner.name` */
  readonly id: string;
  readonly file: string;
  readonly title: string;
  readonly about?: string;
  /** Each is `rule ID`, `routine NAME`, `table NAME` or `file NAME`. */
  readonly holds: readonly string[];
}

interface Declared {
  readonly owner: string;
  readonly at: Position;
}

export interface Option extends Member, Declared {
  /** `owner.name` */
  readonly id: string;
  readonly value: Value;
  readonly ruling: boolean;
  /** What the handout says for some of its values. */
  readonly says?: readonly { readonly value: Value; readonly sentence: string }[];
  /** Where a ruleset set it, if one did. */
  readonly setAt?: Position;
}

export interface Display {
  readonly as: 'bar' | 'boxes' | 'badge' | 'number';
  /** How many make it full: a number, or the path of a field, a derived value or a part of one. */
  readonly of?: number | string;
}

/** With neither `default` nor `defaultFrom`, it is required. Given data is laid over a default map or record. */
export interface Variable extends Member {
  readonly defaultFrom?: Formula;
}

export interface Field extends Variable, Declared {
  /** Its name; for a private field, `owner.name`. */
  readonly id: string;
  /** A private field is stored at `creature['_' + owner][name]`. */
  readonly private: boolean;
  /** Tested when a creature is read in: an error for a new one, a warning for a stored one. */
  readonly must?: {
    readonly test: Formula;
    readonly source: string;
    readonly message?: Formula;
    /** Failing it is never more than a warning. */
    readonly advisory?: true;
  };
  readonly display?: Display;
}

export interface Derived extends Member, Declared {
  readonly from: Formula;
  readonly phases: readonly string[];
  /** In the order that they run. Local 0 is `value`. */
  readonly handlers: readonly Handler[];
  readonly hidden: boolean;
  readonly display?: Display;
  /** The steps that working it out is charged, `from` and its rules included. */
  readonly cost: number;
}

export interface EventType extends Declared {
  readonly name: string;
  readonly about?: string;
  /** A text: the event as a line of the story. It can read `takes`. `saysOf` adds those of the built-in events. */
  readonly says?: Formula;
  /** Rules emit it; forms do not offer it. */
  readonly internal: boolean;
  /** It is a series of other events, each of which begins afresh for `at_start`. */
  readonly routine?: true;
  /** The parameter that takes all its targets. It then happens once, with `GAME_MASTER` for its `target`. */
  readonly targets?: string;
  /** What odds report when a scenario with this event asks for nothing. */
  readonly digest?: readonly DigestGroup[];
  /** Sentences that go beside those odds. */
  readonly caveats?: readonly string[];
  /** A `defaultFrom` may read the target and the values before it. */
  readonly takes: readonly Variable[];
  /** Each has a default. The result holds those not `hidden`, `refused`, and when refused, `reason`. */
  readonly gives: readonly (Variable & { readonly hidden: boolean })[];
  readonly phases: readonly string[];
  /** In the order that they run. */
  readonly handlers: readonly Handler[];
  /** The steps that playing it is charged, its defaults and its rules included. */
  readonly cost: number;
}

/** Where an item's name goes in a heading. */
export const EACH = '{each}';

/** The formulas are like a scenario's. With `each`, a list, the reports are made for each item, which is their local 1. */
export interface DigestGroup {
  readonly each?: Formula;
  readonly reports: readonly { readonly heading: string; readonly formula: Formula }[];
}

/** A rule, as it hangs on one event or derived value. */
export interface Handler {
  readonly rule: string;
  /** Absent: after the last phase. */
  readonly phase?: string;
  readonly locals: number;
  /** A text, for the trace. If the author wrote none, the rule's `summary` stands in. */
  readonly sentence?: Expression;
  /** The rule's `when`, split at each `and`. */
  readonly conditions: readonly Condition[];
  readonly body: readonly Statement[];
  /** Of its conditions and its body. */
  readonly effects: Effects;
}

export interface Condition {
  readonly test: Expression;
  readonly source: string;
  /** The values that the test reads, each shown as a text, to say why it failed. */
  readonly facts: readonly { readonly source: string; readonly shown: Expression }[];
}

export interface Rule extends Declared {
  /** `owner.name` */
  readonly id: string;
  readonly name: string;
  /** For a printed summary: options filled in, and other `{expressions}` put into words. */
  readonly summary: Wording;
  readonly cite?: Wording;
  /** Where the rule settles something that the game's text leaves open. */
  readonly rulings: readonly Wording[];
  /** The id of the rule whose place it took. */
  readonly replaces?: string;
  /** The id of each option that it reads, itself or through a routine. */
  readonly options: readonly string[];
  /** The rule as written, from `rule` to `end`, less its indentation. */
  readonly source: string;
  /** The `started` entry that says a creature has met this rule on `created`. */
  readonly starter: string;
}

/** A function or procedure. Its parameters are its first locals, and it shares its caller's target. */
export interface Routine extends Declared {
  readonly name: string;
  /** Its sentence, as written. */
  readonly about?: string;
  /** Its sentence, for a printed summary. */
  readonly summary?: Wording;
  readonly parameters: readonly Local[];
  /** Absent for a procedure. */
  readonly gives?: Type;
  readonly locals: number;
  readonly body: readonly Statement[];
  readonly effects: Effects;
  /** The steps that a call is charged. */
  readonly cost: number;
}

export interface Table extends Declared {
  readonly name: string;
  readonly title?: string;
  readonly about?: string;
  /** The headings of the column of keys, and of a row's one value. */
  readonly keyLabel?: string;
  readonly label?: string;
  readonly roll?: string;
  readonly key: Type;
  readonly type: Type;
  /** A look-up gives an optional value. */
  readonly partial: boolean;
  readonly rows: readonly Row[];
}

/** A row has a `key`, or else a range, open at any end that is absent. The first that fits is the one. */
export interface Row {
  readonly key?: string;
  readonly from?: number;
  readonly to?: number;
  readonly value: Value;
}
