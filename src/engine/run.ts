import type { Diagnostic } from '../program/diagnostic.ts';
import type { Limits } from '../program/limits.ts';
import type { TraceEntry } from '../program/trace.ts';
import { own } from '../values/data.ts';
import { fail, Mistake, quote, unknownName, within } from '../values/mistake.ts';
import type { Fields, Value } from '../values/type.ts';
import type { Actor } from './actor.ts';
import { explainError } from './errors.ts';
import type { Frame } from './frame.ts';
import type { Oracle } from './oracle.ts';
import type { Rulebook } from './rulebook.ts';
import type { Creature, Creatures } from './stored.ts';

/** An event that a rule or a timer set off. */
export interface Emitted {
  readonly event: string;
  readonly target: string;
  /** What the rule gave, and the constant defaults. */
  readonly args: Fields;
  readonly refused: boolean;
}

/** The creatures that have changed so far, by name. */
export type Changes = readonly (readonly [name: string, creature: Creature])[];

export const NO_CHANGES: Changes = [];

function cannotAsk(): never {
  fail('cannot_ask', 'nothing can be rolled or asked here');
}

export const NO_ORACLE: Oracle = { roll: cannotAsk, choose: cannotAsk };

/** The state of one step. It holds only the creatures that the step has touched. */
export class Run {
  readonly book: Rulebook;
  readonly limits: Limits;
  readonly creatures: Creatures;
  oracle: Oracle;
  readonly actors: Actor[] = [];
  frame: Frame | undefined = undefined;
  /** What `at_start` sees. */
  origin = NO_CHANGES;
  /** The value of the last `return`. */
  returned: Value = null;
  steps = 0;
  timersFired = 0;
  readonly emitted: Emitted[] = [];
  readonly warnings: Diagnostic[] = [];
  /** Where trace entries go, when there is a trace. */
  entries: TraceEntry[] | undefined = undefined;
  tracer: Tracer | undefined = undefined;
  #others: Map<string, Actor> | undefined;

  constructor(book: Rulebook, creatures: Creatures, oracle = NO_ORACLE) {
    this.book = book;
    this.limits = book.limits;
    this.creatures = creatures;
    this.oracle = oracle;
  }

  spend(steps: number): void {
    if ((this.steps += steps) > this.limits.steps) within(this.limits, 'steps', this.steps);
  }

  isPresent(name: string): boolean {
    return this.actors[0]?.name === name || own(this.creatures, name) !== undefined;
  }

  actor(name: string): Actor {
    const first = this.actors[0];
    const actor = first?.name === name ? first : (this.#others?.get(name) ?? this.add(this.#admit(name)));
    if (!this.tracer?.quiet) actor.involved = true;
    return actor;
  }

  #admit(name: string): Actor {
    const data = own(this.creatures, name);
    if (data !== undefined) return this.book.admit(name, data);
    throw new Mistake(
      unknownName('creature', name, Object.keys(this.creatures), `there is no creature ${quote(name)} here`),
    );
  }

  add(actor: Actor): Actor {
    if (this.actors.push(actor) > 1) (this.#others ??= new Map()).set(actor.name, actor);
    return actor;
  }

  snapshot(): Changes {
    this.spend(this.actors.length >> 2);
    const changes: [string, Creature][] = [];
    for (const actor of this.actors) {
      actor.owned = false;
      if (actor.data !== actor.source) changes.push([actor.name, actor.data]);
    }
    return changes;
  }

  restore(changes: Changes): void {
    for (const actor of this.actors) actor.reset(actor.source);
    for (const [name, creature] of changes) this.actor(name).reset(creature);
  }

  /** Does the work, and turns any mistake in it into an error that says where it happened. */
  guard<T>(work: () => T): T {
    try {
      return work();
    } catch (error) {
      throw explainError(error, this.frame);
    }
  }
}

/** What a traced run keeps, apart from its entries. */
export interface Tracer {
  /** Also say why a rule did not fire. */
  readonly why: boolean;
  /** Text for the trace is being worked out, and must leave no mark on the run. */
  quiet: boolean;
  /** Such text has a budget of its own. */
  steps: number;
  /** What the running rule on a derived value has put in sets. */
  added?: Value[];
}
