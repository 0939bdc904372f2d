import { reject } from '../engine/errors.ts';
import { DEFAULT_LIMITS, type Limits } from '../program/limits.ts';

/** A misspelt or empty limit is refused, since it would leave a host less safe than it thinks. */
export function withLimits(changes: Partial<Limits> = {}): Limits {
  for (const [name, limit] of Object.entries(changes)) {
    if (!Object.hasOwn(DEFAULT_LIMITS, name)) reject('bad_limit', `there is no limit \`${name}\``);
    if (!(Number.isSafeInteger(limit) && limit > 0))
      reject('bad_limit', `the \`${name}\` limit must be a whole number above 0`);
  }
  return { ...DEFAULT_LIMITS, ...changes };
}
