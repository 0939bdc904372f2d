import type { TraceEntry } from '../program/trace.ts';

/** This much of the end of a routine that was called off is taken to show how it would go on. */
const IDLE_SHARE = 0.1;

/** The last rule is the one that went on and on. Of its events, those that did something new are kept, and one more. */
export function withoutIdling(entries: readonly TraceEntry[]): readonly TraceEntry[] {
  const rule = entries.at(-1);
  if (rule?.kind !== 'rule') return entries;
  const passes: TraceEntry[][] = [[]];
  for (const entry of rule.entries) {
    passes.at(-1)!.push(entry);
    if (entry.kind === 'event') passes.push([]);
  }
  const lastPasses = passes.slice(-Math.ceil(passes.length * IDLE_SHARE));
  const restless = new Set(changesIn(lastPasses.flat()).map(({ field }) => field));
  const seen = new Set<string>();
  const isNew = passes.map((pass) => {
    const known = seen.size;
    // A field that never settles, as when each wound closes again, is news only the first time that it changes.
    for (const { field, value } of changesIn(pass)) seen.add(restless.has(field) ? field : field + value);
    return seen.size > known;
  });
  const example = isNew.lastIndexOf(true) + 1;
  const kept = passes.filter((_, at) => isNew[at] === true || at === example);
  return entries.with(-1, { ...rule, entries: kept.flat() });
}

/** Each value that a creature's field has taken. */
function changesIn(entries: readonly TraceEntry[]): { field: string; value: string }[] {
  return entries.flatMap((entry) => {
    if ('entries' in entry) return changesIn(entry.entries);
    if (entry.kind !== 'change' || entry.creature === undefined) return [];
    return { field: JSON.stringify([entry.creature, entry.name]), value: JSON.stringify(entry.after) };
  });
}
