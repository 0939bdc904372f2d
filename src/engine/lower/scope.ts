import type { Expression, Formula } from '../../program/code.ts';
import type {
  Derived,
  EventType,
  Field,
  Option,
  Program,
  Rule,
  Table,
  Variable,
} from '../../program/program.ts';
import { sizeOf } from '../../values/data.ts';
import type { Lexicon } from '../../values/lexicon.ts';
import type { Member, Value } from '../../values/type.ts';
import type { Instruction, Routine, RuleInfo } from '../plan.ts';
import { constantOf, costOf, op, struct } from './build.ts';

const LARGE = 20;

function indexed<T>(
  entries: readonly T[],
  keyOf: (entry: T) => string,
  first = 0,
): (key: string) => T & { readonly index: number } {
  const map = new Map(entries.map((entry, index) => [keyOf(entry), { index: first + index, ...entry }]));
  return (key) => map.get(key)!;
}

/** A program's declarations, each with its place in the plan. */
export class Declarations {
  readonly program: Program;
  readonly lexicon: Lexicon;
  readonly option: (id: string) => Option;
  readonly rule: (id: string) => Rule;
  readonly field: (id: string) => { readonly index: number } & Field;
  readonly event: (name: string) => { readonly index: number } & EventType;
  /** The plan's routines are the derived values, the program's own, the tables and the large options, in that order. */
  readonly derived: (name: string) => { readonly index: number } & Derived;
  readonly routine: (name: string) => { readonly index: number } & Program['routines'][number];
  readonly table: (name: string) => { readonly index: number } & Table;
  readonly largeOption: (id: string) => { readonly index: number } | undefined;
  readonly largeOptions: readonly Option[];
  /** Whether each derived value that has been met is worked out in its reader's frame. */
  readonly inlined = new Map<string, boolean>();

  constructor(program: Program, lexicon: Lexicon) {
    const firstTable = program.derived.length + program.routines.length;
    this.table = indexed(program.tables, ({ name }) => name, firstTable);
    this.largeOptions = program.options.filter(({ value }) => sizeOf(value) > LARGE);
    this.largeOption = indexed(this.largeOptions, ({ id }) => id, firstTable + program.tables.length);
    this.program = program;
    this.lexicon = lexicon;
    this.option = indexed(program.options, ({ id }) => id);
    this.rule = indexed(program.rules, ({ id }) => id);
    this.field = indexed(program.fields, ({ id }) => id);
    this.event = indexed(program.events, ({ name }) => name);
    this.derived = indexed(program.derived, ({ name }) => name);
    this.routine = indexed(program.routines, ({ name }) => name, program.derived.length);
  }

  ruleInfo(id: string): RuleInfo {
    const { at, cite, options } = this.rule(id);
    return {
      rule: id,
      at,
      ...(cite && { cite }),
      options: Object.fromEntries(options.map((each) => [each, this.option(each).value])),
    };
  }
}

/** The layout of the frame that code will run in: the event's values, then locals, then temporaries. */
export class Scope {
  readonly declared: Declarations;
  readonly values: readonly Variable[];
  /** For the variable of each enclosing `for` that assigns through, how to pass a new value on to its list. */
  readonly through = new Map<number, (value: Instruction) => Instruction>();
  /** Where local 0 is. A derived value that is worked out in its reader's frame has locals of its own. */
  base: number;
  /** Whether a `+=` on local 0 should trace what it adds. */
  explaining = false;
  #size: number;
  #free: number;

  constructor(
    declared: Declarations,
    users: readonly (Pick<Formula, 'locals'> | undefined)[],
    values: readonly Variable[] = [],
  ) {
    this.declared = declared;
    this.values = values;
    this.base = values.length;
    this.#size = this.#free = values.length + mostLocals(users);
  }

  slotOf(place: Extract<Expression, { op: 'local' | 'event' }>): number {
    return place.op === 'local'
      ? this.base + place.slot
      : this.values.findIndex(({ name }) => name === place.name);
  }

  /** Lends slots that nothing else uses while the code that `use` makes is running. */
  borrow<T>(count: number, use: (first: number) => T): T {
    const first = this.#free;
    this.#size = Math.max(this.#size, (this.#free += count));
    const code = use(first);
    this.#free = first;
    return code;
  }

  /** Evaluates once what `use` needs more than once, or later. Code that runs after it must be lowered within `use`. */
  keep(value: Instruction, use: (kept: Instruction) => Instruction): Instruction {
    if (constantOf(value) !== undefined) return use(value);
    return this.borrow(1, (slot) => op('do_then', op('set_slot', slot, value), use(slot)));
  }

  /** Only once all the code is lowered, since that adds temporaries. */
  blankSlots(): Value[] {
    return Array.from({ length: this.#size }, () => null);
  }

  toRoutine(body: Instruction): Instruction {
    return struct<Routine>({ slots: this.blankSlots(), cost: costOf(body) }, { body });
  }
}

export function mostLocals(users: readonly (Pick<Formula, 'locals'> | undefined)[]): number {
  return users.reduce((most, user) => Math.max(most, user?.locals ?? 0), 0);
}

/** What the runtime needs to read a value, with an optional value's default spelt out. */
export function memberOf({ name, type, min, max, default: given, defaultFrom }: Variable): Member {
  const fallback = given ?? (type.kind === 'optional' ? null : undefined);
  return {
    name,
    type,
    ...(min !== undefined && { min }),
    ...(max !== undefined && { max }),
    ...(fallback !== undefined && !defaultFrom && { default: fallback }),
  };
}

export function withinBounds(variable: Variable, value: Instruction): Instruction {
  return variable.min === undefined && variable.max === undefined
    ? value
    : op('check', memberOf(variable), value);
}
