import type { Expression as Syntax, Name } from '../../grammar/ast.ts';
import type { Span } from '../../grammar/source.ts';
import { adviseOnUnknown } from '../compose/catalog.ts';
import { splitId } from '../compose/ids.ts';
import { listed, named } from '../compose/report.ts';
import { sourceOf } from '../compose/rules.ts';
import type { Expression } from '../program/code.ts';
import { INT, type Type } from '../values/type.ts';
import { brief } from './convert.ts';
import { check, infer } from './expressions.ts';
import { candidate, candidates, isResult, type Known, type TableSignature } from './model.ts';
import { narrowed } from './narrowing.ts';
import type { Scope } from './scope.ts';
import {
  apply,
  constant,
  INVALID,
  isTag,
  itemOf,
  local,
  NOTHING,
  noun,
  optional,
  UNKNOWN,
  type Typed,
} from './types.ts';
import { canonicalTag } from './words.ts';

type Member = Syntax & { kind: 'member' };

export function isWord(syntax: Syntax, text: string): boolean {
  return syntax.kind === 'word' && syntax.name.text === text;
}

function isNamespace(syntax: Syntax, name: string, scope: Scope): boolean {
  return isWord(syntax, name) && scope.setting.creatures?.has(name) !== true;
}

export function inferMember(syntax: Member, scope: Scope): Typed {
  return narrowed(readMember(syntax, scope), syntax, scope);
}

function readMember({ of, name, span }: Member, scope: Scope): Typed {
  if (isNamespace(of, 'event', scope)) return readEventValue(name, of.span, scope);
  if (isNamespace(of, 'option', scope)) return readOption(name, scope.setting.owners, scope);
  const owner =
    of.kind === 'member' && isNamespace(of.of, 'option', scope) && ownerNamed(of.name.text, scope);
  if (owner) return readOption(name, [owner], scope);
  if (isNamespace(of, 'table', scope)) {
    if (findTable(name, scope) === undefined) return INVALID;
    const hint = `look a row up with \`table.${name.text}[key]\`, or \`roll table.${name.text}\``;
    scope.report.error(span, 'incomplete_name', 'a table is not a value by itself', { hint });
    return INVALID;
  }
  return throughOptional(infer(of, scope), scope, (holder) => readFrom(holder, name, of.span, scope));
}

/** Reaching into none gives none. */
function throughOptional(holder: Typed, scope: Scope, read: (holder: Typed) => Typed): Typed {
  const { code, type } = holder;
  if (type === UNKNOWN) return INVALID;
  if (type.kind !== 'optional' || type.of === NOTHING) return read(holder);
  return scope.block(() => {
    const slot = scope.temporary();
    const next = read({ code: local(slot), type: type.of });
    return { code: { op: 'chain', of: code, slot, next: next.code }, type: optional(next.type) };
  });
}

function readFrom({ code: of, type }: Typed, name: Name, holder: Span, scope: Scope): Typed {
  const { model, report } = scope;
  if (type.kind === 'creature') return readField(of, name, scope);
  if (type.kind === 'map') return readKey(of, type, name, holder, scope);
  const members = type.kind === 'record' ? model.records.get(type.name) : undefined;
  if (members === undefined) {
    const isLength = itemOf(type) !== undefined && ['length', 'size', 'count'].includes(name.text);
    const forEach = itemOf(type) && `go through its items with \`for x in ${sourceOf(holder)}\``;
    report.error(
      name.span,
      'wrong_type',
      `${brief(holder)} is ${noun(type)}, which has no \`.${name.text}\``,
      {
        hint: isLength ? `write \`count(${sourceOf(holder)})\`` : forEach,
      },
    );
    return INVALID;
  }
  const kind = isResult(type) ? 'result' : 'member';
  const member = pick(kind, members, name, `${noun(type)} has no \`${name.text}\``, scope);
  if (member === undefined) return INVALID;
  const isSometimesAbsent = isResult(type) && member.name === 'reason';
  const code: Expression = isSometimesAbsent
    ? apply('entry', of, constant(member.name))
    : { op: 'member', of, name: member.name };
  return { code, type: member.type };
}

function readKey(
  of: Expression,
  type: Type & { kind: 'map' },
  name: Name,
  holder: Span,
  scope: Scope,
): Typed {
  if (type.key.kind !== 'enum')
    return { code: apply('entry', of, constant(name.text)), type: optional(type.of) };
  const key = isTag(type.key) ? canonicalTag(name.text, scope) : name.text;
  if (scope.model.has(type.key.name, key)) return { code: { op: 'member', of, name: key }, type: type.of };
  const keys = named('key', scope.model.values(type.key.name));
  const fix = `${sourceOf(holder)}[${key}]`;
  const advice = scope.find(key) && { hint: `to look up the value of a local, write \`${fix}\`` };
  scope.report.unknown(name.span, key, `${brief(holder)} has no \`${key}\``, keys, advice);
  return INVALID;
}

/** Finds a name among `all`, or says that it is not there. */
export function pick(
  kind: string,
  all: readonly Known[],
  name: Name,
  missing: string,
  scope: Scope,
  advice?: () => string | undefined,
): Known | undefined {
  const found = all.find((each) => each.name === name.text);
  if (found !== undefined) {
    scope.report.refer(name.span, candidate(kind, found));
    return found;
  }
  const hint = advice?.();
  scope.report.unknown(name.span, name.text, missing, candidates(kind, all), { hint });
  return undefined;
}

function readField(of: Expression, name: Name, scope: Scope): Typed {
  const { model, report, setting } = scope;
  const { text, span } = name;
  const ids = [...setting.owners.map((owner) => `${owner}.${text}`), text];
  const field = ids.map((id) => model.fields.get(id)).find((each) => each !== undefined);
  if (field !== undefined) {
    report.refer(span, candidate('field', field));
    return { code: { op: 'field', of, id: field.id }, type: field.type };
  }
  const derived = model.derived.get(text);
  if (derived !== undefined) {
    report.refer(span, candidate('derived value', derived));
    return { code: { op: 'derived', of, name: text }, type: derived.type };
  }
  const fields = [...model.fields.values()];
  const isVisible = ({ id, name: own }: Known): boolean =>
    id === own || setting.owners.includes(splitId(id).owner ?? '');
  const hidden = fields.find((each) => each.name === text);
  const hint = hidden
    ? `it is private to \`${splitId(hidden.id).owner}\``
    : adviseOnUnknown({ kind: 'field', name: text });
  const offered = [
    ...candidates('field', fields.filter(isVisible)),
    ...candidates('derived value', model.derived.values()),
  ];
  report.unknown(span, text, `creatures have no field \`${text}\``, offered, { hint });
  return INVALID;
}

function readEventValue(name: Name, span: Span, scope: Scope): Typed {
  const { event, what, creatures } = scope.setting;
  if (event === undefined) {
    const hint =
      creatures === undefined
        ? /^a (function|procedure)/.test(what) && 'pass what it needs as a parameter'
        : "the last event's results are in `result`";
    scope.report.error(span, 'not_allowed_here', `${what} has no \`event\``, { hint: hint || undefined });
    return INVALID;
  }
  if (event.values === UNKNOWN_VALUES) return INVALID;
  const advice = (): string | undefined =>
    name.text === 'target'
      ? "the event's creature is just `target`"
      : adviseOnUnknown({ kind: 'parameter', name: name.text, event: event.name });
  const value = pick(
    'event value',
    event.values,
    name,
    `the \`${event.name}\` event has no \`${name.text}\``,
    scope,
    advice,
  );
  return value === undefined ? INVALID : { code: { op: 'event', name: value.name }, type: value.type };
}

/** The values of an event that was itself unknown. Whatever is asked of it has been reported already. */
export const UNKNOWN_VALUES: readonly Known[] = [];

/** The owner that `option.WORD.x` means, unless `WORD` is an option in sight. A hyphen is written `_`. */
function ownerNamed(word: string, { model, setting }: Scope): string | undefined {
  if (setting.owners.some((owner) => model.options.has(`${owner}.${word}`))) return undefined;
  const owners = Array.from(model.options.keys(), (id) => splitId(id).owner);
  return owners.find((owner) => owner?.replaceAll(/[-.]/g, '_') === word);
}

function readOption(name: Name, owners: readonly string[], scope: Scope): Typed {
  const { model, report } = scope;
  const option = owners
    .map((owner) => model.options.get(`${owner}.${name.text}`))
    .find((each) => each !== undefined);
  if (option !== undefined) {
    report.refer(name.span, candidate('option', option));
    scope.options.add(option.id);
    return { code: { op: 'option', id: option.id }, type: option.type };
  }
  const all = [...model.options.values()];
  const inSight = all.filter(({ id }) => owners.includes(splitId(id).owner ?? ''));
  const elsewhere = all.filter((each) => each.name === name.text).map(({ id }) => id.replace('-', '_'));
  const slots = owners === scope.setting.owners ? new Set(all.map(({ id }) => splitId(id).owner ?? '')) : [];
  report.unknown(
    name.span,
    name.text,
    owners[0] === undefined
      ? `\`${name.text}\` is not a slot with options`
      : `\`${owners[0]}\` has no option \`${name.text}\``,
    [...candidates('option', inSight), ...named('slot', slots)],
    elsewhere.length > 0
      ? {
          hint: `did you mean ${listed(
            elsewhere.map((id) => `option.${id}`),
            'or',
          )}?`,
        }
      : undefined,
  );
  return INVALID;
}

/** The name in `table.NAME`, if that is what this is. */
export function tableNameOf(syntax: Syntax, scope: Scope): Name | undefined {
  return syntax.kind === 'member' && isNamespace(syntax.of, 'table', scope) ? syntax.name : undefined;
}

export function findTable({ text, span }: Name, { model, report }: Scope): TableSignature | undefined {
  const table = model.tables.get(text);
  if (table === undefined)
    report.unknown(span, text, `there is no table \`${text}\``, candidates('table', model.tables.values()));
  else report.refer(span, candidate('table', table));
  return table;
}

export function rowOf({ name, type, partial }: TableSignature, key: Expression): Typed {
  return { code: { op: 'row', table: name, key }, type: partial ? optional(type) : type };
}

export function inferIndex({ of, index }: Syntax & { kind: 'index' }, scope: Scope): Typed {
  const tableName = tableNameOf(of, scope);
  if (tableName !== undefined) {
    const table = findTable(tableName, scope);
    return table === undefined
      ? INVALID
      : rowOf(table, check(index, table.key, `the table \`${table.name}\``, scope));
  }
  return throughOptional(infer(of, scope), scope, ({ code, type }) => {
    if (type.kind === 'map') {
      const entry = apply('entry', code, check(index, type.key, brief(of.span), scope));
      return { code: entry, type: type.key.kind === 'enum' ? type.of : optional(type.of) };
    }
    const item = itemOf(type);
    if (item === undefined) {
      scope.report.error(
        of.span,
        'wrong_type',
        `${brief(of.span)} is ${noun(type)}, which has nothing to look up`,
      );
      return INVALID;
    }
    if (index.kind === 'number' && index.value === 0) {
      scope.report.error(index.span, 'bad_position', 'lists count from 1', {
        hint: 'the first item is `[1]`',
        fix: '1',
      });
    }
    return {
      code: apply('item', code, check(index, INT, 'a position in a list', scope)),
      type: optional(item),
    };
  });
}
