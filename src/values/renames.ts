import type { DataDiagnostic } from './diagnostic.ts';
import { quote } from './fail.ts';

/**
 * The names among which one was changed. Fields, options and rules go by their ids, and derived values count as fields.
 * `event NAME` holds an event's parameters and results, and `type NAME` a record's members or an enumeration's values.
 * `phase NAME` holds the phases of an event or a derived value.
 * `starter NAME` holds the entries of a creature's `started` that count as that one.
 */
export type RenameScope =
  | 'owner'
  | 'field'
  | 'event'
  | 'option'
  | 'rule'
  | 'table'
  | 'type'
  | `${'event' | 'phase' | 'type' | 'starter'} ${string}`;

export interface Rename {
  readonly scope: RenameScope;
  readonly was: string;
  readonly name: string;
}

/** What to tell someone who wrote the old name. */
export function renamed(was: string, name: string): Omit<DataDiagnostic, 'path'> {
  const message = `${quote(was)} is now called ${quote(name)}`;
  return { severity: 'warning', code: 'renamed', message, was, fix: name };
}
