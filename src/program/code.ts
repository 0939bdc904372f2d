import type { Type, Value } from '../values/type.ts';

/** Checked code: every name is resolved and every operator chosen by type, so nothing here can be ill-typed. */
export type Expression =
  | { readonly op: 'value'; readonly value: Value }
  | { readonly op: 'target' }
  | { readonly op: 'local'; readonly slot: number }
  /** One of the running event's `takes` or `gives`. */
  | { readonly op: 'event'; readonly name: string }
  | { readonly op: 'option'; readonly id: string }
  | { readonly op: 'field'; readonly of: Expression; readonly id: string }
  | { readonly op: 'derived'; readonly of: Expression; readonly name: string }
  /** A record's member, which is always there. */
  | { readonly op: 'member'; readonly of: Expression; readonly name: string }
  | { readonly op: 'apply'; readonly operation: Operation; readonly args: readonly Expression[] }
  | { readonly op: 'and' | 'or' | 'otherwise'; readonly left: Expression; readonly right: Expression }
  | { readonly op: 'if'; readonly test: Expression; readonly yes: Expression; readonly no: Expression }
  /** None if `of` is none; else `next`, with `of` in the local `slot`. */
  | { readonly op: 'chain'; readonly of: Expression; readonly slot: number; readonly next: Expression }
  | { readonly op: 'list'; readonly items: readonly Expression[] }
  /** Has every member, in the record's order. */
  | { readonly op: 'record'; readonly members: readonly Binding[] }
  | { readonly op: 'gather'; readonly into: Gathering; readonly loop: Loop; readonly value: Expression }
  | { readonly op: 'text'; readonly pieces: readonly (string | Expression)[] }
  /** The value as people read it: a text. */
  | { readonly op: 'show'; readonly of: Expression; readonly type: Type }
  /** With no such row: none if the table is `partial`, else an error. */
  | { readonly op: 'row'; readonly table: string; readonly key: Expression }
  | { readonly op: 'call'; readonly routine: string; readonly args: readonly Expression[] }
  /** Reads the creatures as they were when the outermost event, or the timer, began. */
  | { readonly op: 'at_start'; readonly of: Expression }
  | { readonly op: 'roll'; readonly kind: 'dice' | 'dice_duration' | 'amounts'; readonly of: Expression }
  | {
      readonly op: 'ask';
      readonly who: Expression;
      readonly prompt: Expression;
      readonly many: boolean;
      readonly choices: Expression;
      /** The type of one choice. */
      readonly type: Type;
      readonly default?: Expression;
    }
  /** Yields the event's result. `args` holds only what the rule wrote, in the order written. */
  | {
      readonly op: 'emit';
      readonly tried: boolean;
      readonly event: string;
      readonly target: Expression;
      readonly args: readonly Binding[];
    };

export interface Binding {
  readonly name: string;
  readonly value: Expression;
}

/**
 * `source` is a list. `filter` is tested for each item as its turn comes. With a `key`, the items are filtered
 * first and then sorted by it, rising and stably. Keys are numbers, texts, booleans, or lists of those.
 */
export interface Loop {
  readonly slot: number;
  readonly source: Expression;
  readonly filter?: Expression;
  readonly key?: Expression;
}

/**
 * `first`, `min` and `max` give none for no items. `min` and `max` always have a `key`, and give the value of
 * the first item whose key is least or greatest. `map` gives an object from each item to its value.
 */
export type Gathering = 'list' | 'map' | 'sum' | 'count' | 'any' | 'all' | 'first' | 'min' | 'max';

/** Operations that evaluate all their arguments, left to right, and change nothing. */
export type Operation =
  // Whole numbers. A result past the integer limit, or a division by 0, is an error.
  | 'add'
  | 'subtract'
  | 'multiply'
  | 'floor_divide'
  | 'ceil_divide'
  | 'min'
  | 'max'
  | 'abs'
  | 'less'
  | 'at_most'
  | 'greater'
  | 'at_least'
  // `same` and `differs` compare scalars and none with `===`; `equal` compares deeply.
  | 'not'
  | 'same'
  | 'differs'
  | 'equal'
  // (list, item), (list, list), (list, list of items to take out, each once), (list, position from 1: or none).
  | 'contains'
  | 'join'
  | 'without'
  | 'item'
  // (list), (list), (from, to: both included), (list, the enumeration's values: a set), (values, value: its index).
  | 'length'
  | 'unique'
  | 'range'
  | 'to_set'
  | 'rank'
  // (map, key: or none), (map: its keys, sorted).
  | 'entry'
  | 'keys'
  // (dice, dice) twice; (count, sides); (dice, times: that many of each die, numbers stand); (dice) twice.
  | 'add_dice'
  | 'subtract_dice'
  | 'dice'
  | 'multiply_dice'
  | 'lowest'
  | 'highest'
  // (number or dice, unit's name); (duration, duration) twice, never below 0; (duration, number); (duration).
  | 'duration'
  | 'add_duration'
  | 'subtract_duration'
  | 'scale_duration'
  | 'seconds'
  // (duration, duration): below, at or above 0.
  | 'compare_durations'
  // (part or amount, filter), (part or amount, ratings: any of them), (parts: alike ones summed into the first).
  | 'matches'
  | 'matches_any'
  | 'combine'
  // (creature: is it in this call?), (optional value, its source text: an error if it has become none).
  | 'present'
  | 'certain';

/** Something to assign: a root, then members and keys within it. Each key is a text. */
export interface Place {
  readonly root: Extract<Expression, { op: 'local' | 'event' | 'field' }>;
  readonly path: readonly Expression[];
  /** Bounds of the innermost record member on the path; a field's and an event value's are in their declarations. */
  readonly bounds?: { readonly min?: number; readonly max?: number };
}

export type Statement =
  /** `+=` and `-=` are spelt out in `value`. `added` is what a `+=` put in a set: the reason for a derived value. */
  | { readonly op: 'set'; readonly place: Place; readonly value: Expression; readonly added?: Expression }
  | {
      readonly op: 'if';
      readonly test: Expression;
      readonly body: readonly Statement[];
      readonly otherwise: readonly Statement[];
    }
  /** With `through`, each assignment to the loop's variable also replaces that item of the list held there. */
  | { readonly op: 'for'; readonly loop: Loop; readonly body: readonly Statement[]; readonly through?: Place }
  | { readonly op: 'do'; readonly value: Expression }
  /** Calls a procedure, whose `stop` ends the caller's event. */
  | { readonly op: 'perform'; readonly routine: string; readonly args: readonly Expression[] }
  | { readonly op: 'stop' }
  | { readonly op: 'return'; readonly value?: Expression }
  | { readonly op: 'refuse' | 'note' | 'warn'; readonly text: Expression }
  | {
      readonly op: 'after';
      readonly delay: Expression;
      readonly event: string;
      readonly target: Expression;
      readonly args: readonly Binding[];
    }
  /** Cancels the timers of `event` (or all) that agree with every one of `args`. */
  | {
      readonly op: 'cancel';
      readonly event?: string;
      readonly target: Expression;
      readonly args: readonly Binding[];
    };

/** An expression that stands alone, with the number of local slots that it needs. */
export interface Formula {
  readonly value: Expression;
  readonly locals: number;
}

/** A scenario's expression. It has no target, and local 0 is the last event's result. */
export interface Query extends Formula {
  readonly type: Type;
}
