import { HouseruleError, type Diagnostic } from '../program/diagnostic.ts';
import type { Issue } from '../values/issue.ts';
import { Mistake, quote } from '../values/mistake.ts';
import type { Run } from './run.ts';

export function isError({ severity }: Pick<Issue, 'severity'>): boolean {
  return severity === 'error';
}

/** An issue as a host sees it. `owner` is the creature that it is in. */
export function diagnose({ unknown: _, onKey: __, ...issue }: Issue, owner?: string): Diagnostic {
  if (owner === undefined) return issue;
  return { ...issue, message: `in ${quote(owner)}, ${issue.message}`, path: [owner, ...issue.path] };
}

/** A creature cannot be read. */
export class BadCreature extends HouseruleError {
  readonly issues: readonly Issue[];

  constructor(name: string, issues: readonly Issue[]) {
    super(issues.filter(isError).map((issue) => diagnose(issue, name)));
    this.issues = issues;
  }
}

/** Refuses a host's call. */
export function reject(code: string, message: string): never {
  throw new HouseruleError([{ severity: 'error', code, message }]);
}

/** What to throw to the host for something thrown during a run. An oracle's own errors pass unchanged. */
export function locate(error: unknown, { frame, lexicon }: Run): unknown {
  if (error instanceof RangeError && error.message.includes('call stack')) {
    error = new Mistake({ code: 'limit', message: 'calls are nested too deeply' });
  }
  if (!(error instanceof Mistake)) return error;
  const { unknown: _, ...complaint } = lexicon.advise(error.complaint);
  const rule = frame?.rule;
  const events: string[] = [];
  for (let at = frame; at; at = at.parent) if (at.event) events.unshift(quote(at.event));
  if (events.length > 8) events.splice(5, events.length - 7, '...');
  const where = [rule && `in rule \`${rule.rule}\``, events[0] && `during ${events.join(' > ')}`]
    .filter(Boolean)
    .join(', ');
  return new HouseruleError([
    { severity: 'error', ...complaint, message: complaint.message + (where && ` (${where})`), ...rule?.at },
  ]);
}
