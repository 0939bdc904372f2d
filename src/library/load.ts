import type { SourceFile } from '../../grammar/source.ts';
import { compile } from '../check/compile.ts';
import type { Resolver } from '../compose/resolver.ts';
import { reject } from '../engine/errors.ts';
import { sourceFile, sourceFromData } from '../load/file.ts';
import { toDiagnostic } from '../load/problems.ts';
import { HouseruleError, type Diagnostic } from '../program/diagnostic.ts';
import { DEFAULT_LIMITS, type Limits } from '../program/limits.ts';
import type { Program } from '../program/program.ts';
import { unknownName } from '../values/hints.ts';
import { withLimits } from './limits.ts';
import { Ruleset } from './ruleset.ts';
import type { AnyRuleset, RulesetTypes } from './types.ts';

export interface LoadSettings {
  /** Finds whatever is not a shipped name. Without it, nothing else can be reached. */
  readonly resolve?: Resolver;
  readonly limits?: Partial<Limits>;
  /** What to call text or an object in messages. The resolver gets it as `from`. */
  readonly name?: string;
}

/** A shipped name, a reference for the resolver, or what a rules file would hold. */
export type RulesetSpec = string | object;

const UNNAMED = 'ruleset';

/** Throws a `HouseruleError` with every mistake. */
export function loadRuleset<T extends RulesetTypes = AnyRuleset>(
  spec: RulesetSpec,
  settings: LoadSettings = {},
): Ruleset<T> {
  return load(sourceOf(spec, settings), settings);
}

export function loadRulesetText<T extends RulesetTypes = AnyRuleset>(
  text: string,
  settings: LoadSettings = {},
): Ruleset<T> {
  return load(sourceOfText(text, settings), settings);
}

/** The errors and warnings, as data. */
export function checkRuleset(spec: RulesetSpec, settings: LoadSettings = {}): Diagnostic[] {
  return check(sourceOf(spec, settings), settings).diagnostics;
}

export function checkRulesetText(text: string, settings: LoadSettings = {}): Diagnostic[] {
  return check(sourceOfText(text, settings), settings).diagnostics;
}

function sourceOfText(text: string, { name = UNNAMED }: LoadSettings): SourceFile {
  if (typeof text !== 'string') reject('wrong_type', "a ruleset's text must be a string; decode bytes first");
  return sourceFile(name, text);
}

function sourceOf(spec: RulesetSpec, { name = UNNAMED }: LoadSettings): string | SourceFile {
  return typeof spec === 'string' ? spec : sourceFromData(name, spec);
}

function check(
  source: string | SourceFile,
  { resolve, limits }: LoadSettings,
): { program?: Program; diagnostics: Diagnostic[] } {
  const { program, problems } = compile(source, { resolve, limits: limitsOf(limits) });
  return { program, diagnostics: problems.map(toDiagnostic) };
}

function load<T extends RulesetTypes>(source: string | SourceFile, settings: LoadSettings): Ruleset<T> {
  const { program, diagnostics } = check(source, settings);
  if (!program) throw new HouseruleError(diagnostics);
  return new Ruleset(program, limitsOf(settings.limits), diagnostics);
}

function limitsOf(changes: Partial<Limits> = {}): Limits {
  const stray = Object.keys(changes).find((name) => !Object.hasOwn(DEFAULT_LIMITS, name));
  if (stray === undefined) return withLimits(DEFAULT_LIMITS, changes);
  const { message, hint } = unknownName('limit', stray, Object.keys(DEFAULT_LIMITS));
  throw new HouseruleError([{ severity: 'error', code: 'bad_limit', message, hint }]);
}
