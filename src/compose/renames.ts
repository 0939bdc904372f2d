import type { Name, Rule } from '../../grammar/ast.ts';
import type { FormerNames, ValueDeclarations } from '../../grammar/files.ts';
import type { Span } from '../../grammar/source.ts';
import type { Located } from '../load/located.ts';
import type { Rename, RenameScope } from '../values/renames.ts';
import type { Finder } from './finder.ts';
import { splitId } from './ids.ts';
import { keyOf } from './merge-values.ts';
import type { Origin } from './origin.ts';
import { plainPhases, spotsIn } from './phases.ts';
import type { Report } from './report.ts';
import { definitionsOf } from './rules.ts';
import type { Slots } from './slots.ts';

export function formerNames(was: Located<FormerNames> | undefined): Name[] {
  const items = was === undefined ? [] : Array.isArray(was.value) ? was.items() : [was];
  return items.map((item) => ({ text: item.snippet().text, span: item.span }));
}

/** An option, a rule or a field, under the id that it has now. */
interface Owned {
  readonly origin: Origin;
  readonly name: string;
  readonly was: readonly Name[];
}

/** Every old name that a ruleset's files own up to with `was`, and what each is called now. */
export class Renames {
  private readonly byOldName = new Map<string, Rename>();

  constructor(private readonly report: Report) {}

  get size(): number {
    return this.byOldName.size;
  }

  list(): Rename[] {
    return [...this.byOldName.values()];
  }

  find(scope: RenameScope, was: string): string | undefined {
    return this.byOldName.get(`${scope} ${was}`)?.name;
  }

  /** The name as it is now, with a warning if that is not as it was written. */
  follow(scope: RenameScope, written: string, span: Span): string {
    const name = this.find(scope, written);
    if (name !== undefined) this.report.renamed(span, written, name);
    return name ?? written;
  }

  /** An old name that follows from others, as a rule's old id does from its file's old name. The first stands. */
  imply(scope: RenameScope, was: string, name: string): void {
    if (was !== name && this.find(scope, was) === undefined)
      this.byOldName.set(`${scope} ${was}`, { scope, was, name });
  }

  /** One `was`. `inUse` has the names of its neighbors. */
  declare(scope: RenameScope, was: Name, name: string, inUse: Pick<ReadonlySet<string>, 'has'>): void {
    const rival = this.find(scope, was.text) ?? name;
    if (inUse.has(was.text)) {
      this.report.error(was.span, 'clash', `\`${was.text}\` is still in use, so it cannot be an old name`, {
        hint: 'what was saved under it could be either: give each a name that it never had',
      });
    } else if (rival !== name) {
      const message = `\`${was.text}\` cannot be the old name of both \`${rival}\` and \`${name}\``;
      this.report.error(was.span, 'clash', message, { hint: 'keep it for one of them' });
    } else this.imply(scope, was.text, name);
  }
}

/** All but enumerations' values, which have to wait until the enumerations are known. */
export function gatherRenames(origins: readonly Origin[], slots: Slots, finder: Finder): Renames {
  const renames = new Renames(finder.report);
  const owners = new Set(origins.map(({ owner }) => owner));
  for (const origin of origins) {
    gatherOwner(origin, owners, renames);
    gatherDeclarations(origin, renames);
  }
  for (const [was, slot] of slots.formerSlots()) if (!owners.has(was)) renames.imply('owner', was, slot);
  const rulesOf = (origin: Origin): Owned[] =>
    definitionsOf(origin, finder)
      .filter((definition): definition is Rule => definition.kind === 'rule')
      .map(({ name, was = [] }) => ({ origin, name: name.text, was }));
  const optionsOf = (origin: Origin): Owned[] => valuesIn(origin, origin.root.get('options'));
  gatherIds('rule', origins.flatMap(rulesOf), renames, finder.report);
  gatherIds('option', origins.flatMap(optionsOf), renames, finder.report);
  gatherFields(origins, renames, finder.report);
  return renames;
}

function formerOwners({ root }: Origin): string[] {
  return formerNames(root.get('was')).map(({ text }) => text);
}

/** A module's `was` may be its slot's old name, its own, or that of the ruleset which it was split from. */
function gatherOwner(origin: Origin, owners: ReadonlySet<string>, renames: Renames): void {
  const { kind, owner, name } = origin;
  const starter = kind === 'module' ? `${owner}/${name}` : owner;
  for (const was of formerOwners(origin)) {
    if (!owners.has(was)) renames.imply('owner', was, owner);
    const asModule = kind === 'module' ? [`${was}/${name}`, `${owner}/${was}`] : [];
    const withOthers = formerOwners(origin).map((module) => `${was}/${module}`);
    // Several files may come of one, so each starter has a scope of its own.
    for (const old of [was, ...asModule, ...withOthers]) renames.imply(`starter ${starter}`, old, starter);
  }
}

function valuesIn(origin: Origin, values: Located<ValueDeclarations> | undefined): Owned[] {
  return (values?.entries() ?? []).map(([name, written]) => ({
    origin,
    name,
    was: formerNames(keyOf(written, 'was')),
  }));
}

function withFormerNames([name, declared]: readonly [string, Located<unknown>]): Omit<Owned, 'origin'> {
  return { name, was: formerNames(declared.get('was') as Located<FormerNames> | undefined) };
}

function declareAll(scope: RenameScope, all: readonly Omit<Owned, 'origin'>[], renames: Renames): void {
  const inUse = new Set(all.map(({ name }) => name));
  for (const { name, was } of all) for (const old of was) renames.declare(scope, old, name, inUse);
}

function gatherDeclarations(origin: Origin, renames: Renames): void {
  const { root } = origin;
  const events = root.get('events')?.entries() ?? [];
  const tables = root.get('tables')?.entries() ?? [];
  declareAll('event', events.map(withFormerNames), renames);
  declareAll('type', (root.get('enums')?.entries() ?? []).map(withFormerNames), renames);
  declareAll('table', tables.map(withFormerNames), renames);
  for (const [name, phases] of [
    ...events.map(([holder, event]) => [holder, event.get('phases')] as const),
    ...(root.get('derived')?.entries() ?? []).map(
      ([holder, value]) => [holder, keyOf(value, 'phases')] as const,
    ),
  ]) {
    const plain = plainPhases(phases).map((phase) => ({ name: phase.name, was: [] }));
    declareAll(`phase ${name}`, [...plain, ...spotsIn(phases).map(withFormerNames)], renames);
  }
  for (const [name, event] of events) {
    const values = [event.get('takes'), event.get('gives')].flatMap((each) => valuesIn(origin, each));
    declareAll(`event ${name}`, values, renames);
  }
  for (const [name, members] of root.get('records')?.entries() ?? [])
    declareAll(`type ${name}`, valuesIn(origin, members), renames);
  for (const [name, table] of tables) {
    declareAll(`type ${name}_row`, valuesIn(origin, table.get('columns')), renames);
    for (const { text } of formerNames(table.get('was'))) {
      renames.imply('type', `${text}_row`, `${name}_row`);
      // As a section holds it.
      renames.imply('table', `table.${text}`, `table.${name}`);
    }
  }
}

function idOf({ origin, name }: Owned): string {
  return `${origin.owner}.${name}`;
}

/** Each old name under each old owner. An old name may also be written alone, if nothing has it now. */
function gatherIds(scope: RenameScope, all: readonly Owned[], renames: Renames, report: Report): void {
  const ids = new Set(all.map(idOf));
  for (const owned of all) {
    const { origin, name, was } = owned;
    for (const { text, span } of was)
      renames.declare(scope, { text: `${origin.owner}.${text}`, span }, idOf(owned), ids);
    for (const owner of formerOwners(origin)) {
      report.spend(origin.root.span, was.length + 1);
      for (const id of [name, ...was.map(({ text }) => text)].map((each) => `${owner}.${each}`))
        if (!ids.has(id)) renames.imply(scope, id, idOf(owned));
    }
  }
  if (scope === 'field') return;
  const names = new Set(all.map(({ name }) => name));
  for (const { name, was } of all)
    for (const { text } of was) if (!names.has(text)) renames.imply(scope, text, name);
}

/** `was` also moves a field from public to private, or back. */
function gatherFields(origins: readonly Origin[], renames: Renames, report: Report): void {
  const [open, hidden] = [[] as Owned[], [] as Owned[]];
  for (const origin of origins) {
    const fields = origin.root.get('fields');
    const own = [...valuesIn(origin, fields), ...valuesIn(origin, origin.root.get('derived'))];
    const isPrivate = ({ name }: Owned): boolean => fields?.get(name)?.get('private')?.value === true;
    const shared = own.filter((field) => !isPrivate(field));
    open.push(...shared);
    hidden.push(...own.filter(isPrivate));
    declareAll('field', shared.map(withoutOwnName), renames);
  }
  gatherIds('field', hidden.map(withoutOwnName), renames, report);
  const ids = new Set([...open.map(({ name }) => name), ...hidden.map(idOf)]);
  const move = (was: string, id: string): void => {
    if (!ids.has(was)) renames.imply('field', was, id);
  };
  for (const field of hidden) for (const { text } of field.was) move(text, idOf(field));
  for (const { origin, name, was } of open) {
    const owners = [origin.owner, ...formerOwners(origin)];
    report.spend(origin.root.span, (owners.length * was.length) / 8);
    for (const owner of owners) for (const { text } of was) move(`${owner}.${text}`, name);
  }
}

function withoutOwnName(field: Owned): Owned {
  return { ...field, was: field.was.filter(({ text }) => text !== field.name) };
}

/** What `retired` lists. A name alone may be one of the file's private fields, so it stands for those ids too. */
export function retiredIn(origins: readonly Origin[]): string[] {
  return origins.flatMap((origin) => {
    const owners = [origin.owner, ...formerOwners(origin)];
    return (origin.root.value.retired ?? []).flatMap((id) =>
      splitId(id).owner === undefined ? [id, ...owners.map((owner) => `${owner}.${id}`)] : id,
    );
  });
}
