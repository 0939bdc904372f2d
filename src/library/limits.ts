import { reject } from '../engine/errors.ts';
import type { Limits } from '../program/limits.ts';

/** An empty limit is refused, since it would leave a host less safe than it thinks. */
export function withLimits<T>(defaults: T, changes: Partial<Limits> = {}): T {
  for (const [name, limit] of Object.entries(changes)) {
    if (!(Number.isSafeInteger(limit) && limit > 0))
      reject('bad_limit', `\`${name}\` must be a whole number above 0`);
  }
  return { ...defaults, ...changes };
}
