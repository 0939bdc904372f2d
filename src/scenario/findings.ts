import type { Problem, Span } from '../../grammar/source.ts';
import { Report } from '../compose/report.ts';
import type { Located } from '../load/located.ts';
import { problemFromIssue, toDiagnostic, unknownName } from '../load/problems.ts';
import { type Diagnostic, HouseruleError } from '../program/diagnostic.ts';
import { isList } from '../values/data.ts';
import type { Issue } from '../values/issue.ts';

/** The mistakes in one scenario, gathered so that all are reported at once. */
export class Findings {
  private readonly report = new Report();
  readonly problems = this.report.problems;
  private readonly strict: boolean;

  constructor(strict: boolean) {
    this.strict = strict;
  }

  /** Gives nothing if the work had too many mistakes. */
  attempt<T>(work: () => T): T | undefined {
    return this.report.attempt(work);
  }

  add(problems: readonly Problem[]): void {
    this.report.addAll(problems);
  }

  error(span: Span, code: string, message: string, hint?: string): undefined {
    this.report.add({ severity: 'error', code, message, span, hint });
    return undefined;
  }

  unknown(span: Span, kind: string, name: string, known: Iterable<string>, message: string): undefined {
    const candidates = Array.from(known, (candidate) => ({ name: candidate, kind }));
    this.report.add(unknownName(span, kind, name, candidates, message));
    return undefined;
  }

  addIssues(issues: readonly Issue[], within: Located<unknown>): void {
    for (const issue of issues) {
      const severity = this.strict && issue.unknown ? 'error' : issue.severity;
      this.report.add(problemFromIssue({ ...issue, severity }, within));
    }
  }
}

export function hasErrors(problems: readonly Pick<Problem, 'severity'>[]): boolean {
  return problems.some(({ severity }) => severity === 'error');
}

/** `problems` are all in the same file. */
export function problemsWithin({ start, end }: Span, problems: readonly Problem[]): Problem[] {
  return problems.filter(({ span }) => span.start >= start && span.start <= end);
}

/** A ruleset's mistakes are met again by each scenario that uses it. */
export function distinct(diagnostics: readonly Diagnostic[]): Diagnostic[] {
  const keyOf = ({ file, line, column, message }: Diagnostic): string =>
    JSON.stringify([file, line, column, message]);
  return [...new Map(diagnostics.map((diagnostic) => [keyOf(diagnostic), diagnostic])).values()];
}

/** Where a list is wanted, one item may stand alone. */
export function itemsOf(located: Located<unknown>): Located<unknown>[] {
  return isList(located.value) ? (located as Located<unknown[]>).items() : [located];
}

/** Ties what the engine reports to the scenario's line. An error stays at its rule, which is what needs mending. */
export function diagnosticsAt(span: Span, diagnostics: readonly Diagnostic[]): Diagnostic[] {
  return diagnostics.map(({ severity, code, message, ...details }) => {
    if (details.file === undefined || severity === 'warning')
      return toDiagnostic({ severity, code, message, hint: details.hint, span });
    const { related = [] } = toDiagnostic({
      severity,
      code,
      message,
      span,
      related: [{ span, message: 'it happened here' }],
    });
    return { severity, code, message, ...details, related: [...(details.related ?? []), ...related] };
  });
}

/** The engine knows which rule went wrong, but not which line of the scenario set it off. */
export function locating<T>(span: Span, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw error instanceof HouseruleError
      ? new HouseruleError(diagnosticsAt(span, error.diagnostics))
      : error;
  }
}
