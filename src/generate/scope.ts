import type { Local } from '../program/code.ts';
import { braced, call, Identifiers } from './javascript.ts';
import type { Unit } from './unit.ts';

/** The statements that `return` and `stop` become. */
export interface Exits {
  readonly return: string;
  readonly stop: string;
}

/** What a function's code can name, beside its locals. */
export const IN_EVENT = ['run', 'target', 'event'];
export const ELSEWHERE = ['run', 'target'];

/** The locals of one JavaScript function. */
export class Scope {
  readonly unit: Unit;
  readonly exits: Exits;
  /** The functions that parts of this one have become. */
  readonly #outlined: string[] = [];
  readonly #name: string;
  readonly #context: readonly string[];
  readonly #identifiers = new Identifiers();
  readonly #bySlot: string[] = [];
  /** For some locals that name a creature: the variable that keeps it once it is found, and the code that finds it. */
  #finders = new Map<string, { readonly kept: string; readonly finding: string }>();
  #ofThisBlock: string[] = [];
  /** The locals that have been read, and that are not those of a block which has ended. */
  #read = new Set<string>();

  constructor(
    unit: Unit,
    name: string,
    context: readonly string[],
    exits: Exits = { return: 'return;', stop: 'return "stop";' },
  ) {
    this.unit = unit;
    this.exits = exits;
    this.#name = name;
    this.#context = context;
  }

  declare({ slot, name }: Pick<Local, 'slot' | 'name'>): string {
    return (this.#bySlot[slot] = this.temporary(name));
  }

  temporary(name: string): string {
    const identifier = this.#identifiers.mint('', name);
    this.#ofThisBlock.push(identifier);
    return identifier;
  }

  local(slot: number): string {
    const identifier = this.#bySlot[slot]!;
    this.#read.add(identifier);
    return identifier;
  }

  /** A loop over a list. With an index it is a fraction of the bytecode of `for ... of`, so more of it is inlined. */
  walk(list: string): { heading: string; place: string; next: string } {
    const [items, place] = [this.temporary('items'), this.temporary('at')];
    const heading = `for (let ${items} = ${list}, ${place} = 0; ${place} < ${items}.length; ${place}++)`;
    return { heading, place, next: `${items}[${place}]` };
  }

  /**
   * For a parameter or a loop's variable, which may be at some `place` in a list: gives what to declare beside it, so that
   * a creature is found only once. Traced code finds it each time, since a trace's texts forget whom they have met.
   */
  findOnce({ slot, name, type }: Local, place?: string): string[] {
    if (type.kind !== 'creature' || this.unit.isTraceable) return [];
    const [local, kept] = [this.#bySlot[slot]!, this.temporary(`${name}_actor`)];
    const finding = place ? call('run.actorAt', place, local) : call('run.actor', local);
    this.#finders.set(local, { kept, finding });
    return [`let ${kept};`];
  }

  /** The code that finds a creature, from the code for its name. */
  actor(name: string): string {
    const finder = this.#finders.get(name);
    return finder ? `(${finder.kept} ??= ${finder.finding})` : call('run.actor', name);
  }

  assign(slot: number, code: string): string[] {
    const local = this.local(slot);
    const finder = this.#finders.get(local);
    return [`${local} = ${code};`, ...(finder ? [`${finder.kept} = undefined;`] : [])];
  }

  /** What is declared within is forgotten afterwards. */
  block<T>(write: () => T): T {
    const outer = this.#ofThisBlock;
    this.#ofThisBlock = [];
    const written = write();
    for (const identifier of this.#ofThisBlock) {
      this.#identifiers.release(identifier);
      this.#read.delete(identifier);
      this.#finders.delete(identifier);
    }
    this.#ofThisBlock = outer;
    return written;
  }

  /** Makes a function of statements that only read the locals, and gives a call of it. So no rule holds a closure. */
  outline(kind: string, write: () => readonly string[]): string {
    const [outer, finders] = [this.#read, this.#finders];
    this.#read = new Set();
    this.#finders = new Map();
    const body = this.block(write);
    const invocation = `${this.unit.fresh(kind, this.#name)}(${[...this.#context, ...this.#read].join(', ')})`;
    for (const identifier of this.#read) outer.add(identifier);
    this.#read = outer;
    this.#finders = finders;
    this.#outlined.push(braced(`function ${invocation}`, body));
    return invocation;
  }

  /** The function's own code, and after it whatever was outlined. */
  finish(code: string): string {
    return [code, ...this.#outlined].join('\n');
  }
}
