import type { Definition } from '../../grammar/ast.ts';
import type {
  EnumerationValues,
  PhaseDeclarations,
  ValueDeclaration,
  ValueDeclarations,
} from '../../grammar/files.ts';
import type { AnyFile } from './origin.ts';

/** Two names can be taken for each other only within one space. */
type Space = 'bare word' | 'declaration' | 'file';

export interface DeclaredName {
  readonly space: Space;
  /** What belongs to an event, a record or a derived value has that name in front: `damage.critical`. */
  readonly name: string;
}

const declared = new WeakMap<AnyFile, readonly DeclaredName[]>();

/** Every name that a file brings into a ruleset, but for options, rules and private fields, which their owner keeps. */
export function namesDeclaredIn(file: AnyFile, definitions: readonly Definition[]): readonly DeclaredName[] {
  if (!declared.has(file)) declared.set(file, findNames(file, definitions));
  return declared.get(file)!;
}

function findNames(file: AnyFile, definitions: readonly Definition[]): DeclaredName[] {
  const { enums = {}, records = {}, tables = {}, options = {}, fields = {}, derived = {} } = file;
  const events = Object.entries(file.events ?? {});
  const members = [...Object.values(records), ...Object.values(tables).map(({ columns }) => columns ?? {})];
  const eventValues = events.flatMap(([, event]) => [event?.takes ?? {}, event?.gives ?? {}]);
  const values = [options, fields, derived, ...members, ...eventValues].flatMap(longForms);

  const spaces: Record<Space, string[]> = {
    'bare word': [
      ...tagsAndUnitsOf(file),
      ...Object.keys(enums),
      ...Object.values(enums).flatMap((each) =>
        namesIn(Array.isArray(each) ? each : [...(each.one_of ?? []), ...(each.adds ?? [])]),
      ),
      ...values.flatMap(({ one_of: own = [], adds = [] }) => namesIn(own.concat(adds))),
    ],
    declaration: [
      ...Object.keys({ ...enums, ...records, ...tables, ...derived, ...file.events }),
      ...Object.entries(fields).flatMap(([name, field]) => (isPrivate(field) ? [] : name)),
      ...Object.entries(records).flatMap(([name, record]) => within(name, Object.keys(record))),
      ...definitions.filter(({ kind }) => kind !== 'rule').map(({ name }) => name.text),
      ...events.flatMap(([name, event]) =>
        within(name, [...Object.keys({ ...event?.takes, ...event?.gives }), ...namesIn(event?.phases)]),
      ),
      ...Object.entries(derived).flatMap(([name, { phases }]) => within(name, namesIn(phases))),
    ],
    file: [file.slot ?? file.common ?? file.variant ?? file.name ?? []].flat(),
  };
  // Data ignores letter case, so `Precision` is a namesake of `precision`.
  return Object.entries(spaces).flatMap(([space, names]) =>
    names.map((name) => ({ space: space as Space, name: name.toLowerCase() })),
  );
}

/** The words that can follow a number. */
export function tagsAndUnitsOf({ tags: written = {}, units = {} }: AnyFile): string[] {
  const tags = Array.isArray(written) ? { types: written } : written;
  return [
    ...(tags.types ?? []),
    ...(tags.traits ?? []),
    ...Object.keys({ ...tags.groups, ...tags.aliases }),
    ...Object.entries(units).flatMap(([name, { plural = `${name}s` }]) => [name, plural]),
  ];
}

function isPrivate(field: string | ValueDeclaration): boolean {
  return typeof field !== 'string' && field.private === true;
}

function longForms(values: ValueDeclarations): ValueDeclaration[] {
  return Object.values(values).filter((value) => typeof value !== 'string');
}

/** The names in a list whose items may be maps that say more of them. */
export function namesIn(list: PhaseDeclarations | EnumerationValues = []): string[] {
  return [list].flat().flatMap((item) => (typeof item === 'string' ? item : Object.keys(item)));
}

function within(owner: string, names: readonly string[]): string[] {
  return names.map((name) => `${owner}.${name}`);
}
