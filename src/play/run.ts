import type { Diagnostic } from '../program/diagnostic.ts';
import type { Limits } from '../program/limits.ts';
import { GAME_MASTER } from '../program/trace.ts';
import { compareTexts, define, own } from '../values/data.ts';
import type { Lexicon } from '../values/lexicon.ts';
import { fail, failUnknown, quote, within } from '../values/fail.ts';
import type { Fields } from '../values/type.ts';
import { Actor } from './actor.ts';
import type { Oracle } from './answers/oracle.ts';
import type { Code, EventCode, RuleInfo, StagedEvent } from './back-end.ts';
import { type EventChain, locate } from './errors.ts';
import type { Occasions } from './occasions.ts';
import type { EventSchema, Schema } from './schema.ts';
import { Standstill, UNWATCHED_STEPS } from './standstill.ts';
import type { Creature, Creatures } from './stored.ts';
import type { Tracer } from './tracer.ts';

/** A ruleset, ready to play. */
export interface Game {
  readonly schema: Schema;
  readonly code: Code;
  readonly limits: Limits;
  readonly lexicon: Lexicon;
  readonly events: ReadonlyMap<string, { readonly schema: EventSchema; readonly code: EventCode }>;
}

/** Checks creatures that come from a host. It may add warnings, and gives the creature in the held form. */
export interface Door {
  admit(name: string, data: Creature, warnings: Diagnostic[]): Creature;
}

/** An event that a rule or a timer set off. */
export interface Emitted<Name extends string = string> {
  readonly event: Name;
  readonly target: string;
  /** What the rule gave, and the constant defaults. */
  readonly args: Fields;
  readonly refused: boolean;
}

/** The creatures as they stood, each at its place among the run's actors. Any that was met later is as it came. */
export type Changes = readonly Creature[];

export const NO_CHANGES: Changes = [];

/** The code of the error for a routine that goes on too long. */
export const ENDLESS = 'endless_routine';

const cannotAsk = (): never => fail('cannot_ask', 'this cannot roll or ask');

export const NO_ORACLE: Oracle = { roll: cannotAsk, choose: cannotAsk };

const NONE: readonly never[] = [];

/** The engine's own sets of creatures never gain or lose one, so a scenario's events share a list. */
const SORTED_NAMES = new WeakMap<Creatures, readonly string[]>();

/** The state of one step. It holds only the creatures that the step has touched. */
export class Run {
  readonly game: Game;
  readonly limits: Limits;
  readonly creatures: Creatures;
  oracle: Oracle;
  tracer: Tracer | undefined = undefined;
  /** Only when someone may be asked to roll. */
  occasions: Occasions | undefined = undefined;
  /** Without one, the creatures are trusted to be as the engine left them. */
  door: Door | undefined = undefined;

  /** The event and the rule that are running. */
  event: EventChain | undefined = undefined;
  rule: RuleInfo | undefined = undefined;
  /** The outermost event, if it is a routine: should it be called off, its result so far is there. */
  routine: { readonly code: StagedEvent; readonly frame: unknown } | undefined = undefined;
  /** What `at_start` sees. */
  origin: Changes = NO_CHANGES;
  /** While a stored creature is read: the `starter` of each rule on `created` that it has met already. */
  started: readonly string[] = NONE;

  steps = 0;
  timersFired = 0;
  cameToStandstill = false;
  readonly emitted: Emitted[] = [];
  readonly warnings: Diagnostic[] = [];
  /** In the order met. */
  actors: readonly Actor[] = NONE;
  /** The last snapshot, until some creature is written. */
  saved: Changes | undefined = NO_CHANGES;
  /** Most steps have only one creature, and no need of this. */
  #byName: Map<string, Actor> | undefined = undefined;
  #names: readonly string[] | undefined = undefined;
  /** Up to this many steps, there is nothing to check. */
  #freeSteps: number;
  #standstill: Standstill | undefined = undefined;

  constructor(game: Game, creatures: Creatures = {}, oracle = NO_ORACLE) {
    this.game = game;
    this.limits = game.limits;
    this.creatures = creatures;
    this.oracle = oracle;
    this.#freeSteps = Math.min(game.limits.steps, UNWATCHED_STEPS);
  }

  spend(steps: number): void {
    this.steps += steps;
    if (this.steps > this.#freeSteps) this.#checkSteps();
  }

  /** Within a routine, the events share the limit that those of a `repeat` do. */
  #checkSteps(): void {
    const { limits, steps } = this;
    let outermost = this.event;
    // Within any other event a creature may be half changed, as at 0 hit points and not yet fallen.
    let isBetweenEvents = outermost?.routine;
    while (outermost?.outer) {
      outermost = outermost.outer;
      isBetweenEvents &&= outermost.routine;
    }
    if (!outermost?.routine) {
      this.#freeSteps = limits.steps;
      within(limits, 'steps', steps);
    } else if (steps > limits.repeat_steps) {
      const limit = `the \`repeat_steps\` limit of ${limits.repeat_steps}`;
      this.#callOff(outermost, `has not ended within ${limit}, and may never`);
    } else if (isBetweenEvents && this.#isAtStandstill()) {
      this.cameToStandstill = true;
      this.#callOff(outermost, 'is called off: it goes on and on, and gets nowhere');
    }
  }

  /** Each creature adds to the time allowed, since a crowd takes longer to go round. */
  #isAtStandstill(): boolean {
    const { actors, limits, steps } = this;
    // What only the trace wants has no oracle, and must not change when play stops.
    if (actors.length === 0 || this.oracle === NO_ORACLE) return false;
    const allowed = actors.length * Math.max(UNWATCHED_STEPS, limits.repeat_steps / 100);
    const standstill = (this.#standstill ??= new Standstill());
    const length = standstill.look(steps, actors);
    this.#freeSteps = Math.min(standstill.nextLook, limits.repeat_steps);
    return length > allowed;
  }

  #callOff({ name }: EventChain, why: string): never {
    // Whichever rule is running is no more to blame than any other.
    this.rule = this.event = undefined;
    return fail(ENDLESS, `${quote(name)} ${why}`);
  }

  has(name: string): boolean {
    return !!(this.#met(name) ?? own(this.creatures, name));
  }

  /** All the creatures in this call, in code-point order. */
  names(): readonly string[] {
    return (this.#names ??= this.#listNames());
  }

  #listNames(): readonly string[] {
    const { creatures, door, actors } = this;
    const added = actors.slice(0, 1).flatMap(({ name }) => (own(creatures, name) ? [] : name));
    const isShared = !door && added.length === 0;
    let names = isShared ? SORTED_NAMES.get(creatures) : undefined;
    if (!names) {
      names = [...Object.keys(creatures).filter((name) => creatures[name]), ...added].sort(compareTexts);
      if (isShared) SORTED_NAMES.set(creatures, names);
    }
    within(this.limits, 'list_length', names.length, '`creatures`');
    return names;
  }

  /** The creature of that name, which is brought into play when it is first met. */
  actor(name: string): Actor {
    return this.#met(name) ?? this.#bringIn(name);
  }

  /** The same, for a list's item. Lists of everyone are mostly in the order in which they were met. */
  actorAt(place: number, name: string): Actor {
    const { actors } = this;
    return place < actors.length && actors[place]!.name === name ? actors[place]! : this.actor(name);
  }

  #met(name: string): Actor | undefined {
    if (this.#byName) return this.#byName.get(name);
    return this.actors.length > 0 && this.actors[0]!.name === name ? this.actors[0] : undefined;
  }

  #bringIn(name: string): Actor {
    if (name === GAME_MASTER && !this.has(name)) return new Actor(name, {}, this.game.code.copy);
    const data = own(this.creatures, name) ?? failUnknown('creature', name, Object.keys(this.creatures));
    return this.add(name, this.door ? this.door.admit(name, data, this.warnings) : data);
  }

  add(name: string, creature: Creature): Actor {
    const actor = new Actor(name, creature, this.game.code.copy, this);
    if (this.actors.length === 0) this.actors = [actor];
    else {
      this.#byName ??= new Map<string, Actor>().set(this.actors[0]!.name, this.actors[0]!);
      this.#byName.set(name, actor);
      (this.actors as Actor[]).push(actor);
    }
    return actor;
  }

  /** Forgets all but the first so many of the creatures that it has met. */
  forgetActors(kept: number): void {
    if (kept === this.actors.length) return;
    if (kept === 0) this.#byName = undefined;
    for (const { name } of this.actors.slice(kept)) this.#byName?.delete(name);
    this.actors = this.actors.slice(0, kept);
  }

  /** Readies the run for another target, once what it changed is written to its `creatures`. */
  startAfresh(): void {
    this.forgetActors(0);
    this.saved = this.origin = NO_CHANGES;
    this.steps = 0;
    this.timersFired = 0;
    this.cameToStandstill = false;
    this.#freeSteps = Math.min(this.limits.steps, UNWATCHED_STEPS);
    this.#standstill = undefined;
  }

  /** Writes each creature that is not as it was given. */
  writeChanged(into: Record<string, Creature>): void {
    for (const { name, data } of this.actors) if (data !== this.creatures[name]) define(into, name, data);
  }

  snapshot(): Changes {
    this.spend(this.actors.length >> 2);
    return (this.saved ??= this.actors.map(share));
  }

  restore(changes: Changes): void {
    this.actors.forEach((actor, place) => actor.reset(changes[place] ?? actor.source));
    this.saved = changes;
  }

  /** What to throw to the host for something that was thrown during this run. */
  locate(error: unknown): unknown {
    return locate(error, this.rule, this.event, this.game.lexicon);
  }

  /** Does the work, and turns any mistake in it into an error that says where it happened. */
  guard<T>(work: () => T): T {
    try {
      return work();
    } catch (error) {
      throw this.locate(error);
    }
  }
}

function share(actor: Actor): Creature {
  actor.shared = true;
  return actor.data;
}
