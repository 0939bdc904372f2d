import type { Definition } from '../../grammar/ast.ts';
import { parseDefinitions } from '../../grammar/parse.ts';
import type { SourceFile, Span } from '../../grammar/source.ts';
import { toDiagnostic } from '../load/diagnostics.ts';
import { loadRulesFile } from '../load/file.ts';
import { Located } from '../load/located.ts';
import { HouseruleError } from '../program/diagnostic.ts';
import { DEFAULT_LIMITS } from '../program/limits.ts';
import type { AnyFile } from './origin.ts';

/** A shipped file, read and parsed beforehand. Doing that afresh is half of a short command's time. */
export interface Preread {
  readonly root: Located<AnyFile>;
  readonly definitions: readonly Definition[];
}

export type PrereadSource = (file: SourceFile) => Preread | undefined;

/** As JSON, with each span cut down to its offsets. Composing never looks at examples, so they are left out. */
export function packFile(file: SourceFile): string {
  const { root, diagnostics } = loadRulesFile(file, DEFAULT_LIMITS);
  const rules = root?.get('rules');
  const parsed = rules && parseDefinitions(rules.snippet(), DEFAULT_LIMITS);
  // Whoever unpacks it reads nothing again, and so would never hear of a mistake.
  const mistakes = [...diagnostics, ...(parsed?.diagnostics ?? [])];
  if (mistakes.length > 0) throw new HouseruleError(mistakes.map(toDiagnostic));
  const definitions = parsed?.value ?? [];
  return JSON.stringify(
    { root: root?.revised([{ path: ['examples'], action: 'omit' }]), definitions },
    (key, value: unknown) => {
      if (key === 'span') return [(value as Span).start, (value as Span).end];
      return value instanceof Map ? [...value] : value;
    },
  );
}

export function unpackFile(file: SourceFile, json: string): Preread {
  return revived(JSON.parse(json), file) as Preread;
}

/** Works in place, since `JSON.parse` with a reviver takes several times as long. */
function revived(data: unknown, file: SourceFile): unknown {
  if (typeof data !== 'object' || data === null) return data;
  const node = data as Record<string, unknown>;
  for (const key in node) {
    const value = node[key];
    if (typeof value !== 'object') continue;
    if (key === 'span') node[key] = { file, start: (value as number[])[0], end: (value as number[])[1] };
    else if (key === 'members') node[key] = new Map(revived(value, file) as [string, unknown][]);
    else node[key] = revived(value, file);
  }
  const written = data as ReturnType<Located<unknown>['toJSON']>;
  return 'content' in node ? new Located(written.content, written) : data;
}
