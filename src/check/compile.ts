import type { RulesFile } from '../../grammar/files.ts';
import type { SourceDiagnostic, SourceFile } from '../../grammar/source.ts';
import { compose } from '../compose/compose.ts';
import { Finder, referenceAt } from '../compose/finder.ts';
import { Lineage, type Overlay } from '../compose/lineage.ts';
import type { AnyFile, Origin } from '../compose/origin.ts';
import type { PrereadSource } from '../compose/preread.ts';
import { Report, type Reference } from '../compose/report.ts';
import type { Resolver } from '../compose/resolver.ts';
import { HARMLESS_SLOT } from '../compose/slots.ts';
import { Located } from '../load/located.ts';
import { DEFAULT_LIMITS, type Limits } from '../program/limits.ts';
import type { Program } from '../program/program.ts';
import { check } from './check.ts';
import { lintHalfReplaced } from './lints/half-replaced.ts';
import { lint } from './lints/lints.ts';
import type { CodeMemory } from './model/memory.ts';
import { HARMLESS_ORDER } from './order/order.ts';

export type { Reference };

const LINTS_ONLY = new Set([HARMLESS_SLOT, HARMLESS_ORDER]);

/** A shipped name or a reference for the resolver; a file; or either of those as written inside another file. */
export type RulesetSource = string | SourceFile | Located<string | RulesFile>;

interface CompileSettings {
  readonly resolve?: Resolver;
  readonly limits?: Limits;
  /** Also warn of what is unused or can never fire. */
  readonly lint?: boolean;
  readonly preread?: PrereadSource;
  /** Laid over the ruleset, each after the last. */
  readonly changes?: readonly Overlay[];
  /** Saves checking again what an earlier compilation did. It changes nothing but the order of `references`. */
  readonly memory?: CodeMemory;
}

export interface Compilation {
  /** Absent after any error. */
  readonly program?: Program;
  /** In its place after an error: what could be checked, which is not `playable`. It is for an editor. */
  readonly draft?: Program;
  readonly diagnostics: SourceDiagnostic[];
  readonly references: Reference[];
  readonly files: SourceFile[];
  /** What each file declares, for an editor. Absent if one is missing. */
  readonly origins?: readonly Origin[];
}

/** From a rules file of any kind to its program, and every mistake on the way. */
export function compile(ruleset: RulesetSource, settings: CompileSettings = {}): Compilation {
  const { resolve, limits = DEFAULT_LIMITS, changes = [], memory } = settings;
  const report = new Report({ spent: 0, limit: limits.check_steps });
  const finder = new Finder(report, limits, resolve, settings.preread);
  let origins: readonly Origin[] | undefined;
  const program = report.attempt(() => {
    const lineage = new Lineage(finder);
    addRuleset(ruleset, lineage, finder);
    const main = lineage.main();
    for (const overlay of changes) lineage.addChanges(overlay);

    const composition = compose(lineage, finder);
    origins = composition?.origins;
    const checked = composition && check(composition, main, limits, report, memory);
    if (checked && !report.failed) lintHalfReplaced(checked, report);
    if (composition && checked && settings.lint && !report.failed) lint(composition, checked, main, report);
    return checked?.program;
  });
  // Remembered code is paid for all at once, so the work may have been cut short at another place.
  if (memory && origins && !program) return compile(ruleset, { ...settings, memory: undefined });
  return {
    ...(report.failed ? { draft: program } : { program: program && { ...program, playable: true } }),
    diagnostics: inReadingOrder(
      report.diagnostics.filter(({ code }) => settings.lint || !LINTS_ONLY.has(code)),
    ),
    references: report.references,
    files: finder.files,
    origins,
  };
}

function addRuleset(ruleset: RulesetSource, lineage: Lineage, finder: Finder): void {
  if (typeof ruleset === 'string') {
    const span = { file: { name: 'ruleset', text: ruleset }, start: 0, end: ruleset.length };
    lineage.addReference({ name: ruleset, span, from: undefined });
  } else if (!(ruleset instanceof Located)) {
    const root = finder.open(ruleset);
    if (root !== undefined) lineage.addFile(root, root.span);
  } else if (typeof ruleset.value === 'string') lineage.addReference(referenceAt(ruleset as Located<string>));
  else {
    finder.sizeUpInPlace(ruleset.span);
    lineage.addFile(ruleset as Located<AnyFile>, ruleset.span);
  }
}

/** File by file, as each was first blamed, and from top to bottom within one. */
function inReadingOrder(diagnostics: readonly SourceDiagnostic[]): SourceDiagnostic[] {
  const files = [...new Set(diagnostics.map(({ span }) => span.file.name))];
  const rank = ({ span }: SourceDiagnostic): number => files.indexOf(span.file.name);
  return diagnostics.toSorted((a, b) => rank(a) - rank(b) || a.span.start - b.span.start);
}
