import { readFileSync } from 'node:fs';
import { importBestiary, type ImportSettings } from '../../src/bestiary/import.ts';
import { sourceFile } from '../../src/load/file.ts';

export function fixture(name: string) {
  return readFileSync(new URL(`fixtures/${name}`, import.meta.url), 'utf8');
}

/** Imports a text, or data as JSON. */
export function imported(name: string, content: unknown, settings?: ImportSettings) {
  const text = typeof content === 'string' ? content : JSON.stringify(content);
  const bestiary = importBestiary(sourceFile(name, text), settings);
  return { ...bestiary, messages: bestiary.diagnostics.map(({ message }) => message) };
}
