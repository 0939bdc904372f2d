/** A scenario is checked against a finished program, so its names get their descriptions and places from that. */
import type { Candidate, SourceFile, Span } from '../../grammar/source.ts';
import { offsetAt } from '../load/lines.ts';
import type { Path } from '../load/located.ts';
import type { Position, Program } from '../program/program.ts';
import { typeName } from '../values/type-name.ts';
import type { Type } from '../values/type.ts';

interface Declared {
  readonly name: string;
  readonly type?: Type;
  readonly about?: string;
  readonly at: Position;
}

/** In a step, the key above a parameter's. */
export function eventOfParameter(path: Path): string | undefined {
  const key = path.at(-2);
  return typeof key === 'string' && typeof path.at(-3) === 'number' ? key : undefined;
}

function declarationOf(
  { kind, name }: Candidate,
  program: Program,
  eventName: string | undefined,
): Declared | undefined {
  const named = (each: { name: string }): boolean => each.name === name;
  if (kind === 'event') return program.events.find(named);
  if (kind === 'field' || kind === 'derived value')
    return program.fields.find(({ id }) => id === name) ?? program.derived.find(named);
  if (kind === 'option') return program.options.find(({ id }) => id === name) ?? program.options.find(named);
  const event = program.events.find((each) => each.name === eventName);
  const member =
    kind === 'parameter'
      ? event?.takes.find(named)
      : kind === 'result'
        ? event?.gives.find(named)
        : undefined;
  return event && member && { ...member, at: event.at };
}

/** Fills in what a candidate lacks. */
export function describe(
  candidate: Candidate,
  program: Program | undefined,
  event?: string,
  files: readonly SourceFile[] = [],
): Candidate {
  const declared = program && declarationOf(candidate, program, event);
  if (declared === undefined) return candidate;
  return {
    ...candidate,
    type: candidate.type ?? (declared.type && typeName(declared.type)),
    about: candidate.about ?? declared.about,
    definition: candidate.definition ?? wordAt(declared.at, files),
  };
}

function wordAt({ file: name, line, column }: Position, files: readonly SourceFile[]): Span | undefined {
  const file = files.find((each) => each.name === name);
  if (file === undefined) return undefined;
  const start = offsetAt(file, line, column);
  return { file, start, end: start + Math.max(0, file.text.slice(start).search(/\W|$/)) };
}
