import { adviseOnUnknown } from '../compose/catalog.ts';
import { Engine } from '../engine/engine.ts';
import type { OddsJson } from '../odds/json.ts';
import type { Diagnostic } from '../program/diagnostic.ts';
import type { Limits } from '../program/limits.ts';
import type { Program } from '../program/program.ts';
import type { TraceEntry } from '../program/trace.ts';
import { storyText } from '../scenario/story-text.ts';
import { tellStory } from '../scenario/story.ts';
import { seal, type BuiltRuleset } from './built.ts';
import { describe, type Description } from './describe.ts';
import { type OddsOptions, type OddsScenario, oddsUnder } from './odds.ts';
import { Rules } from './rules.ts';
import type { AnyRuleset, RulesetTypes } from './types.ts';

/** Rules loaded from source, with what the runtime leaves out to stay small. */
export class Ruleset<T extends RulesetTypes = AnyRuleset> extends Rules<T> {
  /** What the checker had to say. */
  readonly warnings: readonly Diagnostic[];

  constructor(program: Program, limits: Limits, warnings: readonly Diagnostic[]) {
    super(new Engine(program, { limits, advise: adviseOnUnknown }));
    this.warnings = warnings;
  }

  /** The slots, options, fields and events, as plain data. */
  describe(): Description {
    return describe(this.program, this.engine.lexicon);
  }

  /** A trace as the text that `houserule run` prints. With `why`, it leaves nothing out. */
  story(
    trace: readonly TraceEntry[] = [],
    { why, width }: { readonly why?: boolean; readonly width?: number } = {},
  ): string {
    return storyText(tellStory(trace, this.engine, { why }), { width });
  }

  /** The chance of each value of the `report` expressions: what `houserule odds --json` prints. */
  odds(scenario: OddsScenario, options: OddsOptions = {}): OddsJson {
    return oddsUnder(this.engine, scenario, options);
  }

  /** The data that `houserule build` writes, for `loadBuilt`. */
  build(): BuiltRuleset {
    return seal(this.program);
  }
}
