import type { Issue } from './issue.ts';
import { nearest } from './nearest.ts';

/** What is wrong, before anyone has said where. */
export type Complaint = Pick<Issue, 'code' | 'message' | 'hint' | 'unknown'>;

/** Thrown from deep within reading or running. Whoever catches it knows the place, and reports it. */
export class Mistake extends Error {
  readonly complaint: Complaint;

  constructor(complaint: Complaint) {
    super(complaint.message);
    this.complaint = complaint;
  }
}

export function fail(code: string, message: string, hint?: string): never {
  throw new Mistake({ code, message, ...(hint && { hint }) });
}

/** Fails when `size` is past the limit called `name`. */
export function within<Name extends string>(
  limits: Readonly<Record<NoInfer<Name>, number>>,
  name: Name,
  size: number,
): void {
  if (size > limits[name]) fail('limit', `this goes past the \`${name}\` limit of ${limits[name]}`);
}

export function unknownName(
  kind: string,
  name: string,
  known: Iterable<string>,
  message = `there is no ${kind} ${quote(name)}`,
): Complaint {
  const candidates = [...known];
  const near = nearest(name, candidates);
  const choices =
    candidates.length > 0 && candidates.length < 25 && `choose from ${candidates.map(quote).join(', ')}`;
  const hint = near ? `did you mean ${quote(near)}?` : choices;
  return {
    code: `unknown_${kind}`,
    message,
    ...(hint && { hint }),
    unknown: { kind, name, candidates, ...(near && { nearest: near }) },
  };
}

/** A user's data, short enough for a message. */
export function quote(data: unknown): string {
  if (data === null || data === undefined || data === '') return 'nothing';
  if (typeof data === 'object') return Array.isArray(data) ? 'a list' : 'a map';
  const text = String(data as string);
  return `\`${text.length > 60 ? `${text.slice(0, 60)}...` : text}\``;
}
