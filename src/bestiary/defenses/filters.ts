/** Writes an entry's types and conditions as filters, such as `weapon and not (magic or silver)`. */
import { type Alternative, type Condition, type Literal, typesIn } from './conditions.ts';
import type { Entry } from './entries.ts';
import { WEAPON_TYPES } from './tokens.ts';

interface Filters {
  readonly filters: readonly string[];
  /** It names weapons or attacks for types that are not a weapon's, and a hit does not say what delivered it. */
  readonly lostNoun?: string;
}

export function filtersFor({ types, conditions, amount }: Entry): Filters {
  const nouns = conditions.flatMap(({ alternatives }) => alternatives.flatMap(({ noun }) => noun ?? []));
  const subjects = types.length > 0 ? [...new Set(types)] : [impliedSubject(conditions)];
  const physical = subjects.filter((type) => type === 'weapon' || WEAPON_TYPES.includes(type));
  const others = subjects.filter((type) => !physical.includes(type));
  // Weapon types share one filter, so that a number comes off a hit once.
  const shared = conditions.length > 0 || amount !== undefined || physical.includes('weapon');
  const groups = [...others.map((type) => [type]), ...(shared ? [physical] : physical.map((type) => [type]))]
    .filter((group) => group.length > 0)
    .sort((a, b) => subjects.indexOf(a[0] ?? '') - subjects.indexOf(b[0] ?? ''));
  const lost = others.some((type) => type !== 'any') ? nouns[0] : undefined;
  return {
    filters: groups.map((group) => filterFor(group, conditions)),
    lostNoun: lost ?? (others.length > 0 ? nouns.find((noun) => noun === 'attack') : undefined),
  };
}

/** "nonmagical attacks" is short for the weapon types. "spells" is about every type. */
function impliedSubject(conditions: readonly Condition[]): string {
  const byWeapon = ({ noun, literals }: Alternative): boolean =>
    noun !== undefined && !literals.some(({ tag, negated }) => tag === 'spell' && !negated);
  return conditions.some(({ negated, alternatives }) => !negated && alternatives.every(byWeapon))
    ? 'weapon'
    : 'any';
}

function filterFor(types: readonly string[], conditions: readonly Condition[]): string {
  const everyWeapon = types.includes('weapon') || WEAPON_TYPES.every((type) => types.includes(type));
  const anyType = types.includes('any');
  const required: string[][] = anyType ? [] : [everyWeapon ? ['weapon'] : [...types]];
  const excluded: string[] = [];
  for (const { negated, alternatives } of conditions) {
    const terms = alternatives.map((each) =>
      anyType && each.noun === 'weapon' && typesIn(each).length === 0
        ? [{ tag: 'weapon', negated: false }, ...each.literals]
        : each.literals,
    );
    if (terms.some((term) => term.length === 0)) {
      if (negated) excluded.push('weapon');
    } else if (negated) {
      excluded.push(...terms.map(allOf));
    } else if (terms.length > 1) {
      required.push(terms.map(allOf));
    } else {
      for (const { tag, negated: absent } of terms.flat()) {
        if (absent) excluded.push(tag);
        else required.push([tag]);
      }
    }
  }
  if (required.length === 1 && excluded.length === 0) return required.flat().join(' or ');
  const factors = required.map((choices) => bracket(choices, /\bor\b/));
  if (excluded.length > 0) factors.push(`not ${bracket([...new Set(excluded)], /\s/)}`);
  return factors.length > 0 ? [...new Set(factors)].join(' and ') : 'any';
}

function allOf(literals: readonly Literal[]): string {
  return literals.map(({ tag, negated }) => (negated ? `not ${tag}` : tag)).join(' and ');
}

function bracket(choices: readonly string[], needed: RegExp): string {
  const text = choices.join(' or ');
  return needed.test(text) ? `(${text})` : text;
}
