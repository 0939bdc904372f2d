/** Compiling takes most of a short command's time, so the build does what it can beforehand. From source there is none. */
import { existsSync, readFileSync } from 'node:fs';
import type { SourceFile } from '../../grammar/source.ts';
import type { Compilation } from '../check/compile.ts';
import { unpackFile, type Preread } from '../compose/preread.ts';

/** Where the build puts a shipped game or file, from the folder of the bundled command. */
export function precompiledPath(name: string): string {
  return `precompiled/${name}.json`;
}

function readBuilt(name: string): string | undefined {
  const url = new URL(precompiledPath(name), import.meta.url);
  return existsSync(url) ? readFileSync(url, 'utf8') : undefined;
}

export function readPrecompiled(name: string): Compilation | undefined {
  const json = readBuilt(name);
  return json === undefined ? undefined : (JSON.parse(json) as Compilation);
}

export function readPreread(file: SourceFile): Preread | undefined {
  const json = readBuilt(file.name);
  return json === undefined ? undefined : unpackFile(file, json);
}
