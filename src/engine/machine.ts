import type { Diagnostic } from '../program/diagnostic.ts';
import type { PlayLimits } from '../program/play-limits.ts';
import { copy, matchName } from '../values/data.ts';
import { heldTest, type Test } from '../values/held.ts';
import type { Issue } from '../values/issue.ts';
import { Lexicon, type Advise } from '../values/lexicon.ts';
import { failUnknown, quote, unknown } from '../values/mistake.ts';
import { Reader } from '../values/read.ts';
import type { Fields, Value } from '../values/type.ts';
import { Actor } from './actor.ts';
import { readCreature } from './creature.ts';
import { BadCreature, diagnose, isError, locate } from './errors.ts';
import { attempt, slotsFor } from './event.ts';
import { link } from './instructions/link.ts';
import type { Book, EventPlan, Plan } from './plan.ts';
import { NO_CHANGES, Run } from './run.ts';
import { isEngineState, type Creature, type Creatures } from './stored.ts';

/** An event with its arguments read. It is plain data, good for any engine on the same program. */
export interface Call {
  readonly event: string;
  /** What was given, and the constant defaults. */
  readonly args: Fields;
  /** The slots of the event's frame. */
  readonly slots: readonly Value[];
}

/** Where a field is stored, and the test of what is found there. */
interface Cell {
  readonly name: string;
  readonly store: string | null;
  readonly holds: Test;
}

export const UNNAMED = 'creature';

/** Plays a plan. It keeps nothing from one call to the next, and changes nothing that it is given. */
export class Machine {
  readonly limits: PlayLimits;
  readonly lexicon: Lexicon;
  readonly book: Book;
  readonly events: ReadonlyMap<string, EventPlan>;
  readonly cells: readonly Cell[];
  readonly unread: readonly undefined[];
  readonly derivedNames: readonly string[];

  constructor(plan: Plan, limits: PlayLimits, advise?: Advise) {
    const { fields, derived, events } = (this.book = link(plan.book) as Book);
    this.limits = limits;
    this.lexicon = new Lexicon(plan.index, limits, advise);
    this.events = new Map(events.map((event) => [event.name, event]));
    this.cells = fields.map(({ member, store }) => ({
      name: member.name,
      store,
      holds: heldTest(member.type, member, this.lexicon),
    }));
    this.unread = fields.map(() => undefined);
    this.derivedNames = derived.map(({ member }) => member.name);
  }

  readCreature(data: unknown, name = UNNAMED): { creature?: Creature; issues: Issue[] } {
    return readCreature(this, data, name);
  }

  /** `data` has no `target`. Paths start from it, and an unknown event has an empty path, with `onKey`. */
  readCall(written: string, data: unknown): { call?: Call; issues: Issue[] } {
    const reader = new Reader(this.lexicon);
    const { issues } = reader;
    const events = [...this.events.keys()].filter((name) => name !== 'created');
    const event = reader.attempt(
      [],
      () =>
        matchName(events, written) ??
        failUnknown('event', written, events, `this ruleset has no event ${quote(written)}`),
      true,
    );
    if (!event) return { issues };
    const plan = this.events.get(event)!;
    const names = plan.takes.map(({ name }) => name);
    const args: Record<string, Value> = { ...plan.defaults };
    reader.attempt([], () => {
      const given = reader.keys(data, event, [], (key) => {
        const name = matchName(names, key);
        if (!name)
          reader.report(
            'warning',
            unknown('parameter', key, [...names, 'target'], `\`${event}\` has no parameter ${quote(key)}`),
            [key],
            true,
          );
        return name ?? key;
      });
      for (const take of plan.takes) {
        const [key, value] = given.get(take.name) ?? [];
        // A list left blank would read as empty, which is a silent way to leave it out.
        const blank = !key || ('of' in take.type && (value ?? '') === '');
        if (blank && !take.computed && take.default === undefined) {
          reader.report(
            'error',
            { code: 'missing_value', message: `\`${event}\` needs \`${take.name}\`` },
            [],
          );
        } else if (key)
          args[take.name] = take.computed === 'laid' ? (value as Value) : reader.read(value, take, [key]);
      }
    });
    return issues.some(isError) ? { issues } : { call: { event, args, slots: slotsFor(plan, args) }, issues };
  }

  /** Brings a creature into play, reading it first unless it is as the engine left it. */
  admit(name: string, data: Creature, warnings?: Diagnostic[]): Actor {
    if (this.#isCurrent(data)) return new Actor(this, name, data);
    const { creature, issues } = this.readCreature(data, name);
    if (!creature) throw new BadCreature(name, issues);
    for (const issue of issues) warnings?.push(diagnose(issue, name));
    return new Actor(this, name, creature);
  }

  #isCurrent(data: Creature | null): boolean {
    const state = data?._engine;
    if (!isEngineState(state)) return false;
    for (const starter of this.book.starters) if (!state.started.includes(starter)) return false;
    for (const name of this.derivedNames) if (data![name] !== undefined) return false;
    return true;
  }

  /** Plays the outermost event of a run, and gives its result. Throws a `HouseruleError` when a rule cannot go on. */
  play(run: Run, call: Call, target: string): Fields {
    try {
      return attempt(run, this.events.get(call.event)!, run.actor(target), call.slots.slice(), NO_CHANGES);
    } catch (error) {
      throw locate(error, run);
    }
  }

  /** The creature with its derived values. Some of those may look at `others`. */
  view(creature: Creature, others?: Creatures, name = UNNAMED): Fields {
    const { fields, derived, routines } = this.book;
    const run = new Run(this, others);
    return run.guard(() => {
      const actor = run.add(this.admit(name, creature));
      fields.forEach((_, index) => actor.set(index, actor.get(index)));
      const view = { ...actor.data };
      for (const { member, hidden, routine } of derived)
        if (!hidden) view[member.name] = copy(run.call(routines[routine]!, actor));
      return view;
    });
  }
}
