import type { Changes, ScenarioFile } from '../../grammar/files.ts';
import type { SourceFile } from '../../grammar/source.ts';
import { compile, type Compilation, type RulesetSource } from '../check/compile.ts';
import type { CodeMemory } from '../check/model/memory.ts';
import { shippedRulesets } from '../compose/catalog.ts';
import type { PrereadSource } from '../compose/preread.ts';
import type { Resolver } from '../compose/resolver.ts';
import { Engine } from '../interpret/engine.ts';
import type { Located } from '../load/located.ts';
import type { Limits } from '../program/limits.ts';

export type { RulesetSource };

export type ChangeSource = Located<Changes & Pick<ScenarioFile, 'variants'>>;

export interface RulesetSettings {
  readonly resolve?: Resolver;
  readonly limits?: Limits;
  readonly lint?: boolean;
  /** A shipped ruleset that was compiled beforehand, under these limits. */
  readonly precompiled?: (name: string) => Compilation | undefined;
  readonly preread?: PrereadSource;
  readonly memory?: CodeMemory;
  /** Puts each ruleset into another language. */
  readonly translate?: (compilation: Compilation) => Compilation;
}

export interface LoadedRuleset {
  readonly compilation: Compilation;
  /** Absent if the ruleset has errors. */
  readonly engine?: Engine;
}

export const CHANGE_KEYS = ['variants', 'use', 'set', 'remove'] as const;
/** Each takes a few megabytes, and a sweep of an option makes hundreds. */
const MOST_KEPT = 16;

/** Compiles each distinct ruleset once. It holds good while the settings, and the files that they reach, stay the same. */
export class RulesetCache {
  private readonly loaded = new Map<string, LoadedRuleset>();
  private readonly fileNumbers = new WeakMap<SourceFile, number>();
  private filesSeen = 0;

  load(ruleset: RulesetSource, laidOver: readonly ChangeSource[], settings: RulesetSettings): LoadedRuleset {
    const changes = laidOver.filter((source) => CHANGE_KEYS.some((key) => source.get(key) !== undefined));
    const key = JSON.stringify([
      this.identify(ruleset),
      changes.map((source) => this.identifyChanges(source)),
    ]);
    const loaded = this.loaded.get(key) ?? loadRuleset(ruleset, changes, settings);
    this.loaded.delete(key);
    this.loaded.set(key, loaded);
    const [leastRecent] = this.loaded.keys();
    if (this.loaded.size > MOST_KEPT && leastRecent !== undefined) this.loaded.delete(leastRecent);
    return loaded;
  }

  private identify(ruleset: RulesetSource): unknown {
    if (typeof ruleset === 'string') return ruleset;
    if ('text' in ruleset) return this.numberOf(ruleset);
    const { value, span } = ruleset;
    if (shippedName(ruleset) !== undefined) return value;
    // Paths are relative to the file, and a rule written in place carries its position into the trace.
    const hasRules = typeof value !== 'string' && value.rules !== undefined;
    return [this.numberOf(span.file), hasRules ? span.start : value];
  }

  private identifyChanges(source: ChangeSource): unknown {
    return [this.numberOf(source.span.file), ...CHANGE_KEYS.map((key) => source.get(key)?.value)];
  }

  private numberOf(file: SourceFile): number {
    const number = this.fileNumbers.get(file) ?? this.filesSeen++;
    this.fileNumbers.set(file, number);
    return number;
  }
}

/** A shipped game, with any variants that are not files. */
function shippedName(ruleset: RulesetSource): string | undefined {
  const name = typeof ruleset === 'string' ? ruleset : 'value' in ruleset ? ruleset.value : undefined;
  if (typeof name !== 'string') return undefined;
  const [game, ...variants] = name.split('+');
  return shippedRulesets().includes(game!) && variants.every((each) => /^[\w-]+$/.test(each))
    ? name
    : undefined;
}

function loadRuleset(
  ruleset: RulesetSource,
  changes: ChangeSource[],
  { resolve, limits, lint, precompiled, preread, memory, translate }: RulesetSettings,
): LoadedRuleset {
  const name = changes.length === 0 && !lint ? shippedName(ruleset) : undefined;
  const ready = name === undefined ? undefined : precompiled?.(name);
  const compiled = ready ?? compile(ruleset, { resolve, limits, lint, changes, preread, memory });
  const compilation = translate?.(compiled) ?? compiled;
  let engine: Engine | undefined;
  return {
    compilation,
    // Checking a file that has no examples needs none.
    get engine(): Engine | undefined {
      return (engine ??= compilation.program && new Engine(compilation.program, { limits }));
    },
  };
}
