import type { SourceFile } from '../../grammar/source.ts';

const MOST_FILES = 400;
const MOST_CHARACTERS = 2_000_000;

interface Entry<Result> {
  readonly text: string;
  readonly settings: string;
  readonly result: Result;
}

/** Remembers what was made of each file's latest text, so that a keystroke reads one file again and not all. */
export class FileCache<Result> {
  /** The least recently used comes first. */
  private readonly entries = new Map<string, Entry<Result>>();
  private characters = 0;

  get({ name, text }: SourceFile, settings: string, make: () => Result): Result {
    const known = this.entries.get(name);
    const entry =
      known?.text === text && known.settings === settings ? known : { text, settings, result: make() };
    this.forget(name);
    this.entries.set(name, entry);
    this.characters += text.length;
    for (const oldest of this.entries.keys()) {
      if (this.entries.size <= MOST_FILES && this.characters <= MOST_CHARACTERS) break;
      this.forget(oldest);
    }
    return entry.result;
  }

  private forget(name: string): void {
    this.characters -= this.entries.get(name)?.text.length ?? 0;
    this.entries.delete(name);
  }
}
