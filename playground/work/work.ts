import type { SourceFile } from '../../grammar/source.ts';
import type { Data } from '../../src/values/data.ts';

/** All that a visitor has made. It is plain JSON, and is what storage and links hold. */
export interface Work {
  readonly files: readonly SourceFile[];
  /** The file whose creatures and steps are the table. Its `ruleset:` says which rules are in use. */
  readonly scenario: string;
  /** Which of that file's scenarios, counted from 0. With none, it is the first. */
  readonly document?: number;
  /** The event waiting in the form. */
  readonly ready?: Move;
  readonly question?: Question;
}

/** An event as a scenario's step would write it. */
export interface Move {
  readonly event: string;
  readonly target: string;
  readonly args: Data;
}

/** What the odds ask, beyond the scenario itself. */
export interface Question {
  /** The second ruleset: a shipped name, or one of the work's files. */
  readonly rival?: string | undefined;
  /** An event repeated after the log. */
  readonly sequel?: Sequel | undefined;
  /** Takes the log's dice as they fell, in place of rolling them afresh. */
  readonly keep_dice?: boolean | undefined;
  readonly sweep?: Sweep | undefined;
}

interface Sequel {
  readonly event: string;
  readonly target: string;
  readonly until: string;
}

export interface Sweep {
  /** A creature's field or an option, as `houserule compare --sweep` names it. */
  readonly path: string;
  readonly from: number;
  readonly to: number;
}

export function fileOf(work: Work, name: string): SourceFile | undefined {
  return work.files.find((file) => file.name === name);
}

export function textOf(work: Work, name: string): string {
  return fileOf(work, name)?.text ?? '';
}

/** Replaces the file of that name, or adds it. */
export function withFile(work: Work, name: string, text: string): Work {
  const old = fileOf(work, name);
  if (old?.text === text) return work;
  const files = old
    ? work.files.map((file) => (file === old ? { name, text } : file))
    : [...work.files, { name, text }];
  return { ...work, files };
}

export function withoutFile(work: Work, name: string): Work {
  return { ...work, files: work.files.filter((file) => file.name !== name) };
}

export function withQuestion(work: Work, change: Question): Work {
  return { ...work, question: { ...work.question, ...change } };
}

/** Sets a key in its place, or with no value takes it out. */
export function withKey(data: Data, key: string, value: unknown): Data {
  const entries = new Map(Object.entries(data));
  if (value === undefined) entries.delete(key);
  else entries.set(key, value);
  return Object.fromEntries(entries);
}
