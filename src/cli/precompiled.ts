import { existsSync, readFileSync } from 'node:fs';
import type { Compilation } from '../check/compile.ts';

/** Where the build puts a shipped game, from the folder of the bundled command. */
export function precompiledPath(name: string): string {
  return `games/${name}.json`;
}

/** Compiling a game takes most of a short command's time, so the build does it once. From source there is none. */
export function readPrecompiled(name: string): Compilation | undefined {
  const url = new URL(precompiledPath(name), import.meta.url);
  return existsSync(url) ? (JSON.parse(readFileSync(url, 'utf8')) as Compilation) : undefined;
}
