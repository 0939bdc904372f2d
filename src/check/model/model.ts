import type { Name } from '../../../grammar/ast.ts';
import type { Candidate, Span } from '../../../grammar/source.ts';
import { splitId } from '../../compose/ids.ts';
import type { Report } from '../../compose/report.ts';
import type { Expression, Statement } from '../../program/code.ts';
import { effectsOf, type Effects } from '../../program/effects.ts';
import type { Limits } from '../../program/limits.ts';
import type { Advice } from '../../values/advice.ts';
import type { Lexicon } from '../../values/lexicon.ts';
import type { RenameScope } from '../../values/renames.ts';
import { typeName } from '../../values/type-name.ts';
import { BOOL, TEXT, type Member, type Type, type Value, type Vocabulary } from '../../values/type.ts';
import { lexiconOf } from '../../values/vocabulary.ts';
import { Declared, LookupLog } from './lookups.ts';

/** A declared value, as expressions see it. */
export interface Known extends Member {
  /** `owner.name` for an option or a private field, `holder.name` for a member of a finished program, else its name. */
  readonly id: string;
  readonly definition?: Span;
  readonly required?: boolean;
  readonly hidden?: boolean;
  /** Its file lists its id under `gives_way`. */
  readonly givesWay?: boolean;
}

export interface EventSignature {
  readonly name: string;
  readonly about?: string;
  readonly definition?: Span;
  /** The parameter that stands in place of `target`. */
  readonly targets?: string;
  readonly takes: readonly Known[];
  readonly gives: readonly Known[];
}

export interface TableSignature {
  readonly name: string;
  readonly about?: string;
  readonly definition?: Span;
  readonly roll?: string;
  readonly key: Type;
  readonly type: Type;
  readonly partial: boolean;
}

/** What is known of a function or procedure once its body has been checked. */
export interface RoutineFacts {
  readonly effects: Effects;
  /** Those that it reads, itself or through what it calls. */
  readonly options: ReadonlySet<string>;
  readonly usesTarget: boolean;
}

export interface RoutineSignature {
  readonly name: string;
  readonly about?: string;
  readonly definition: Span;
  readonly parameters: readonly Known[];
  /** Absent for a procedure. */
  readonly gives?: Type;
}

/** Checks the body if that is still to do. Gives nothing, and blames the call, if it would recurse. */
type RoutineBody = (call: Span) => RoutineFacts | undefined;

const RESULT_SUFFIX = ' result';

/** Everything that code can name. What does not follow from the vocabulary is read through `log`, for `CodeMemory`. */
export class Model {
  readonly log = new LookupLog<Model>();
  readonly lexicon: Lexicon;
  readonly enums: ReadonlyMap<string, readonly string[]>;
  readonly records: Declared<Model, readonly Known[]> = new Declared(this.log, (model) => model.records);
  readonly options: Declared<Model, Known> = new Declared(this.log, (model) => model.options);
  readonly optionValues: Declared<Model, Value> = new Declared(this.log, (model) => model.optionValues);
  readonly fields: Declared<Model, Known> = new Declared(this.log, (model) => model.fields);
  readonly derived: Declared<Model, Known> = new Declared(this.log, (model) => model.derived);
  readonly events: Declared<Model, EventSignature> = new Declared(this.log, (model) => model.events);
  /** By the id of the field that each is about. */
  readonly changeEvents: Declared<Model, EventSignature> = new Declared(
    this.log,
    (model) => model.changeEvents,
  );
  readonly tables: Declared<Model, TableSignature> = new Declared(this.log, (model) => model.tables);
  readonly routines: Declared<Model, RoutineSignature> = new Declared(this.log, (model) => model.routines);
  /** Of each routine whose body has been checked. */
  readonly routineEffects: Declared<Model, Effects> = new Declared(this.log, (model) => model.routineEffects);
  /** Only for hints. */
  advice: readonly Advice[] = [];
  private readonly bodies = new Map<string, RoutineBody>();
  private readonly revisedEnums: readonly string[];
  private readonly enumsByValue = new Map<string, Set<string>>();

  constructor(
    readonly vocabulary: Vocabulary,
    readonly limits: Limits,
  ) {
    this.lexicon = lexiconOf(vocabulary, limits);
    this.enums = new Map(vocabulary.enums.map(({ name, values }) => [name, values]));
    const scopes = new Set(vocabulary.renames?.map(({ scope }) => scope));
    this.revisedEnums = [...this.enums.keys()].filter((name) => scopes.has(`type ${name}`));
    for (const { name, members } of vocabulary.records) this.records.set(name, members.map(knownIn(name)));
    for (const { name, values } of vocabulary.enums.toSorted((a, b) => a.values.length - b.values.length)) {
      for (const value of values) {
        this.enumsByValue.set(value, (this.enumsByValue.get(value) ?? new Set<string>()).add(name));
      }
    }
  }

  addEvent(event: EventSignature): void {
    this.events.set(event.name, event);
    this.records.set(event.name + RESULT_SUFFIX, [
      ...event.gives.filter(({ hidden }) => !hidden),
      known({ name: 'refused', type: BOOL, about: 'Whether the event was refused, and so changed nothing.' }),
      known({ name: 'reason', type: { kind: 'optional', of: TEXT }, about: 'Why it was refused.' }),
    ]);
  }

  addRoutine(routine: RoutineSignature, body: RoutineBody): void {
    this.routines.set(routine.name, routine);
    this.bodies.set(routine.name, body);
  }

  factsOf(routine: string, call: Span): RoutineFacts | undefined {
    const ask = (model: Model): RoutineFacts | undefined => model.bodies.get(routine)?.(call);
    return this.log.note(ask(this), ask);
  }

  effectsOf(body: readonly Statement[], roots: readonly Expression[] = [], isDerived = false): Effects {
    return effectsOf(body, roots, { routine: (name) => this.routineEffects.get(name), isDerived });
  }

  values(enumeration: string): readonly string[] {
    return this.enums.get(enumeration) ?? [];
  }

  has(enumeration: string, value: string): boolean {
    return this.enumsByValue.get(value)?.has(enumeration) ?? false;
  }

  /** The smallest enumeration that holds all of these. */
  enumWith(values: readonly string[]): Type | undefined {
    const holders = [...(this.enumsByValue.get(values[0] ?? '') ?? [])];
    const name =
      holders.find((holder) => values.every((value) => this.has(holder, value))) ?? this.enumThatHad(values);
    return name === undefined ? undefined : { kind: 'enum', name };
  }

  /** The same, where some of them are old names. */
  private enumThatHad(values: readonly string[]): string | undefined {
    const knows = (holder: string, value: string): boolean =>
      this.has(holder, value) || this.lexicon.renamed(`type ${holder}`, value) !== undefined;
    return values.length === 0
      ? undefined
      : this.revisedEnums.find((holder) => values.every((value) => knows(holder, value)));
  }
}

export function known(member: Member): Known {
  return { id: member.name, required: member.default === undefined, ...member };
}

export function knownIn(holder: string): (member: Member) => Known {
  return (member) => ({ ...known(member), id: `${holder}.${member.name}` });
}

export function resultOf(event: string): Type {
  return { kind: 'record', name: event + RESULT_SUFFIX };
}

export function isResult(type: Type): boolean {
  return type.kind === 'record' && type.name.endsWith(RESULT_SUFFIX);
}

export function candidate(
  kind: string,
  { name, id, type, about, definition }: Omit<Candidate, 'kind' | 'type'> & { readonly type?: Type },
): Candidate {
  return { name, kind, id, type: type && typeName(type), about, definition };
}

export function candidates(kind: string, all: Iterable<Parameters<typeof candidate>[1]>): Candidate[] {
  return Array.from(all, (each) => candidate(kind, each));
}

/** The name as it is now, with a warning if that is not as it was written. */
export function current(
  scope: RenameScope | undefined,
  name: Name,
  { model, report }: { readonly model: Model; readonly report: Report },
): Name {
  const text = scope && model.lexicon.renamed(scope, name.text);
  if (text === undefined || text === name.text) return name;
  report.renamed(name.span, name.text, text);
  return { text, span: name.span };
}

/** The first of these that there is. `ids` start with the code's own, and any later one that gives way goes last. */
export function nearestOf(
  ids: readonly string[],
  find: (id: string) => Known | undefined,
): Known | undefined {
  const found = ids.flatMap((id) => find(id) ?? []);
  return found.find(({ id, givesWay }) => !givesWay || id === ids[0]) ?? found[0];
}

/** The id of the field or derived value that a name means to code with these owners, be it an old name or a new. */
export function fieldIdOf(
  { text, span }: Name,
  owners: readonly string[],
  { model, report }: { readonly model: Model; readonly report: Report },
): string {
  const ids = [...owners.map((owner) => `${owner}.${text}`), text];
  const meant = nearestOf(ids, (id) => model.fields.get(id) ?? model.derived.get(id));
  if (meant !== undefined) return meant.id;
  for (const now of ids.flatMap((each) => model.lexicon.renamed('field', each) ?? [])) {
    const { owner, name } = splitId(now);
    if (owner !== undefined && !owners.includes(owner)) continue;
    if (name !== text) report.renamed(span, text, name);
    return now;
  }
  return text;
}

/** Where the old names of a record's members are, or of a result's. */
export function membersScope(record: string): RenameScope {
  return record.endsWith(RESULT_SUFFIX)
    ? `event ${record.slice(0, -RESULT_SUFFIX.length)}`
    : `type ${record}`;
}

/** Finds a name among `all`, or says that it is not there. */
export function pick(
  kind: string,
  all: readonly Known[],
  name: Name,
  missing: string,
  { report }: { readonly report: Report },
  advice?: () => string | undefined,
): Known | undefined {
  report.search(name.span, all.length);
  const found = all.find((each) => each.name === name.text);
  if (found !== undefined) {
    report.refer(name.span, candidate(kind, found));
    return found;
  }
  const hint = advice?.();
  report.unknown(name.span, name.text, missing, candidates(kind, all), { hint });
  return undefined;
}
