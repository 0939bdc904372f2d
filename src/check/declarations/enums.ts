import type { Name } from '../../../grammar/ast.ts';
import type { EnumerationValues } from '../../../grammar/files.ts';
import type { Span } from '../../../grammar/source.ts';
import type { Composition } from '../../compose/compose.ts';
import { namesIn } from '../../compose/declared-names.ts';
import { keyOf, type MergedValue } from '../../compose/merge-values.ts';
import { formerNames } from '../../compose/renames.ts';
import type { Report } from '../../compose/report.ts';
import type { Located } from '../../load/located.ts';
import { append } from '../../program/append.ts';
import { BUILT_IN_RECORDS } from '../../values/built-in-records.ts';
import { equal, plainName } from '../../values/data.ts';
import type { Enumeration } from '../../values/type.ts';
import { NAMED_TYPES } from '../model/type-syntax.ts';

/** A declared value, and the name that its `one_of` goes by. */
export interface Home {
  readonly value: MergedValue;
  readonly enumeration: string;
}

const BUILT_IN_TYPES = new Set([
  ...NAMED_TYPES.keys(),
  ...BUILT_IN_RECORDS.map(({ name }) => name),
  'tag',
  'type_tag',
]);

export function isBuiltInType(name: string): boolean {
  return BUILT_IN_TYPES.has(name);
}

export function refuseBuiltInType(name: string, span: Span, report: Report): boolean {
  if (isBuiltInType(name)) {
    report.error(span, 'reserved_name', `\`${name}\` is a built-in type`, { hint: 'choose another name' });
  }
  return isBuiltInType(name);
}

/** The enumerations under `enums`, and those written on the spot, each with what other files add. */
export function declareEnums(
  { origins, renames }: Composition,
  homes: readonly Home[],
  report: Report,
): Enumeration[] {
  const bases = new Map<string, Located<EnumerationValues>>();
  const additions = new Map<string, WrittenValue[]>();
  const declare = (name: string, list: Located<EnumerationValues>): void => {
    const first = bases.get(name);
    if (first === undefined) bases.set(name, list);
    else if (!equal(namesIn(first.value), namesIn(list.value))) {
      report.error(list.keySpan, 'clash', `\`${name}\` is declared twice, with different values`, {
        related: [{ span: first.keySpan, message: 'it is also declared here' }],
        hint: 'to give it more values, write `{ adds: [...] }`',
      });
    }
  };
  const add = (name: string, list: Located<EnumerationValues> | undefined): void => {
    for (const item of valuesIn(list)) append(additions, name, item);
  };
  for (const [name, entry] of origins.flatMap(({ root }) => root.get('enums')?.entries() ?? [])) {
    if (refuseBuiltInType(name, entry.keySpan, report)) continue;
    const list = Array.isArray(entry.value) ? (entry as Located<EnumerationValues>) : entry.get('one_of');
    if (list !== undefined) declare(name, list);
    else if (entry.get('adds') === undefined && !entry.damaged) {
      report.error(entry.keySpan, 'schema', `the enumeration \`${name}\` has no values`, {
        hint: "list them under `one_of`, or under `adds` to add to another file's",
      });
    }
    add(name, entry.get('adds'));
  }
  for (const { value, enumeration } of homes) {
    const list = keyOf(value.written, 'one_of');
    if (list !== undefined) declare(enumeration, list);
    const type = /\w*$/.exec(value.declaration.type ?? '')?.[0] ?? '';
    const extended = list === undefined ? (renames.find('type', type) ?? type) : enumeration;
    for (const adds of value.contributions.flatMap(({ written }) => keyOf(written, 'adds') ?? [])) {
      if (bases.has(extended) || additions.has(extended)) add(extended, adds);
      else
        report.error(
          adds.keySpan,
          'wrong_type',
          `\`${value.name}\` is not an enumeration, so nothing can be added to it`,
        );
    }
  }
  return Array.from(new Set([...bases.keys(), ...additions.keys()]), (name) => {
    const written = [...valuesIn(bases.get(name)), ...(additions.get(name) ?? [])];
    const values = distinctValues(written, report);
    const inUse = new Set(values);
    for (const { value, was } of written)
      for (const old of was) renames.declare(`type ${name}`, old, value, inUse);
    return { name, values };
  });
}

interface WrittenValue {
  readonly value: string;
  readonly span: Span;
  readonly was: readonly Name[];
}

function valuesIn(list: Located<EnumerationValues> | undefined): WrittenValue[] {
  return (list?.items() ?? []).flatMap((item) =>
    typeof item.value === 'string'
      ? { value: item.value, span: item.span, was: [] }
      : item
          .entries()
          .map(([value, more]) => ({ value, span: more.keySpan, was: formerNames(more.get('was')) })),
  );
}

/** Data ignores letter case, so two values must differ by more than that. */
function distinctValues(written: readonly WrittenValue[], report: Report): string[] {
  const byPlain = new Map<string, string>();
  for (const { value, span } of written) {
    const earlier = byPlain.get(plainName(value)) ?? value;
    if (earlier !== value)
      report.error(span, 'duplicate_name', `\`${value}\` and \`${earlier}\` differ only in letter case`);
    byPlain.set(plainName(value), earlier);
  }
  return [...byPlain.values()];
}
