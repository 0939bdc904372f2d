import type { Lexicon } from '../values/lexicon.ts';
import type { Type, Value } from '../values/type.ts';
import type { Outcome } from './odds.ts';

type Ranked = Pick<Outcome, 'key' | 'rank'>;

/** Made when first needed, since that takes longer than most questions do. */
let collator: Intl.Collator | undefined;

/** A text stands for itself, and any other value is its JSON. */
export function keyOf(value: Value): string {
  return typeof value === 'string' ? value : JSON.stringify(value);
}

export function rankOf(value: Value, type: Type, lexicon: Lexicon): number | undefined {
  if (value === null) return -Infinity;
  if (typeof value === 'number' || typeof value === 'boolean') return Number(value);
  if (type.kind === 'optional') return rankOf(value, type.of, lexicon);
  if (type.kind === 'enum') return lexicon.values(type.name).indexOf(value as string);
  if (type.kind !== 'duration') return undefined;
  const { count, unit } = lexicon.duration(value as string);
  return Number(count) * (unit.seconds ?? 1);
}

/** What has no rank comes last, in the order of its text. */
export function byRank(a: Ranked, b: Ranked): number {
  if (a.rank !== b.rank) return (a.rank ?? Infinity) - (b.rank ?? Infinity);
  collator ??= new Intl.Collator('en', { numeric: true });
  return collator.compare(a.key, b.key) || (a.key < b.key ? -1 : Number(a.key > b.key));
}
