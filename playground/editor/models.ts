import type { SourceFile } from '../../grammar/source.ts';
import { editor, Range, Uri } from './monaco.ts';

export const LANGUAGE = 'houserule';

type Model = editor.ITextModel;

export function fileIn(model: Model): SourceFile {
  return { name: model.uri.fragment, text: model.getValue() };
}

export function rangeIn(model: Model, { start, end }: { start: number; end: number }): Range {
  return Range.fromPositions(model.getPositionAt(start), model.getPositionAt(end));
}

/** Monaco's copy of a file, brought up to date. */
export function modelOf({ name, text }: SourceFile): Model {
  const uri = Uri.from({ scheme: LANGUAGE, path: `/${encodeURIComponent(name)}`, fragment: name });
  const model = editor.getModel(uri) ?? editor.createModel(text, LANGUAGE, uri);
  const wanted = text.replaceAll(/\r\n?|\n/g, model.getEOL());
  const held = model.getValue();
  if (held === wanted) return model;
  // Only the part that differs is replaced, so the cursor and the editor's own undo both survive.
  let start = 0;
  let kept = 0;
  const shorter = Math.min(held.length, wanted.length);
  while (start < shorter && held[start] === wanted[start]) start++;
  while (kept < shorter - start && held.at(-1 - kept) === wanted.at(-1 - kept)) kept++;
  const range = rangeIn(model, { start, end: held.length - kept });
  model.pushStackElement();
  model.pushEditOperations([], [{ range, text: wanted.slice(start, wanted.length - kept) }], () => null);
  model.pushStackElement();
  return model;
}
