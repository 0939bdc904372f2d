import { reject } from '../engine/errors.ts';
import { DEFAULT_LIMITS, type Limits } from '../program/limits.ts';

/** A misspelt or empty limit is refused, since it would leave a host less safe than it thinks. */
export function withLimits(changes: Partial<Limits> = {}): Limits {
  for (const [name, limit] of Object.entries(changes)) {
    const valid = Object.hasOwn(DEFAULT_LIMITS, name) && Number.isSafeInteger(limit) && limit > 0;
    if (!valid) reject('bad_limit', `there can be no \`${name}\` limit of ${limit}`);
  }
  return { ...DEFAULT_LIMITS, ...changes };
}
