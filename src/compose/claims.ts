import type { Span } from '../../grammar/source.ts';
import type { Report } from './report.ts';

/** One file's say on one thing: a slot's module, an option's value, a rule or a table. */
export interface Claim<T> {
  readonly value: T;
  readonly layer: number;
  readonly by: string;
  readonly span: Span;
}

interface Dispute<T> {
  readonly agree: (a: T, b: T) => boolean;
  /** Finishes "`a` and `b` both ...". */
  readonly over: string;
  readonly settle: string;
}

/** The last layer has the last word. Strangers within it must agree, since their order means nothing. */
export function lastWord<C extends Claim<unknown>>(
  claims: readonly C[],
  dispute: Dispute<C['value']>,
  report: Report,
): C | undefined {
  const lastLayer = claims.at(-1)?.layer;
  const [first, ...rivals] = claims.filter(({ layer }) => layer === lastLayer);
  if (first === undefined) return undefined;
  for (const rival of rivals) {
    if (dispute.agree(first.value, rival.value)) continue;
    const alone = first.by === rival.by;
    const who = alone ? `\`${first.by}\` has two entries that` : `\`${first.by}\` and \`${rival.by}\` both`;
    report.error(rival.span, 'clash', `${who} ${dispute.over}`, {
      related: [{ span: first.span, message: alone ? 'the other is here' : `\`${first.by}\` does so here` }],
      hint: alone ? 'keep one of them' : `drop one of them, or ${dispute.settle}`,
    });
  }
  return first;
}
