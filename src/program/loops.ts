import type { Expression, Loop, StatementOf } from './code.ts';
import { nodesIn } from './visit.ts';

/** The ends of the range that a loop goes through in order, if it does. */
export function rangeOf({ source, key }: Loop): readonly Expression[] | undefined {
  return !key && source.op === 'apply' && source.operation === 'range' ? source.args : undefined;
}

/** The same, for a loop with an `until`. It may stop early, so it is not charged for a list. */
export function countedRange({ loop, until }: StatementOf<'for'>): readonly Expression[] | undefined {
  return until && rangeOf(loop);
}

/** Whether a pass can tell which one it is. */
export function readsItsVariable({ loop, body }: StatementOf<'for'>): boolean {
  const { expressions } = nodesIn(body, [loop.filter]);
  return expressions.some((node) => node.op === 'local' && node.slot === loop.variable.slot);
}
