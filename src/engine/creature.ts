import { HouseruleError } from '../program/diagnostic.ts';
import { FORMAT } from '../program/program.ts';
import { equal, isData, own, type Data } from '../values/data.ts';
import type { Issue } from '../values/issue.ts';
import { quote, unknownName } from '../values/mistake.ts';
import { readValue } from '../values/read.ts';
import { showValue } from '../values/show.ts';
import type { Fields, Value } from '../values/type.ts';
import { Actor, type FieldPlan } from './actor.ts';
import { isLaidOver, matchKeys } from './call.ts';
import { derive } from './derived.ts';
import { BadCreature, explainError, isError } from './errors.ts';
import { defaultOf } from './event-plan.ts';
import { attempt } from './event.ts';
import type { Rulebook } from './rulebook.ts';
import { NO_CHANGES, Run } from './run.ts';
import { isEngineState, type Creature, type EngineState } from './stored.ts';

function error(code: string, message: string, ...path: string[]): Issue {
  return { severity: 'error', code, message, path };
}

/** Reads a field from however the creature came with it, or from its default. */
export function mendField(book: Rulebook, actor: Actor, { field, name, store }: FieldPlan): Value {
  const { source } = actor;
  const given = own(store === undefined ? source : (own(source, store) as Fields), name);
  let fallback = defaultOf(field);
  if (field.defaultFrom && (given === undefined || isLaidOver(field.type))) {
    const original = (actor.original ??= new Actor(book, actor.name, source));
    original.original = original;
    const run = new Run(book, {});
    fallback = book.evaluate(field.defaultFrom, run, run.add(original));
  }
  const issues: Issue[] = [];
  const data = given === undefined ? fallback : given;
  if (data === undefined) issues.push(error('missing_value', `the creature needs \`${name}\``));
  else {
    const value = readValue(
      data,
      { ...field, default: fallback },
      book.lexicon,
      issues,
      store ? [store, name] : [name],
    );
    if (value !== undefined) return value;
  }
  throw new BadCreature(actor.name, issues);
}

/** Checks a creature, fills in its defaults, and lets each module that has not met it do so. */
export function readCreature(
  book: Rulebook,
  data: unknown,
  name: string,
): { creature?: Creature; issues: Issue[] } {
  const given = data ?? {};
  if (!isData(given))
    return { issues: [error('wrong_type', `a creature is a map of fields, not ${quote(data)}`)] };
  const reading = new Reading(book, name, given);
  const creature = reading.read();
  return { ...(creature && { creature }), issues: [...reading.issues.values()] };
}

class Reading {
  /** By what they say, since one bad field fails every default that is worked out from it. */
  readonly issues = new Map<string, Issue>();
  readonly #book: Rulebook;
  readonly #name: string;
  readonly #given: Data;
  /** The key that each field and derived value was given under. */
  readonly #keys = new Map<string, string>();

  constructor(book: Rulebook, name: string, given: Data) {
    this.#book = book;
    this.#name = name;
    this.#given = given;
  }

  read(): Creature | undefined {
    const book = this.#book;
    const stored = this.#given._engine !== undefined;
    const state = this.#engineState();
    if (!state) return undefined;
    const source = new Actor(book, this.#name, this.#sortKeys());
    source.original = source;
    const actor = new Actor(book, this.#name, { ...book.blankCreature, ...source.source });
    for (const plan of book.fields.values()) {
      this.#try(() => actor.set(plan, stored ? source.get(plan) : mendField(book, source, plan)));
    }
    actor.write('_engine', state);
    if (this.#failed()) return undefined;

    const run = new Run(book, {});
    const creature = run.add(new Actor(book, this.#name, actor.data));
    this.#testMusts(run, creature, stored ? 'warning' : 'error');
    if (!this.#failed()) this.#try(() => this.#start(run, creature, state), run);
    if (this.#failed()) return undefined;
    this.#compareDerived(run, creature);
    return creature.data;
  }

  #report(issue: Issue): void {
    const [first = '', ...rest] = issue.path;
    const key = this.#keys.get(first as string);
    this.issues.set(
      `${issue.path.join()} ${issue.message}`,
      key ? { ...issue, path: [key, ...rest] } : issue,
    );
  }

  #failed(): boolean {
    return [...this.issues.values()].some(isError);
  }

  #try(work: () => void, run?: Run): void {
    try {
      work();
    } catch (thrown) {
      const explained = thrown instanceof BadCreature ? thrown : explainError(thrown, run?.frame);
      if (explained instanceof BadCreature) for (const issue of explained.issues) this.#report(issue);
      else if (explained instanceof HouseruleError)
        this.#report(error(explained.diagnostics[0]!.code, explained.diagnostics[0]!.message));
      else throw thrown;
    }
  }

  #engineState(): EngineState | undefined {
    const state = this.#given._engine ?? { format: FORMAT, started: [], timers: [] };
    if (isEngineState(state)) return state;
    const { format } = state as Partial<EngineState>;
    this.#report(
      format! > FORMAT
        ? error(
            'newer_format',
            `this creature is in format ${format}, and this Houserule reads format ${FORMAT}`,
            '_engine',
          )
        : error('damaged', 'the `_engine` of this creature is damaged', '_engine'),
    );
    return undefined;
  }

  /** The data with each field under its own name, and without derived values. */
  #sortKeys(): Creature {
    const book = this.#book;
    const issues: Issue[] = [];
    const entries = matchKeys(this.#given, book.creatureKeys, issues).flatMap(([key, name]) => {
      if (name !== undefined) this.#keys.set(name, key);
      else if (!key.startsWith('_') && issues.length <= 100) {
        const complaint = unknownName(
          'field',
          key,
          book.fieldNames,
          `this ruleset's creatures have no field ${quote(key)}`,
        );
        issues.push(book.unknown('warning', complaint, [key]));
      }
      return book.derivedTypes.has(name!) ? [] : [[name ?? key, this.#given[key]]];
    });
    for (const issue of issues) this.#report(issue);
    return Object.fromEntries(entries) as Creature;
  }

  #testMusts(run: Run, actor: Actor, severity: Issue['severity']): void {
    const book = this.#book;
    for (const { must, name } of book.program.fields) {
      this.#try(() => {
        if (!must || book.evaluate(must.test, run, actor)) return;
        this.#report({
          severity,
          code: 'must',
          message: book.evaluate(must.message, run, actor) as string,
          path: [name],
        });
      });
    }
  }

  #start(run: Run, actor: Actor, state: EngineState): void {
    const { started } = state;
    const book = this.#book;
    if (book.starters.every((starter) => started.includes(starter))) return;
    const whole = book.event('created');
    const plan = {
      ...whole,
      stages: whole.stages.filter(({ rule }) => !started.includes(rule?.starter ?? '')),
    };
    actor.write('_engine', { ...state, started: [...new Set([...started, ...book.starters])].sort() });
    const reason = attempt(
      run,
      plan,
      actor,
      { event: 'created', args: {}, slots: plan.slots.slice() },
      NO_CHANGES,
    );
    if (reason !== undefined) this.#report(error('refused', reason));
    for (const { severity, code, message } of run.warnings)
      this.#report({ severity, code, message, path: [] });
  }

  #compareDerived(run: Run, actor: Actor): void {
    const book = this.#book;
    for (const derived of book.program.derived) {
      const { name, type } = derived;
      const key = this.#keys.get(name);
      if (key === undefined) continue;
      let value: Value;
      try {
        value = derive(book.derived(name), run, actor);
      } catch {
        // It may need another creature, and then there is nothing to compare.
        continue;
      }
      if (equal(readValue(this.#given[key], { name, type, default: value }, book.lexicon, []), value))
        continue;
      const message = `\`${name}\` is ignored: the rules work it out, as ${quote(showValue(value, type, book.lexicon))}`;
      this.#report({ severity: 'warning', code: 'derived_field', message, path: [name], onKey: true });
    }
  }
}
