import { reject } from '../engine/errors.ts';
import { Machine } from '../engine/machine.ts';
import type { Plan } from '../engine/plan.ts';
import { newerFormat } from '../engine/stored.ts';
import type { Limits } from '../program/limits.ts';
import { PLAY_LIMITS } from '../program/play-limits.ts';
import { FORMAT } from '../program/program.ts';
import { isData, sortedMap } from '../values/data.ts';
import type { Fields } from '../values/type.ts';
import type { Description } from './describe.ts';
import { withLimits } from './limits.ts';
import { Rules } from './rules.ts';
import type { AnyRuleset, RulesetTypes } from './types.ts';

/** What `houserule build` writes. */
export interface BuiltRuleset {
  readonly houserule: 'built';
  readonly format: number;
  readonly checksum: string;
  readonly description: Description;
  /** The checked program, in the runtime's own instructions. */
  readonly program: object;
}

/** FNV-1a, over JSON with sorted keys, so that it survives any store. It finds damage, not forgery. */
export function checksum({ description, program }: Pick<BuiltRuleset, 'description' | 'program'>): string {
  const text = JSON.stringify([description, program], (_, value: unknown) =>
    isData(value) ? sortedMap(Object.entries(value as Fields)) : value,
  );
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x1000193);
  return (hash >>> 0).toString(16);
}

/** Plays a built ruleset, given as its JSON text or as the parsed data. */
export function loadBuilt<T extends RulesetTypes = AnyRuleset>(
  built: unknown,
  { limits }: { readonly limits?: Partial<Limits> } = {},
): Rules<T> {
  let file: BuiltRuleset | undefined;
  let intact = false;
  try {
    file = (typeof built === 'string' ? JSON.parse(built.trim()) : built) as BuiltRuleset;
    intact = file.houserule === 'built' && file.format === FORMAT && file.checksum === checksum(file);
  } catch {
    // It is not JSON: damaged, like any other that fails the checksum.
  }
  const newer = newerFormat(file);
  if (newer) reject('newer_format', newer);
  if (!intact) reject('damaged', 'this built ruleset is damaged');
  return new Rules(
    new Machine(file!.program as Plan, withLimits(PLAY_LIMITS, limits)),
    () => file!.description,
  );
}
