import { HouseruleError, type Diagnostic } from '../../program/diagnostic.ts';
import { cached, equal, isData } from '../../values/data.ts';
import type { CreatureFormula } from '../back-end.ts';
import { diagnose, isError } from '../errors.ts';
import { type Door, type Game, Run } from '../run.ts';
import { creatureKeys } from '../schema.ts';
import { type Creature, type EngineState, engineState, isEngineState } from '../stored.ts';
import { argumentTest } from './holds.ts';
import type { CreatureReader } from './read-creature.ts';
import { isStore } from './revision.ts';

/** A host may edit a creature between calls, so each is checked as it comes in, and is trusted from then on. */
export class CreatureDoor implements Door {
  readonly #game: Game;
  readonly #reader: CreatureReader;
  readonly #keys: ReadonlySet<string>;
  readonly #argumentTest = cached((event) =>
    argumentTest(this.#game.events.get(event)?.schema, this.#game.lexicon),
  );
  readonly #musts: readonly CreatureFormula<boolean>[];

  constructor(game: Game, reader: CreatureReader) {
    this.#game = game;
    this.#reader = reader;
    this.#keys = new Set(creatureKeys(game.schema));
    this.#musts = game.code.fields.flatMap(({ must }) => must ?? []);
  }

  /** Says what reading the creature would say. One that reading would not change stays the very same object. */
  admit(name: string, data: Creature, warnings: Diagnostic[]): Creature {
    if (this.#needsNoReading(name, data)) return data;
    const { creature, diagnostics } = this.#reader.read(data, name);
    if (!creature)
      throw new HouseruleError(diagnostics.filter(isError).map((diagnostic) => diagnose(diagnostic, name)));
    for (const diagnostic of diagnostics) warnings.push(diagnose(diagnostic, name));
    return equal(creature, data) ? data : creature;
  }

  #needsNoReading(name: string, data: Creature): boolean {
    return (
      isData(data) &&
      this.#game.code.holds(data) &&
      this.#hasMetEveryRule(data) &&
      this.#hasSoundTimers(engineState(data)) &&
      this.#hasOnlyKnownKeys(data) &&
      (this.#musts.length === 0 || this.#keepsMusts(name, data))
    );
  }

  #hasMetEveryRule({ _engine: state }: Creature): boolean {
    if (!isEngineState(state) || state.kept) return false;
    const { starters } = this.#game.schema;
    // Both are sorted, and are the same unless it has been under other rules.
    return starters.every(
      (starter, place) => state.started[place] === starter || state.started.includes(starter),
    );
  }

  /** It has every field by now, though it may only inherit them. Most keys that start with `_` are the host's own. */
  #hasOnlyKnownKeys(data: Creature): boolean {
    const keys = Object.keys(data);
    if (keys.length === this.#keys.size) return true;
    const isHosts = (key: string): boolean =>
      key.startsWith('_') && !(isData(data[key]) && isStore(key, engineState(data), this.#game.schema));
    return keys.filter((key) => this.#keys.has(key) || !isHosts(key)).length === this.#keys.size;
  }

  #hasSoundTimers({ timers }: EngineState): boolean {
    for (const { event, unit, args } of timers) {
      if (unit && this.#game.lexicon.units.get(unit)?.name !== unit) return false;
      if (!this.#argumentTest(event)(args)) return false;
    }
    return true;
  }

  #keepsMusts(name: string, data: Creature): boolean {
    const run = new Run(this.#game);
    const actor = run.add(name, data);
    try {
      for (const must of this.#musts) if (!must(run, actor)) return false;
      return true;
    } catch {
      // Reading it will say what went wrong.
      return false;
    }
  }
}
