import { cached, matchName, plainName } from './data.ts';
import { USUAL_EXPLOSIONS } from './dice-modifiers.ts';
import { holdDice, parseDice, type Dice, type HeldDice } from './dice.ts';
import { parseDuration, type Duration } from './duration.ts';
import { parseFilter, type Filter } from './filter.ts';
import type { UnplacedDiagnostic } from './fail.ts';
import type { Rename, RenameScope } from './renames.ts';
import { type Translation, Translator } from './translation.ts';
import type { Member, Unit } from './type.ts';

export type ValueLimits = Readonly<
  Record<'dice' | 'die_sides' | 'integer' | 'list_length' | 'text_length' | 'nesting' | 'steps', number>
>;

type Entries<T> = readonly (readonly [string, T])[];

/** A vocabulary as look-up tables, in plain JSON. */
export interface Index {
  readonly enums: Entries<readonly string[]>;
  readonly records: Entries<readonly Member[]>;
  readonly words: Entries<string>;
  readonly groups: Entries<readonly string[]>;
  /** Every tag, alias and group by its plain name, to the name that it stands for. */
  readonly tags: Entries<string>;
  /** The most words in one of `tags`. */
  readonly longest: number;
  /** Each unit, the engine's too, by its name, its plural and its abbreviations. */
  readonly units: Entries<Unit>;
  readonly explosions?: number;
  readonly renames?: readonly Rename[];
  readonly translation?: Translation;
}

/** Improves a diagnostic, where there is room for the code that does so. */
export type Advise = (diagnostic: UnplacedDiagnostic) => UnplacedDiagnostic;

/** A ruleset's names, for reading and showing values. */
export class Lexicon {
  readonly limits: ValueLimits;
  readonly advise: Advise;
  readonly tagNames: ReadonlyMap<string, string>;
  readonly longest: number;
  readonly groups: ReadonlyMap<string, readonly string[]>;
  readonly units: ReadonlyMap<string, Unit>;
  /** How often one die may explode. */
  readonly explosions: number;
  readonly translator: Translator | undefined;
  /** Without its translation. A text that rules can read is made with this, so that a translation changes no result. */
  readonly original: Lexicon;
  readonly filter: (text: string) => Filter = cached((text) => parseFilter(text, this));
  readonly duration: (text: string) => Duration = cached((text) => parseDuration(text, this));
  /** One die with so many sides. Picking by lot asks for the same few again and again. */
  readonly die: (sides: number) => HeldDice = cached((sides: number) =>
    holdDice({ terms: [{ sign: 1, count: 1, sides }], constant: 0 }, this.limits),
  );
  readonly #dice = cached((text) => parseDice(text, this.explosions)!);
  readonly #enums: ReadonlyMap<string, readonly string[]>;
  readonly #records: ReadonlyMap<string, readonly Member[]>;
  readonly #words: ReadonlyMap<string, string>;
  readonly #renames: ReadonlyMap<string, string>;

  constructor(index: Index, limits: ValueLimits, advise: Advise = (diagnostic) => diagnostic) {
    this.limits = limits;
    this.advise = advise;
    this.longest = index.longest;
    this.tagNames = new Map(index.tags);
    this.groups = new Map(index.groups);
    this.units = new Map(index.units);
    this.explosions = index.explosions ?? USUAL_EXPLOSIONS;
    this.translator = index.translation && new Translator(index.translation);
    this.original = index.translation
      ? new Lexicon({ ...index, translation: undefined }, limits, advise)
      : this;
    this.#enums = new Map(index.enums);
    this.#records = new Map(index.records);
    this.#words = new Map(index.words);
    this.#renames = new Map(
      index.renames?.map(({ scope, was, name }) => [`${scope} ${plainName(was)}`, name]),
    );
  }

  dice(held: HeldDice): Dice {
    return typeof held === 'number' ? { terms: [], constant: held } : this.#dice(held);
  }

  values(enumeration: string): readonly string[] {
    return this.#enums.get(enumeration) ?? [];
  }

  /** The enumeration's value that `text` names, however it is spelt. */
  find(enumeration: string, text: string): string | undefined {
    const tag = isTagEnumeration(enumeration) && this.tagNames.get(plainName(text));
    return matchName(this.values(enumeration), tag || text);
  }

  members(record: string): readonly Member[] {
    return this.#records.get(record) ?? [];
  }

  /** What something is called now, if `was` is an old name. */
  renamed(scope: RenameScope, was: string): string | undefined {
    return this.#renames.size > 0 ? this.#renames.get(`${scope} ${plainName(was)}`) : undefined;
  }

  /** What people call a tag, value, field or event. A translation may have a word for each `type` that has the name. */
  word(name: string, type?: string): string {
    const words = this.translator?.words;
    return (
      words?.get(`${type}.${name}`) ?? words?.get(name) ?? this.#words.get(name) ?? name.replaceAll('_', ' ')
    );
  }

  /** A text or a duration that is held as a value, as people read it. */
  text(held: string): string {
    return this.translator?.text(held) ?? held;
  }
}

export function isTagEnumeration(name: string): boolean {
  return name === 'tag' || name === 'type_tag';
}
