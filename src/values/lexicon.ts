import { byPlainName, cached, plainName } from './data.ts';
import { ENGINE_UNITS, parseDuration, type Duration } from './duration.ts';
import { parseFilter, type Filter } from './filter.ts';
import type { Member, Unit, Vocabulary } from './type.ts';

export type ValueLimits = Readonly<
  Record<'dice' | 'die_sides' | 'integer' | 'list_length' | 'text_length' | 'nesting' | 'steps', number>
>;

/** A ruleset's names, indexed for reading and showing values. */
export class Lexicon {
  readonly limits: ValueLimits;
  /** Every tag, alias and group by its plain name, to the name that it stands for. */
  readonly tagNames: Map<string, string>;
  /** The most words in one of `tagNames`. */
  readonly longestTag: number;
  readonly groups: ReadonlyMap<string, readonly string[]>;
  /** Each unit, the engine's too, by its name, its plural and its abbreviations. */
  readonly units = new Map<string, Unit>();
  readonly filter: (text: string) => Filter = cached((text) => parseFilter(text, this));
  readonly duration: (text: string) => Duration = cached((text) => parseDuration(text, this));
  readonly #enums: ReadonlyMap<string, { values: readonly string[]; names: Map<string, string> }>;
  readonly #records: ReadonlyMap<string, readonly Member[]>;
  readonly #words: ReadonlyMap<string, string>;

  constructor({ enums, records, units, groups, aliases, words }: Vocabulary, limits: ValueLimits) {
    this.limits = limits;
    this.#enums = new Map(enums.map(({ name, values }) => [name, { values, names: byPlainName(values) }]));
    this.#records = new Map(records.map(({ name, members }) => [name, members]));
    this.#words = new Map(words.map(({ name, word }) => [name, word]));
    this.groups = new Map(groups.map(({ name, values }) => [name, values]));
    this.tagNames = byPlainName([...this.values('tag'), ...this.groups.keys()]);
    for (const { name, tag } of aliases) this.tagNames.set(plainName(name), tag);
    this.longestTag = [...this.tagNames.keys()].reduce(
      (most, name) => Math.max(most, name.split('_').length),
      1,
    );
    for (const unit of [...ENGINE_UNITS, ...units]) {
      for (const name of [unit.name, unit.plural, ...(ABBREVIATIONS.get(unit.name) ?? [])]) {
        this.units.set(plainName(name), unit).set(name, unit);
      }
    }
  }

  values(enumeration: string): readonly string[] {
    return this.#enums.get(enumeration)?.values ?? [];
  }

  /** The enumeration's value that `text` names, however it is spelt. */
  find(enumeration: string, text: string): string | undefined {
    const names = this.#enums.get(enumeration)?.names;
    const plain = plainName(text);
    const tag = isTagEnumeration(enumeration) ? this.tagNames.get(plain) : undefined;
    return names?.get(text) ?? names?.get(tag ?? plain);
  }

  members(record: string): readonly Member[] {
    return this.#records.get(record) ?? [];
  }

  /** What people call a tag, value, field or event. */
  word(name: string): string {
    return this.#words.get(name) ?? name.replaceAll('_', ' ');
  }
}

export function isTagEnumeration(name: string): boolean {
  return name === 'tag' || name === 'type_tag';
}

const ABBREVIATIONS = new Map([
  ['second', ['s', 'sec', 'secs']],
  ['minute', ['m', 'min', 'mins']],
  ['hour', ['h', 'hr', 'hrs']],
  ['day', ['d']],
]);
