import type { Field } from '../program/program.ts';
import type { Test } from '../values/held.ts';
import type { Issue } from '../values/issue.ts';
import type { Fields, Value } from '../values/type.ts';
import type { Rulebook } from './rulebook.ts';
import type { Creature } from './stored.ts';

export interface FieldPlan {
  readonly field: Field;
  readonly index: number;
  readonly name: string;
  /** For a private field, the key that it is stored under. */
  readonly store: string | undefined;
  readonly holds: Test;
}

/** A creature in play. It is copied on the first write after each snapshot. */
export class Actor {
  readonly name: string;
  /** As it came into this step. */
  readonly source: Creature;
  data: Creature;
  /** Whether `data` is this actor's own copy, which no snapshot shares. */
  owned = false;
  /** The fields that have been read and checked, by index. */
  known: (Value | undefined)[];
  /** Warnings from reading it in. */
  issues: readonly Issue[] | undefined = undefined;
  /** Whether a rule has looked at it, and not just the trace. */
  involved = false;
  /** The creature as it came, where fields that are not in the held form are worked out. */
  original: Actor | undefined = undefined;
  readonly #book: Rulebook;

  constructor(book: Rulebook, name: string, source: Creature) {
    this.#book = book;
    this.name = name;
    this.source = this.data = source;
    this.known = book.unread.slice();
  }

  get(plan: FieldPlan): Value {
    const known = this.known[plan.index];
    if (known !== undefined) return known;
    const { name, store } = plan;
    const stored = store === undefined ? this.data[name] : (this.data[store] as Fields | undefined)?.[name];
    return (this.known[plan.index] = plan.holds(stored) ? stored! : this.#book.mend(this, plan));
  }

  set({ index, name, store }: FieldPlan, value: Value): void {
    this.known[index] = value;
    if (store === undefined) this.write(name, value);
    else this.write(store, { ...(this.data[store] as Fields), [name]: value });
  }

  write(key: string, value: Value): void {
    if (!this.owned) {
      this.data = { ...this.data };
      this.owned = true;
    }
    (this.data as Record<string, Value>)[key] = value;
  }

  reset(data: Creature): void {
    if (data !== this.data) this.known = this.#book.unread.slice();
    this.data = data;
    this.owned = false;
  }
}
