import { Engine } from '../engine/engine.ts';
import { reject } from '../engine/errors.ts';
import type { Limits } from '../program/limits.ts';
import { FORMAT, type Program } from '../program/program.ts';
import { isData, sortedMap } from '../values/data.ts';
import type { Fields } from '../values/type.ts';
import { withLimits } from './limits.ts';
import { Rules } from './rules.ts';
import type { AnyRuleset, RulesetTypes } from './types.ts';

/** What `houserule build` writes. */
export interface BuiltRuleset {
  readonly houserule: 'built';
  readonly format: number;
  readonly checksum: string;
  readonly program: Program;
}

/** FNV-1a, over JSON with sorted keys, so that it survives any store. It finds damage, not forgery. */
function checksum(program: unknown): string {
  const text = JSON.stringify(program, (_, value: unknown) =>
    isData(value) ? sortedMap(Object.entries(value as Fields)) : value,
  );
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x1000193);
  return (hash >>> 0).toString(16);
}

export function seal(program: Program): BuiltRuleset {
  return { houserule: 'built', format: FORMAT, checksum: checksum(program), program };
}

/** Plays a built ruleset, given as its JSON text or as the parsed data. */
export function loadBuilt<T extends RulesetTypes = AnyRuleset>(
  built: unknown,
  { limits }: { readonly limits?: Partial<Limits> } = {},
): Rules<T> {
  let file: Partial<BuiltRuleset> | undefined;
  let intact = false;
  try {
    file = (typeof built === 'string' ? JSON.parse(built.trim()) : built) as BuiltRuleset;
    intact = file.format === FORMAT && file.checksum === checksum(file.program);
  } catch {
    // It is not JSON, or has no program: damaged, like any other that fails the checksum.
  }
  if (Number(file?.format) > FORMAT)
    reject(
      'newer_format',
      `this ruleset is in format ${file!.format}, and this Houserule reads format ${FORMAT}`,
    );
  if (!intact) reject('damaged', 'this ruleset is damaged, or did not come from `houserule build`');
  return new Rules(new Engine(file!.program!, { limits: withLimits(limits) }));
}
