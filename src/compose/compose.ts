import type { TableDeclaration } from '../../grammar/files.ts';
import type { Located } from '../load/located.ts';
import { append } from '../program/append.ts';
import { equal } from '../values/data.ts';
import { lastWord, type Claim } from './claims.ts';
import { composeEvents, inStatedOrder, type ComposedEvent } from './events.ts';
import type { Finder } from './finder.ts';
import { giveWay } from './give-way.ts';
import type { Lineage } from './lineage.ts';
import { keyOf, mergeValues, reportClash, type MergedValue, type Section } from './merge-values.ts';
import { type ComposedField, withLastMust } from './musts.ts';
import { followRenames } from './old-names.ts';
import { composeOptions, type ComposedOption } from './options.ts';
import type { Amendment, Origin } from './origin.ts';
import { mergePhases, type Phase } from './phases.ts';
import { gatherRenames, type Renames } from './renames.ts';
import type { Report } from './report.ts';
import { composeRules, definitionsOf, mindOwnUntil, type ComposedRules } from './rules.ts';
import { Slots } from './slots.ts';

interface ComposedDerived extends MergedValue {
  readonly phases: readonly Phase[];
}

export interface ComposedTable {
  readonly name: string;
  readonly origin: Origin;
  readonly written: Located<TableDeclaration>;
}

/** One ruleset's worth of declarations and rules. Nothing in it has been given a type yet. */
export interface Composition extends ComposedRules {
  /** Common files, modules, then each ruleset and variant after its base. */
  readonly origins: readonly Origin[];
  readonly amendments: readonly Amendment[];
  readonly slots: Slots;
  readonly renames: Renames;
  readonly options: readonly ComposedOption[];
  readonly fields: readonly ComposedField[];
  readonly derived: readonly ComposedDerived[];
  readonly events: readonly ComposedEvent[];
  readonly tables: readonly ComposedTable[];
}

export function compose({ amendments: asWritten, alone }: Lineage, finder: Finder): Composition | undefined {
  const { report } = finder;
  const slots = new Slots(finder, asWritten, alone);
  const origins = [...slots.origins(), ...asWritten.flatMap(({ origin }) => origin ?? [])];
  mindOwnUntil(origins, finder);
  if (finder.incomplete) {
    // Names cannot be checked with a file missing, but syntax can.
    for (const origin of origins) definitionsOf(origin, finder);
    return undefined;
  }
  giveWay(origins, finder);
  const renames = gatherRenames(origins, slots, finder);
  const amendments = renames.size === 0 ? asWritten : followRenames(origins, asWritten, renames, report);
  const sections = (key: 'fields' | 'derived'): Section[] =>
    origins.map((origin) => ({ origin, values: origin.root.get(key) }));
  const fields = mergeValues('field', sections('fields'), report, (field) => field.private === true);
  const derivedValues = mergeValues('derived value', sections('derived'), report);
  const shadowed = namesakes([...fields, ...derivedValues], report);
  return {
    origins,
    amendments,
    slots,
    renames,
    options: composeOptions(origins, amendments, slots, report),
    fields: fields.filter((field) => !shadowed.has(field)).map((field) => withLastMust(field, report)),
    derived: derivedValues
      .filter((derived) => !shadowed.has(derived))
      .map((derived) => {
        const lists = derived.contributions.map(({ origin, written }) => ({
          origin,
          phases: keyOf(written, 'phases'),
        }));
        return {
          ...derived,
          phases: mergePhases(derived.name, inStatedOrder(derived.name, lists, origins), report),
        };
      }),
    events: composeEvents(origins, report),
    tables: composeTables(origins, report),
    ...composeRules({ origins, amendments, slots, renames, finder }),
  };
}

/** Where a field and a derived value share a name, the later file is blamed, and the earlier one stands. */
function namesakes(values: readonly MergedValue[], report: Report): Set<MergedValue> {
  const firsts = new Map<string, MergedValue>();
  const later = new Set<MergedValue>();
  for (const value of values.toSorted((a, b) => a.origin.layer - b.origin.layer)) {
    const first = firsts.get(value.id) ?? value;
    firsts.set(value.id, first);
    if (first === value) continue;
    later.add(value);
    reportClash(
      `\`${value.id}\` is both a field and a derived value`,
      first,
      value,
      report,
      'rename one of them',
    );
  }
  return later;
}

function composeTables(origins: readonly Origin[], report: Report): ComposedTable[] {
  const claims = new Map<string, Claim<ComposedTable>[]>();
  for (const origin of origins) {
    for (const [name, written] of origin.root.get('tables')?.entries() ?? []) {
      const value = { name, origin, written };
      append(claims, name, { value, layer: origin.layer, by: origin.owner, span: written.keySpan });
    }
  }
  return [...claims].flatMap(([name, rivals]) => {
    const dispute = {
      agree: (a: ComposedTable, b: ComposedTable): boolean => equal(a.written.value, b.written.value),
      over: `give the table \`${name}\`, with different rows`,
      settle: 'declare that table in your own ruleset',
    };
    return lastWord(rivals, dispute, report)?.value ?? [];
  });
}
