import type { Call } from '../play/door/read-call.ts';
import { diagnose, isError, reject } from '../play/errors.ts';
import type { Machine } from '../play/machine.ts';
import { HouseruleError, type Diagnostic } from '../program/diagnostic.ts';
import { GAME_MASTER } from '../program/trace.ts';
import { isData, type Data } from '../values/data.ts';
import type { DataDiagnostic } from '../values/diagnostic.ts';
import type { Fields } from '../values/type.ts';
import type { PreparedEvent, ReadOptions } from './types.ts';

const NO_WARNINGS: readonly Diagnostic[] = Object.freeze([]);

/** These need be no slip in the data, so `strict` lets them by. */
const NOTICES = new Set(['stranded', 'advisory', 'internal_event']);

/** Throws for errors, and gives the warnings. */
export function settle(
  found: readonly DataDiagnostic[],
  { strict, warnings }: ReadOptions = {},
): Diagnostic[] {
  const diagnostics = found.map((diagnostic) =>
    diagnose(strict && !NOTICES.has(diagnostic.code) ? { ...diagnostic, severity: 'error' } : diagnostic),
  );
  if (diagnostics.some(isError)) throw new HouseruleError(diagnostics);
  warnings?.push(...diagnostics);
  return diagnostics;
}

/** An event that has been checked once, to apply any number of times. */
export class CheckedEvent<Name extends string = string> implements PreparedEvent<Name> {
  readonly name: Name;
  readonly target: string | readonly string[] | undefined;
  readonly warnings: readonly Diagnostic[];
  readonly #machine: Machine;
  readonly #args: Fields;
  readonly #data: unknown;

  constructor(machine: Machine, data: unknown, options?: ReadOptions) {
    const entries =
      typeof data === 'string' ? [[data, {}] as const] : isData(data) ? Object.entries(data) : [];
    const [name = '', given] = entries[0] ?? [];
    const { target, ...args } = isData(given) ? given : ({} as Data);
    if (entries.length !== 1 || [target ?? []].flat().some((each) => typeof each !== 'string')) {
      reject('bad_event', 'an event must be `{ NAME: { target: NAME, ... } }`');
    }
    const { call, diagnostics } = machine.readCall(name, isData(given) && !target ? args : given);
    const schema = call && machine.events.get(call.event)!.schema;
    if (schema?.internal) diagnostics.push(fromOutside(schema.name));
    this.warnings = diagnostics.length > 0 ? settle(diagnostics, options) : NO_WARNINGS;
    this.name = call!.event as Name;
    this.target = schema!.targets ? GAME_MASTER : ((target ?? undefined) as string | undefined);
    this.#machine = machine;
    this.#args = call!.args;
    this.#data = data;
  }

  toJSON(): unknown {
    return this.#data;
  }

  /** The event as this machine reads it. */
  static callFor(event: CheckedEvent, machine: Machine): Call {
    const own = event.#machine === machine ? event : new CheckedEvent(machine, event.#data);
    return { event: own.name, args: own.#args };
  }
}

function fromOutside(event: string): DataDiagnostic {
  return {
    severity: 'warning',
    code: 'internal_event',
    message: `\`${event}\` is an internal event: its rules take it that whatever leads to it has happened`,
    hint: 'apply the event that sets it off',
    path: [],
  };
}
