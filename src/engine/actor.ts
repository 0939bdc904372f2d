import type { Fields, Value } from '../values/type.ts';
import { mendField } from './creature.ts';
import type { Machine } from './machine.ts';
import type { Creature } from './stored.ts';

/** A creature in play. It is copied on the first write after each snapshot. */
export class Actor {
  readonly name: string;
  /** As it came into this step. */
  readonly source: Creature;
  data: Creature;
  /** Whether `data` is this actor's own copy, which no snapshot shares. */
  owned: boolean;
  /** The fields that have been read and checked, by index. */
  known: (Value | undefined)[];
  /** The creature as it came, where fields that are not in the held form are worked out. */
  original: Actor | undefined;
  readonly machine: Machine;

  constructor(machine: Machine, name: string, source: Creature) {
    this.machine = machine;
    this.name = name;
    this.source = this.data = source;
    this.owned = false;
    this.known = machine.unread.slice();
    this.original = undefined;
  }

  get(index: number): Value {
    const known = this.known[index];
    return known === undefined ? this.load(index) : known;
  }

  load(index: number): Value {
    const { name, store, holds } = this.machine.cells[index]!;
    const stored = (store === null ? this.data : (this.data[store] as Fields | undefined))?.[name];
    return (this.known[index] = holds(stored) ? stored! : mendField(this, index));
  }

  set(index: number, value: Value): void {
    const { name, store } = this.machine.cells[index]!;
    this.known[index] = value;
    if (store === null) this.write(name, value);
    else this.write(store, { ...(this.data[store] as Fields), [name]: value });
  }

  write(key: string, value: Value): void {
    // Two spreads, since V8 copies ten times as fast where it has met only a few shapes, and each copy has a new one.
    if (!this.owned) this.data = this.data === this.source ? { ...this.source } : { ...this.data };
    this.owned = true;
    (this.data as Record<string, Value>)[key] = value;
  }

  reset(data: Creature): void {
    if (data !== this.data) this.known = this.machine.unread.slice();
    this.data = data;
    this.owned = false;
  }
}
