import type { Program, Revisions, Variable } from '../program/program.ts';
import type { Advice } from '../values/advice.ts';
import type { Index, Lexicon } from '../values/lexicon.ts';
import { zeroValue } from '../values/read.ts';
import type { Fields, Member, Type } from '../values/type.ts';
import { indexVocabulary } from '../values/vocabulary.ts';

/** What play must know of a ruleset beside its code, as plain JSON. */
export interface Schema {
  readonly index: Index;
  readonly fields: readonly FieldSchema[];
  /** Places in `fields`, in an order in which each default comes after the fields that it reads. */
  readonly fillOrder: readonly number[];
  readonly derived: readonly DerivedSchema[];
  readonly events: readonly EventSchema[];
  /** The `starter` of each rule on `created`. */
  readonly starters: readonly string[];
  /** These two are absent from a format 1 built file. */
  readonly advice?: readonly Advice[];
  readonly revisions?: Revisions;
}

/** A field or a parameter. */
export interface Input extends Member {
  /** The rules work out its default: when it is left out, or always, if given data is `laid` over the default. */
  readonly computed?: 'whole' | 'laid';
}

export interface FieldSchema extends Input {
  readonly id: string;
  /** For a private field, the creature's key that it is stored under. */
  readonly store?: string;
  /** Its `must`, as written. */
  readonly must?: string;
  readonly advisory?: true;
}

export interface DerivedSchema extends Member {
  readonly hidden: boolean;
}

export interface EventSchema {
  readonly name: string;
  readonly internal: boolean;
  readonly targets?: string;
  readonly takes: readonly Input[];
  /** The result, at its defaults. */
  readonly blank: Fields;
}

export function schemaOf(program: Program, lexicon: Lexicon): Schema {
  const { fields, derived, events, rules } = program;
  const places = new Map(fields.map(({ id }, place) => [id, place]));
  const onCreated = new Set(events.find(({ name }) => name === 'created')!.handlers.map(({ rule }) => rule));
  const renames = program.renames?.filter(({ scope }) => scope !== 'rule' && scope !== 'option');
  return {
    index: indexVocabulary({ ...program, renames }),
    revisions: program.revisions,
    advice: program.advice,
    fields: fields.map((field) => ({
      id: field.id,
      store: storeOf(field),
      must: field.must?.source,
      advisory: field.must?.advisory,
      ...inputOf(field),
    })),
    fillOrder: program.fillOrder.map((id) => places.get(id)!),
    derived: derived.map((each) => ({ hidden: each.hidden, ...inputOf(each) })),
    events: events.map(({ name, internal, targets, takes, gives }) => ({
      name,
      internal,
      ...(targets && { targets }),
      takes: takes.map(inputOf),
      blank: Object.fromEntries(
        gives
          .filter(({ hidden }) => !hidden)
          .map((give) => [give.name, give.default ?? zeroValue(give.type, lexicon) ?? null]),
      ),
    })),
    starters: [...new Set(rules.filter(({ id }) => onCreated.has(id)).map(({ starter }) => starter))].sort(),
  };
}

export function storeOf(field: Program['fields'][number]): string | undefined {
  return field.private ? `_${field.owner}` : undefined;
}

/** What it takes to read a value, with an optional value's default spelt out. */
export function inputOf({ name, type, min, max, default: given, defaultFrom }: Variable): Input {
  if (defaultFrom) return { name, type, min, max, computed: isLaidOver(type) ? 'laid' : 'whole' };
  return { name, type, min, max, default: given ?? (type.kind === 'optional' ? null : undefined) };
}

function isLaidOver(type: Type): boolean {
  return type.kind === 'optional' ? isLaidOver(type.of) : type.kind === 'map' || type.kind === 'record';
}

/** A creature's keys, in order, so that equal creatures give equal JSON. */
export function creatureKeys({ fields }: Pick<Schema, 'fields'>): string[] {
  const names = fields.filter(({ store }) => store === undefined).map(({ name }) => name);
  return [...new Set([...names, ...fields.flatMap(({ store }) => store ?? []), '_engine'])];
}
