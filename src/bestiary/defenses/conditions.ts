/**
 * The qualifiers of a defense: "nonmagical", "from magic weapons", "that aren't silvered", "except force".
 *
 *   condition   = { link } [ not | except ] { link } alternative { join alternative }
 *   alternative = { [ non ] trait | type } [ weapon | attack ]
 */
import type { Cursor } from './cursor.ts';
import { JOINS, type TokenKind, TRAIT_TAGS } from './tokens.ts';

export interface Literal {
  readonly tag: string;
  readonly negated: boolean;
}

/** One way to meet a condition: by all of its literals. */
export interface Alternative {
  readonly literals: readonly Literal[];
  readonly noun?: 'weapon' | 'attack';
}

export interface Condition {
  readonly negated: boolean;
  readonly alternatives: readonly Alternative[];
}

interface Setting {
  /** Types count too, as in "except force". */
  readonly types: boolean;
  /** One list may hold both traits and types. */
  readonly mixed: boolean;
  /** A word such as "from" came first, so a comma carries the list on and does not end the entry. */
  readonly introduced: boolean;
  /** "and" asks for both traits, and does not list two. */
  readonly both: boolean;
}

/** Reads one condition, or leaves the cursor where it was. `onAll` says that it qualifies "all damage". */
export function readCondition(cursor: Cursor, onAll = false): Condition | undefined {
  const start = cursor.position;
  const before = cursor.skip('link', '(', 'damage');
  const negation = cursor.take('not', 'except');
  const after = cursor.skip('link', '(', 'both', 'damage');
  const alternatives = readAlternatives(cursor, {
    types: negation !== undefined,
    mixed: onAll,
    introduced: negation !== undefined || before.some(({ kind }) => kind !== 'damage'),
    both: after.some(({ kind }) => kind === 'both'),
  });
  if (alternatives.length > 0) return { negated: negation !== undefined, alternatives };
  cursor.position = start;
  return undefined;
}

/** What follows the stroke in `10/magic and silver`: the hits that pass. */
export function readBypass(cursor: Cursor): Condition | undefined {
  const alternatives = readAlternatives(cursor, { types: true, mixed: true, introduced: false, both: true });
  return alternatives.length > 0 ? { negated: true, alternatives } : undefined;
}

function readAlternatives(cursor: Cursor, setting: Setting): Alternative[] {
  const alternatives: Alternative[] = [];
  let current = readAlternative(cursor, setting);
  while (current !== undefined) {
    const start = cursor.position;
    const joins = cursor.skip(...JOINS).map(({ kind }) => kind);
    if (joins.length > 0 && !joins.includes(',')) cursor.skip('link');
    const next = joins.length > 0 ? readAlternative(cursor, setting) : undefined;
    if (next === undefined || startsAnotherEntry(cursor, current, next, joins, setting)) {
      cursor.position = start;
      alternatives.push(current);
      break;
    }
    // People write "nonmagical or nonsilver" and "nonmagical/nonsilver" for a hit that is neither.
    if ((isNegative(current) && isNegative(next)) || (setting.both && joins.includes('and'))) {
      current = { literals: [...current.literals, ...next.literals], noun: next.noun ?? current.noun };
    } else {
      alternatives.push(current);
      current = next;
    }
  }
  return shareNoun(alternatives);
}

function readAlternative(cursor: Cursor, setting: Setting): Alternative | undefined {
  const literals: Literal[] = [];
  for (;;) {
    const negated = cursor.at('non') && cursor.peek(1).kind === 'trait';
    if (negated) cursor.next();
    const word = cursor.take('trait') ?? (setting.types ? cursor.take('type') : undefined);
    if (word === undefined) break;
    literals.push({ tag: word.value, negated });
  }
  const nouns = cursor.skip('weapon', 'attack');
  if (nouns.length === 0) return literals.length > 0 ? { literals } : undefined;
  return { literals, noun: nouns[0]?.kind === 'weapon' ? 'weapon' : 'attack' };
}

/** Whether `next`, just read, belongs to the following entry, as in "from spells, nonmagical slashing". */
function startsAnotherEntry(
  cursor: Cursor,
  current: Alternative,
  next: Alternative,
  joins: readonly TokenKind[],
  { introduced, mixed }: Setting,
): boolean {
  // In "slashing that isn't silvered, and fire", fire is no exception.
  if (!mixed && !cursor.inBrackets() && namesType(next) && !namesType(current)) return true;
  if (!joins.includes(',')) return introduced && cursor.at('type');
  if (isNegative(current) && isNegative(next) && current.noun === undefined) return false;
  return !introduced || current.noun !== undefined || cursor.at('type', 'number');
}

function namesType(alternative: Alternative): boolean {
  return typesIn(alternative).length > 0;
}

export function typesIn({ literals }: Alternative): string[] {
  return literals.map(({ tag }) => tag).filter((tag) => !TRAIT_TAGS.includes(tag));
}

function isNegative({ literals }: Alternative): boolean {
  return literals.length > 0 && literals.every(({ negated }) => negated);
}

/** In "silver or adamantine weapons" the noun belongs to both, but in "spells or magic weapons" it does not. */
function shareNoun(alternatives: readonly Alternative[]): Alternative[] {
  const noun = alternatives.at(-1)?.noun;
  return alternatives.map((alternative) =>
    alternative.noun !== undefined ||
    alternative.literals.some(({ tag }) => tag === 'spell') ||
    namesType(alternative)
      ? alternative
      : { ...alternative, noun },
  );
}
