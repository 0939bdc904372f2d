import type { Candidate, Problem, Span } from '../../grammar/source.ts';
import { unknownName } from '../load/problems.ts';

/** A name in a file, and what it turned out to mean. */
export interface Reference {
  readonly span: Span;
  readonly target: Candidate;
}

type Details = Pick<Problem, 'hint' | 'fix' | 'related' | 'candidates'>;

interface Advice {
  /** Surer than a near spelling, so it takes the place of that hint. */
  readonly hint?: string;
  readonly fix?: string;
  /** For when nothing is spelt nearly the same. */
  readonly fallback?: string;
}

/** Gathers what composing and checking find out, so that neither has to stop at a mistake. */
export class Report {
  readonly problems: Problem[] = [];
  private readonly seen = new Set<string>();

  constructor(readonly references: Reference[] = []) {}

  get failed(): boolean {
    return this.problems.some((problem) => problem.severity === 'error');
  }

  /** A rule on several events is checked once for each, and should be blamed once. */
  add(problem: Problem): void {
    const key = `${problem.span.file.name}:${problem.span.start}:${problem.message}`;
    if (this.seen.has(key)) return;
    this.seen.add(key);
    this.problems.push(problem);
  }

  /** For code that was only half read: its misspelt names are real, and its other mistakes may not be. */
  namesOnly(): Report {
    const filtered = new Report(this.references);
    filtered.add = (problem): void => {
      if (problem.candidates !== undefined && problem.span.end > problem.span.start) this.add(problem);
    };
    return filtered;
  }

  addAll(problems: readonly Problem[]): void {
    for (const problem of problems) this.add(problem);
  }

  error(span: Span, code: string, message: string, details: Details = {}): void {
    this.add({ severity: 'error', code, message, span, ...details });
  }

  warning(span: Span, code: string, message: string, details: Details = {}): void {
    this.add({ severity: 'warning', code, message, span, ...details });
  }

  unknown(
    span: Span,
    name: string,
    message: string,
    candidates: readonly Candidate[],
    { hint, fix, fallback }: Advice = {},
  ): void {
    const problem = unknownName(span, 'name', name, candidates, message);
    if (hint !== undefined) this.add({ ...problem, hint, fix });
    else
      this.add(
        problem.fix === undefined && fallback !== undefined ? { ...problem, hint: fallback } : problem,
      );
  }

  refer(span: Span, target: Candidate): void {
    this.references.push({ span, target });
  }
}

export function named(kind: string, names: Iterable<string>): Candidate[] {
  return Array.from(names, (name) => ({ name, kind }));
}

/** `a`, `b` and `c` */
export function listed(names: readonly string[], conjunction = 'and'): string {
  const quoted = names.map((name) => `\`${name}\``);
  const last = quoted.pop() ?? '';
  return quoted.length === 0 ? last : `${quoted.join(', ')} ${conjunction} ${last}`;
}
