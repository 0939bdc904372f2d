/**
 * Splits a line of defenses into entries, each some damage types with the conditions and the number that they share.
 *
 *   line  = entry { separator entry }
 *   entry = [ number [ "/" bypass ] ] [ condition ] [ type { join type } ] { condition | number }
 */
import { type Condition, readBypass, readCondition } from './conditions.ts';
import { Cursor } from './cursor.ts';
import { JOINS, WEAPON_TYPES } from './tokens.ts';

export interface Entry {
  /** As it was written. */
  readonly text: string;
  /** Tags and groups. With none, the conditions alone say what is covered. */
  readonly types: readonly string[];
  readonly conditions: readonly Condition[];
  readonly amount?: number;
  /** Qualifiers that mean nothing to the grammar. */
  readonly unread: readonly string[];
  /** Words in the list of types that name none. */
  readonly strangers: readonly string[];
  /** The words could be grouped in another way too. */
  readonly ambiguous: boolean;
}

interface Item {
  /** Absent for a word that names no type. */
  readonly tag?: string;
  readonly word: string;
  /** What stands between it and the item before. */
  readonly join: 'none' | 'comma' | 'word';
}

/** What stands before or after a list of types. */
interface Qualifiers {
  conditions: Condition[];
  unread: string[];
  amount?: number;
}

export function readEntries(text: string): Entry[] {
  const cursor = new Cursor(text);
  const entries: Entry[] = [];
  for (;;) {
    cursor.skip(...JOINS, ';', ')');
    if (cursor.at('end')) return entries;
    entries.push(...readEntry(cursor));
  }
}

function readEntry(cursor: Cursor): Entry[] {
  const start = cursor.position;
  cursor.skip('link', '(');
  const before: Qualifiers = { conditions: [], unread: [] };
  const leading = cursor.take('number');
  if (leading !== undefined) before.amount = Number(leading.value);
  const bypassable = leading !== undefined && cursor.take('/') !== undefined;
  const bypass = bypassable ? readBypass(cursor) : undefined;
  if (bypass !== undefined) before.conditions.push(bypass);
  if (!bypassable) readAdjectives(cursor, before);
  // "5/silver" is damage reduction, which only ever meets weapons.
  const items: Item[] = bypassable ? [{ tag: 'weapon', word: '', join: 'none' }] : readItems(cursor);
  const after = readQualifiers(cursor, items, before);
  if (cursor.position === start) after.unread.push(readUnknown(cursor));
  const entries = distribute(items, before, after, cursor.since(start));
  // "piercing and magic" is two entries in English, and one in a filter.
  const twofold = isPhysical(items.at(-1)) && isBare(after) && cursor.at('and') && isLoneTrait(cursor);
  return twofold
    ? entries.map((entry) => ({ ...entry, text: cursor.since(start, 2), ambiguous: true }))
    : entries;
}

function isLoneTrait(cursor: Cursor): boolean {
  return cursor.peek(1).kind === 'trait' && ['end', ',', ';', 'number'].includes(cursor.peek(2).kind);
}

/** "nonmagical" or "ranged", before a type. */
function readAdjectives(cursor: Cursor, into: Qualifiers): void {
  for (;;) {
    const start = cursor.position;
    const condition = cursor.at('trait', 'non', 'weapon', 'attack') ? readCondition(cursor) : undefined;
    if (condition !== undefined) into.conditions.push(condition);
    else if (!skipUnknownAdjectives(cursor)) return;
    else into.unread.push(cursor.since(start));
  }
}

function skipUnknownAdjectives(cursor: Cursor): boolean {
  const described = ['type', 'trait', 'non', 'weapon', 'attack'].includes(cursor.past('unknown').kind);
  return described && cursor.skip('unknown').length > 0;
}

function readItems(cursor: Cursor): Item[] {
  const items: Item[] = [];
  for (;;) {
    const start = cursor.position;
    const joins = items.length > 0 ? cursor.skip(...JOINS) : [];
    const first = cursor.position;
    // "all physical damage" is about the physical types alone.
    if (cursor.at('all') && ['type', 'trait', 'non'].includes(cursor.peek(1).kind) && items.length === 0) {
      cursor.next();
      if (!cursor.at('type')) return [{ tag: 'any', word: '', join: 'none' }];
    }
    const known = cursor.take('type', 'all');
    const stranger = known === undefined && (items.length === 0 || joins.length > 0) && skipStranger(cursor);
    if (known === undefined && !stranger) {
      cursor.position = start;
      return items;
    }
    const join = joins.length === 0 ? 'none' : joins.every(({ kind }) => kind === ',') ? 'comma' : 'word';
    items.push({ tag: known?.kind === 'all' ? 'any' : known?.value, word: cursor.since(first), join });
    cursor.skip('damage');
  }
}

/** Unknown words that fill a whole place in a list, as "holy" does in "fire, holy and cold". */
function skipStranger(cursor: Cursor): boolean {
  const { kind } = cursor.past('unknown');
  if (['type', 'trait', 'non', 'weapon', 'attack'].includes(kind)) return false;
  return cursor.skip('unknown').length > 0;
}

function readQualifiers(cursor: Cursor, items: readonly Item[], before: Qualifiers): Qualifiers {
  const after: Qualifiers = { conditions: [], unread: [] };
  for (;;) {
    cursor.skip(')', 'damage');
    const start = cursor.position;
    const numbered = (before.amount ?? after.amount) !== undefined;
    if (!numbered && cursor.past('(', 'link').kind === 'number') {
      cursor.skip('(', 'link');
      after.amount = Number(cursor.next().value);
      const bypass = cursor.take('/') && readBypass(cursor);
      if (bypass !== undefined) after.conditions.push(bypass);
      continue;
    }
    if (cursor.at('end') || (cursor.at(';') && !cursor.inBrackets())) return after;
    if (cursor.at(...JOINS) && !carriesOn(cursor, items, after) && !cursor.inBrackets()) return after;
    // Spaces alone may part entries: "fire 10 cold 5".
    if (after.amount !== undefined && cursor.at('type', 'trait') && !cursor.inBrackets()) return after;
    cursor.skip(...JOINS, ';');
    const condition = readCondition(cursor, items.at(-1)?.tag === 'any');
    if (condition !== undefined) after.conditions.push(condition);
    else if (!skipFiller(cursor)) after.unread.push(readUnknownQualifier(cursor));
    if (cursor.position === start) return after;
  }
}

/** Whether the comma or "and" ahead leads to more about the same types. */
function carriesOn(cursor: Cursor, items: readonly Item[], after: Qualifiers): boolean {
  const next = cursor.past(...JOINS).kind;
  if (next === 'link') return cursor.past(...JOINS, 'link').kind !== 'number';
  if (next === 'not' || next === 'except') return true;
  if (next === 'unknown') return !cursor.at(',') && after.conditions.length > 0;
  const { kind } = cursor.past(...JOINS, 'non', 'trait');
  return next === 'non' && kind !== 'type' && isPhysical(items.at(-1)) && after.amount === undefined;
}

/** Links that lead nowhere, as "sources" does in "from magical sources". */
function skipFiller(cursor: Cursor): boolean {
  const { kind } = cursor.past('link', 'damage');
  if (![...JOINS, ';', ')', 'end'].includes(kind)) return false;
  cursor.skip('link', 'damage');
  return true;
}

/** In "from ranged nonmagical weapons" one word is lost. Otherwise, all up to the next entry is. */
function readUnknownQualifier(cursor: Cursor): string {
  const start = cursor.position;
  cursor.skip('link');
  const adjectives = cursor.position;
  if (
    cursor.skip('unknown').length === 1 &&
    ['weapon', 'attack'].includes(cursor.past('trait', 'non').kind)
  ) {
    return cursor.since(adjectives);
  }
  cursor.position = start;
  return readUnknown(cursor);
}

function readUnknown(cursor: Cursor): string {
  cursor.skip('(');
  const start = cursor.position;
  const bracketed = cursor.inBrackets();
  do cursor.next();
  while (!cursor.at('end', ...(bracketed ? ([')'] as const) : ([',', ';', '('] as const))));
  return cursor.since(start);
}

/** Decides which types each qualifier covers. */
function distribute(items: readonly Item[], before: Qualifiers, after: Qualifiers, text: string): Entry[] {
  const leading = isBare(before) ? { count: 0, ambiguous: false } : reach(items, 'forward', before);
  const trailing = isBare(after) ? { count: 0, ambiguous: false } : reach(items, 'backward', after);
  const cuts = [...new Set([0, leading.count, items.length - trailing.count, items.length])].sort(
    (a, b) => a - b,
  );
  const runs = items.length === 0 ? [[0, 0]] : cuts.slice(1).map((end, index) => [cuts[index], end]);
  return runs.map(([start = 0, end = 0]) => {
    const run = items.slice(start, end);
    const shared = [
      ...(end <= leading.count ? [before] : []),
      ...(start >= items.length - trailing.count ? [after] : []),
    ];
    return {
      text,
      types: run.flatMap(({ tag }) => tag ?? []),
      conditions: shared.flatMap(({ conditions }) => conditions),
      amount: shared.find(({ amount }) => amount !== undefined)?.amount,
      unread: shared.flatMap(({ unread }) => unread),
      strangers: run.filter(({ tag }) => tag === undefined).map(({ word }) => word),
      ambiguous: shared.length > 0 && (leading.ambiguous || trailing.ambiguous),
    };
  });
}

/** How many items a qualifier covers, counted from its end of the list. */
function reach(
  items: readonly Item[],
  direction: 'forward' | 'backward',
  qualifiers: Qualifiers,
): { count: number; ambiguous: boolean } {
  const nearestFirst = direction === 'forward' ? items : items.toReversed();
  const firstOther = nearestFirst.findIndex((item) => !isPhysical(item));
  const physical = firstOther === -1 ? items.length : firstOther;
  const joins = items.slice(1).map(({ join }) => join);
  const commasOnly = joins.at(-1) === 'comma';
  const unconditional = qualifiers.conditions.length === 0;
  // "fire, cold 10" and "fire, cold (while raging)" speak of cold alone.
  if (commasOnly && unconditional && physical < WEAPON_TYPES.length) {
    return { count: 1, ambiguous: qualifiers.unread.length > 0 };
  }
  // Stat blocks run "cold, bludgeoning, piercing, and slashing from nonmagical attacks" together.
  const border = direction === 'forward' ? joins[physical - 1] : joins.at(-physical);
  if (physical > 1 || (physical === 1 && border === 'comma')) return { count: physical, ambiguous: false };
  if (commasOnly) return { count: 1, ambiguous: true };
  // In "nonmagical piercing and cold", the condition may be meant for the weapon's type alone.
  return { count: items.length, ambiguous: physical === 1 && items.length > 1 && !unconditional };
}

function isBare({ conditions, unread, amount }: Qualifiers): boolean {
  return conditions.length === 0 && unread.length === 0 && amount === undefined;
}

function isPhysical(item: Item | undefined): boolean {
  return item?.tag === 'weapon' || WEAPON_TYPES.includes(item?.tag ?? '');
}
