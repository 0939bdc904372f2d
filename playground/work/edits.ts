import { applyEdits, type TextEdit } from '../../src/editor/text-edit.ts';
import { partInPlay } from './files.ts';
import { textOf, withFile, type Work } from './work.ts';

/** Gives nothing when the YAML is too broken to edit safely. */
export type Editor = (text: string) => readonly TextEdit[] | undefined;

/** Applies each editor to the text that the one before it left. It is all or nothing. */
export function edited(work: Work, name: string, ...editors: readonly Editor[]): Work | undefined {
  const whole = textOf(work, name);
  const { start, end } = partInPlay(work, name);
  let text = whole.slice(start, end);
  for (const editor of editors) {
    const edits = editor(text);
    if (!edits) return undefined;
    text = applyEdits(text, edits);
  }
  return withFile(work, name, whole.slice(0, start) + text + whole.slice(end));
}
