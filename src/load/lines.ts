import type { SourceFile } from '../../grammar/source.ts';

interface Line {
  /** Counts from 1. */
  readonly number: number;
  readonly start: number;
  /** Before the line break. */
  readonly end: number;
}

const lineStarts = new WeakMap<SourceFile, number[]>();

function startsOf(file: SourceFile): number[] {
  let starts = lineStarts.get(file);
  if (starts === undefined) {
    starts = [0];
    for (let at = file.text.indexOf('\n'); at >= 0; at = file.text.indexOf('\n', at + 1)) starts.push(at + 1);
    lineStarts.set(file, starts);
  }
  return starts;
}

export function lineAround(file: SourceFile, offset: number): Line {
  const starts = startsOf(file);
  let [low, high] = [0, starts.length - 1];
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if ((starts[middle] ?? 0) <= offset) low = middle;
    else high = middle - 1;
  }
  const end = (starts[low + 1] ?? file.text.length + 1) - 1;
  return { number: low + 1, start: starts[low] ?? 0, end: file.text[end - 1] === '\r' ? end - 1 : end };
}

/** Lines and columns count from 1. */
export function offsetAt(file: SourceFile, line: number, column: number): number {
  return (startsOf(file)[line - 1] ?? 0) + column - 1;
}
