import { phraseOf, worded } from '../../program/phrases.ts';
import { equal, isData, matchName, own } from '../../values/data.ts';
import type { DataDiagnostic } from '../../values/diagnostic.ts';
import { fail, quote, unknown } from '../../values/fail.ts';
import { Reader, readValue } from '../../values/read.ts';
import { showValue } from '../../values/show.ts';
import type { Fields, Value } from '../../values/type.ts';
import type { Actor } from '../actor.ts';
import { diagnosticOf, isError } from '../errors.ts';
import { attempt } from '../events.ts';
import { Run, type Game } from '../run.ts';
import {
  CREATURE_FORMAT,
  isEngineState,
  newerFormat,
  withEmptyParts,
  type Creature,
  type EngineState,
} from '../stored.ts';
import { placeIn } from './place.ts';
import { FieldReader } from './read-fields.ts';
import { Revision } from './revision.ts';

/** There is a creature unless one of the diagnostics is an error. */
export interface CreatureReading {
  readonly creature?: Creature;
  readonly diagnostics: DataDiagnostic[];
}

const NEW_STATE: EngineState = { format: CREATURE_FORMAT, started: [], timers: [] };

/** Checks creatures, fills in their defaults, and lets each module that has not met one do so. */
export class CreatureReader {
  readonly #game: Game;
  readonly #fields: FieldReader;
  readonly #derivedNames: readonly string[];
  /** What a key may stand for: the public fields, then the derived values. */
  readonly #names: readonly string[];

  constructor(game: Game) {
    const { fields, derived } = game.schema;
    this.#game = game;
    this.#fields = new FieldReader(game);
    this.#derivedNames = derived.map(({ name }) => name);
    this.#names = [...fields.filter(({ store }) => !store).map(({ name }) => name), ...this.#derivedNames];
  }

  read(data: unknown, name: string): CreatureReading {
    const reader = new Reader(this.#game.lexicon);
    const parts = reader.attempt([], () => reader.keys(data, name, [], (key) => key));
    const whole = parts && Object.fromEntries(parts.values());
    const isStored = !!parts?.has('_engine');
    const state = isStored ? readState(whole!._engine, reader) : NEW_STATE;
    const revision = whole && new Revision(whole, isStored ? state : undefined, this.#game, reader);
    const given = revision && reader.attempt([], () => this.#readKeys(revision.data, name, reader));
    const creature = given && state && this.#readCreature(given, state, revision, name, reader);
    const diagnostics = reader.diagnostics.map((diagnostic) =>
      placeIn(data, revision?.asGiven(diagnostic) ?? diagnostic),
    );
    if (!creature || diagnostics.some(isError)) return { diagnostics };
    return {
      creature,
      diagnostics: [...diagnostics, ...this.#compareDerived(revision.data, creature, name)],
    };
  }

  /** Each value under the name that its key stands for. Derived values are dropped. */
  #readKeys(data: unknown, name: string, reader: Reader): Fields {
    const given = reader.keys(data, name, [], (key) => {
      const known = matchName(this.#names, key);
      if (!known && !key.startsWith('_')) {
        const message = `this ruleset's creatures have no field ${quote(key)}`;
        reader.report('warning', unknown('field', key, this.#names, message), [key], true);
      }
      return known ?? key;
    });
    for (const derived of this.#derivedNames) given.delete(derived);
    return Object.fromEntries(Array.from(given, ([key, [, value]]) => [key, value as Value]));
  }

  #readCreature(
    given: Fields,
    stored: EngineState,
    revision: Revision,
    name: string,
    reader: Reader,
  ): Creature | undefined {
    const isStored = Object.hasOwn(given, '_engine');
    if (!this.#hasSoundStores(given, reader)) return undefined;

    const fields = this.#fields.read({ ...given, _engine: stored }, name, isStored, reader.diagnostics);
    if (reader.diagnostics.some(isError)) return undefined;
    const state = revision.state(stored, fields);
    const started = [...new Set([...state.started, ...this.#game.schema.starters])].sort();
    const filled = { ...fields, _engine: { ...state, started } };

    reader.diagnostics.push(...this.#brokenMusts(filled, name, isStored ? 'warning' : 'error'));
    if (reader.diagnostics.some(isError)) return undefined;

    const run = new Run(this.#game);
    const actor = run.add(name, filled);
    try {
      run.guard(() => meetRules(run, actor, state.started));
      for (const warning of run.warnings) reader.diagnostics.push({ ...warning, path: [] });
    } catch (error) {
      reader.diagnostics.push(diagnosticOf(error));
    }
    return { ...actor.data };
  }

  #hasSoundStores(given: Fields, reader: Reader): boolean {
    const damaged = this.#fields.stores.filter((store) => !isData(own(given, store) ?? {}));
    for (const store of damaged) {
      const message = `${quote(store)} is damaged: it must be a map, but is ${quote(given[store])}`;
      reader.report('error', { code: 'damaged', message }, [store]);
    }
    return damaged.length === 0;
  }

  /** Play may leave a creature in any state, so for a stored one these are only warnings. */
  #brokenMusts(creature: Creature, name: string, severity: DataDiagnostic['severity']): DataDiagnostic[] {
    const { schema, code } = this.#game;
    return code.fields.flatMap(({ must, orSay }, place): DataDiagnostic | [] => {
      if (!must) return [];
      const field = schema.fields[place]!;
      const run = new Run(this.#game);
      const actor = run.add(name, creature);
      try {
        if (run.guard(() => must(run, actor))) return [];
        const message =
          run.guard(() => orSay?.(run, actor)) ??
          worded(phraseOf('must.unworded', { test: field.must ?? '' }));
        const path = [field.name];
        return field.advisory
          ? { severity: 'warning', code: 'advisory', message, path }
          : { severity, code: 'must', message, path };
      } catch (error) {
        return { ...diagnosticOf(error), severity };
      }
    });
  }

  /** A warning for each derived value in the data that is not what the rules work out. */
  #compareDerived(data: unknown, creature: Creature, name: string): DataDiagnostic[] {
    const { schema, code, lexicon } = this.#game;
    return Object.entries(isData(data) ? data : {}).flatMap(([key, claimed]) => {
      const place = this.#derivedNames.indexOf(matchName(this.#derivedNames, key) ?? '');
      const derived = schema.derived[place];
      if (!derived || claimed === undefined) return [];
      const run = new Run(this.#game);
      let value: Value;
      try {
        value = code.derived[place]!(run, run.add(name, creature));
      } catch {
        // It may need another creature, and then there is nothing to compare.
        return [];
      }
      if (equal(readValue(claimed, { ...derived, default: value }, lexicon, []), value)) return [];
      const shown = quote(showValue(value, derived.type, lexicon));
      const message = `\`${derived.name}\` is ignored: the rules work it out, as ${shown}`;
      const hint = 'to start with another value, play the event that changes it as a first step';
      return { severity: 'warning', code: 'derived_field', message, hint, path: [key], onKey: true };
    });
  }
}

function readState(stored: unknown, reader: Reader): EngineState | undefined {
  const state = withEmptyParts(stored);
  if (isEngineState(state)) return state;
  const newer = newerFormat(state, CREATURE_FORMAT);
  const diagnostic = { code: newer ? 'newer_format' : 'damaged', message: newer ?? '`_engine` is damaged' };
  reader.report('error', diagnostic, ['_engine']);
  return undefined;
}

/** Plays the rules on `created`, but for those that the creature has met. */
function meetRules(run: Run, actor: Actor, started: readonly string[]): void {
  run.started = started;
  const { reason } = attempt(run, run.game.events.get('created')!.code, actor, {}, run.origin);
  if (reason !== undefined) fail('refused', reason as string);
}
