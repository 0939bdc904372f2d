import type { Query } from '../program/code.ts';
import type { Diagnostic } from '../program/diagnostic.ts';
import { DEFAULT_LIMITS, type Limits } from '../program/limits.ts';
import type { Program } from '../program/program.ts';
import type { Reason, TraceEntry } from '../program/trace.ts';
import { copy, setOwn } from '../values/data.ts';
import type { Issue } from '../values/issue.ts';
import type { Lexicon } from '../values/lexicon.ts';
import { Mistake, unknownName } from '../values/mistake.ts';
import type { Fields, Value } from '../values/type.ts';
import { Actor } from './actor.ts';
import { readCall, type Call } from './call.ts';
import { readCreature } from './creature.ts';
import { derive, explain } from './derived.ts';
import { diagnose, explainError } from './errors.ts';
import { attempt, resultOf } from './event.ts';
import type { Oracle } from './oracle.ts';
import { Rulebook, type Advise } from './rulebook.ts';
import { NO_CHANGES, Run, type Emitted } from './run.ts';
import { engineState, type Creature, type Creatures } from './stored.ts';
import { describeTimer, type PendingTimer } from './timers.ts';

export type { Call, Creature, Creatures, Emitted, PendingTimer };

export interface EngineSettings {
  readonly limits?: Limits;
  readonly advise?: Advise;
}

export interface Step {
  /** Only the creatures that are not as they were given. */
  readonly changed: Creatures;
  readonly result: Fields;
  readonly emitted: readonly Emitted[];
  readonly warnings: readonly Diagnostic[];
  /** The work that it took, as the `steps` limit counts it. */
  readonly steps: number;
  /** One entry: the event. */
  readonly trace?: readonly TraceEntry[];
}

const UNNAMED = 'the creature';

/** Plays a program. It keeps nothing from one call to the next, and changes nothing that it is given. */
export class Engine {
  readonly program: Program;
  readonly lexicon: Lexicon;
  readonly limits: Limits;
  readonly #book: Rulebook;

  constructor(program: Program, { limits = DEFAULT_LIMITS, advise }: EngineSettings = {}) {
    this.#book = new Rulebook(program, limits, advise);
    this.program = program;
    this.lexicon = this.#book.lexicon;
    this.limits = limits;
  }

  readCreature(data: unknown, name = UNNAMED): { creature?: Creature; issues: Issue[] } {
    return readCreature(this.#book, data, name);
  }

  /** `args` has no `target`. */
  readCall(event: string, args: unknown): { call?: Call; issues: Issue[] } {
    return readCall(this.#book, event, args);
  }

  /** Throws a `HouseruleError` when a rule cannot go on. */
  step(
    creatures: Creatures,
    call: Call,
    target: string,
    oracle: Oracle,
    trace: boolean | 'why' = false,
  ): Step {
    const run = new Run(this.#book, creatures, oracle);
    const entries = trace ? (run.entries = []) : undefined;
    if (trace) run.tracer = { why: trace === 'why', quiet: false, steps: 0 };
    const plan = this.#book.event(call.event);
    const slots = call.slots.slice();
    let reason: string | undefined;
    try {
      reason = attempt(
        run,
        plan,
        run.actor(target),
        { event: call.event, args: call.args, slots },
        NO_CHANGES,
      );
    } catch (error) {
      throw explainError(error, run.frame);
    }

    const { emitted, warnings, steps } = run;
    const changed: Record<string, Creature> = {};
    for (const { name, data, source, issues, involved } of run.actors) {
      if (issues && involved) warnings.push(...issues.map((issue) => diagnose(issue, name)));
      if (data !== source || (issues && name === target)) setOwn(changed, name, data);
    }
    const step = { changed, result: resultOf(plan, slots, reason), emitted, warnings, steps };
    return entries ? { ...step, trace: entries } : step;
  }

  /** The creature with its derived values. Some of those may look at `others`. */
  view(creature: Creature, others?: Creatures, name?: string): Fields {
    return this.#inspect(creature, others, name, (run, actor) => {
      for (const plan of this.#book.fields.values()) actor.set(plan, actor.get(plan));
      const view: Record<string, Value> = { ...actor.data };
      for (const { name: key, hidden } of this.program.derived) {
        if (!hidden) view[key] = copy(derive(this.#book.derived(key), run, actor));
      }
      return view;
    });
  }

  /** Why a derived value is what it is. */
  explain(creature: Creature, derived: string, others?: Creatures, name?: string): Reason[] {
    const { derivedTypes } = this.#book;
    return this.#inspect(creature, others, name, (run, actor) => {
      if (!derivedTypes.has(derived))
        throw new Mistake(
          unknownName('field', derived, derivedTypes.keys(), `\`${derived}\` is not a derived value`),
        );
      return explain(this.#book.derived(derived), run, actor);
    });
  }

  timers(creature: Creature): PendingTimer[] {
    return this.#inspect(creature, undefined, undefined, (_, actor) =>
      engineState(actor.data).timers.map((timer) => describeTimer(timer, this.#book)),
    );
  }

  query(query: Query): (creatures: Creatures, result?: Fields) => Value {
    const book = this.#book;
    const nobody = new Actor(book, '', {});
    return (creatures, result) => {
      const run = new Run(book, creatures);
      return run.guard(() => book.evaluate(query, run, nobody, [result ?? null]));
    };
  }

  #inspect<T>(
    creature: Creature,
    others: Creatures = {},
    name = UNNAMED,
    work: (run: Run, actor: Actor) => T,
  ): T {
    const run = new Run(this.#book, others);
    return run.guard(() => work(run, run.add(this.#book.admit(name, creature))));
  }
}
