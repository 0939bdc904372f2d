import type { Option, Program, Rule, Source, Table } from './program.ts';

/** Something added (no `before`), removed (no `after`) or changed. */
export interface Difference<T> {
  readonly id: string;
  readonly before?: T;
  readonly after?: T;
}

interface ProgramDiff {
  /** The module in each slot. */
  readonly slots: readonly Difference<Source>[];
  readonly options: readonly Difference<Option>[];
  /** By their text: a rule is not listed merely because one of its options changed. */
  readonly rules: readonly Difference<Rule>[];
  readonly tables: readonly Difference<Table>[];
}

/** What `after` does differently, in its order, and then what it lacks. */
export function diffPrograms(before: Program, after: Program): ProgramDiff {
  function differences<T>(
    itemsOf: (program: Program) => readonly T[],
    idOf: (item: T) => string,
    essenceOf: (item: T) => unknown,
  ): Difference<T>[] {
    const index = (program: Program): Map<string, T> =>
      new Map(itemsOf(program).map((item) => [idOf(item), item]));
    const essence = (item: T | undefined): string | undefined => item && JSON.stringify(essenceOf(item));
    const [was, is] = [index(before), index(after)];
    return [...new Set([...is.keys(), ...was.keys()])]
      .map((id) => ({ id, before: was.get(id), after: is.get(id) }))
      .filter((pair) => essence(pair.before) !== essence(pair.after));
  }

  return {
    slots: differences(
      (program) => program.sources.filter((source) => source.kind === 'module'),
      (source) => source.owner,
      (source) => source.name,
    ),
    options: differences(
      (program) => program.options,
      (option) => option.id,
      (option) => option.value,
    ),
    rules: differences(
      (program) => program.rules,
      (rule) => rule.id,
      (rule) => rule.source,
    ),
    tables: differences(
      (program) => program.tables,
      (table) => table.name,
      (table) => [table.roll, table.rows],
    ),
  };
}
