import { HouseruleError, type Diagnostic } from '../program/diagnostic.ts';
import type { Issue } from '../values/issue.ts';
import { Mistake, quote } from '../values/mistake.ts';
import type { Frame } from './frame.ts';

/** A creature cannot be read. */
export class BadCreature extends Error {
  readonly who: string;
  readonly issues: readonly Issue[];

  constructor(who: string, issues: readonly Issue[]) {
    super();
    this.who = who;
    this.issues = issues;
  }
}

export function isError({ severity }: Pick<Issue, 'severity'>): boolean {
  return severity === 'error';
}

/** An issue as a host sees it. `owner` is the creature or event that it is in. */
export function diagnose({ severity, code, message, hint, path }: Issue, owner?: string): Diagnostic {
  const where =
    owner === undefined
      ? { message, path }
      : { message: `in ${quote(owner)}, ${message}`, path: [owner, ...path] };
  return { severity, code, ...where, ...(hint && { hint }) };
}

/** What to throw to the host for something thrown while `frame` ran. An oracle's own errors pass unchanged. */
export function explainError(error: unknown, frame?: Frame): unknown {
  if (error instanceof BadCreature) {
    return new HouseruleError(error.issues.filter(isError).map((issue) => diagnose(issue, error.who)));
  }
  const overflow = error instanceof RangeError && error.message.includes('call stack');
  if (!(error instanceof Mistake || overflow)) return error;
  const { code, message, hint } =
    error instanceof Mistake ? error.complaint : { code: 'limit', message: 'calls are nested too deeply' };
  const rule = frame?.rule;
  const events: string[] = [];
  for (let at = frame; at; at = at.parent) if (at.event) events.unshift(`\`${at.event}\``);
  if (events.length > 8) events.splice(5, events.length - 7, '...');
  const where = [rule && `in rule \`${rule.id}\``, events[0] && `during ${events.join(' > ')}`]
    .filter(Boolean)
    .join(', ');
  return new HouseruleError([
    {
      severity: 'error',
      code,
      message: where ? `${message} (${where})` : message,
      ...(hint && { hint }),
      ...rule?.at,
    },
  ]);
}

/** Refuses a host's call. */
export function reject(code: string, message: string): never {
  throw new HouseruleError([{ severity: 'error', code, message }]);
}
