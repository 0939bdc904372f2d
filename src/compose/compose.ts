import type { TableDeclaration } from '../../grammar/files.ts';
import type { Located } from '../load/located.ts';
import { append, lastWord, sameData, type Claim } from './claims.ts';
import { composeEvents, inStatedOrder, type ComposedEvent } from './events.ts';
import type { Finder } from './finder.ts';
import type { Lineage } from './lineage.ts';
import { keyOf, mergeValues, type MergedValue, type Section } from './merge-values.ts';
import { composeOptions, type ComposedOption } from './options.ts';
import type { Origin } from './origin.ts';
import { mergePhases, type Phase } from './phases.ts';
import type { Report } from './report.ts';
import { composeRules, type ComposedRules } from './rules.ts';
import { Slots } from './slots.ts';

export interface ComposedDerived extends MergedValue {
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
  readonly slots: Slots;
  readonly options: readonly ComposedOption[];
  readonly fields: readonly MergedValue[];
  readonly derived: readonly ComposedDerived[];
  readonly events: readonly ComposedEvent[];
  readonly tables: readonly ComposedTable[];
}

export function compose({ amendments, alone }: Lineage, finder: Finder): Composition | undefined {
  const { report, limits } = finder;
  const slots = new Slots(finder, amendments, alone);
  const origins = [...slots.origins(), ...amendments.flatMap(({ origin }) => origin ?? [])];
  if (finder.incomplete) return undefined;
  const sections = (key: 'fields' | 'derived'): Section[] =>
    origins.map((origin) => ({ origin, values: origin.root.get(key) }));
  return {
    origins,
    slots,
    options: composeOptions(origins, amendments, slots, report),
    fields: mergeValues('field', sections('fields'), report, (field) => field.private === true),
    derived: mergeValues('derived value', sections('derived'), report).map((derived) => {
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
    ...composeRules({ origins, amendments, slots, limits, report }),
  };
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
      agree: (a: ComposedTable, b: ComposedTable): boolean => sameData(a.written.value, b.written.value),
      over: `give the table \`${name}\`, with different rows`,
      settle: 'declare that table in your own ruleset',
    };
    return lastWord(rivals, dispute, report)?.value ?? [];
  });
}
