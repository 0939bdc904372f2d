/** The edits behind a menu of slots, options and variants, in a ruleset, a variant or a scenario. */
import { isScalar } from 'yaml';
import { splitId } from '../compose/ids.ts';
import type { Path } from '../load/located.ts';
import type { TextEdit } from './text-edit.ts';
import { YamlDraft, type Entry } from './yaml-draft.ts';
import { appendItem, removeValue, setValue } from './yaml-edits.ts';

/** `none` empties the slot, and `undefined` leaves it to the base ruleset. */
export function setSlot(text: string, slot: string, module: string | undefined): TextEdit[] | undefined {
  return module === undefined ? removeAndTidy(text, ['use', slot]) : setValue(text, ['use', slot], module);
}

/** `id` is `slot.option`, and `undefined` leaves its value to the base ruleset. */
export function setOption(text: string, id: string, value: unknown): TextEdit[] | undefined {
  const draft = YamlDraft.of(text);
  const { owner = '', name } = splitId(id);
  const spellings = [
    ['set', id],
    ['set', owner, name],
    ['set', name],
  ];
  const path = spellings.find((spelling) => draft?.find(spelling) !== undefined) ?? ['set', id];
  return value === undefined ? removeAndTidy(text, path) : setValue(text, path, value);
}

export function setVariant(text: string, name: string, on: boolean): TextEdit[] | undefined {
  const draft = YamlDraft.of(text);
  if (draft === undefined) return undefined;
  const listed = draft
    .entriesOf(draft.find(['variants'])?.node ?? null)
    .findIndex((item) => textOf(item) === name);
  if (listed >= 0) return on ? [] : removeAndTidy(text, ['variants', listed]);
  for (const key of ['extends', 'ruleset']) {
    const [base = '', ...variants] = textOf(draft.find([key])).split('+');
    if (!variants.includes(name)) continue;
    return on ? [] : setValue(text, [key], [base, ...variants.filter((other) => other !== name)].join('+'));
  }
  return on ? appendItem(text, ['variants'], name) : [];
}

function textOf(entry: Entry | undefined): string {
  return isScalar(entry?.node) ? entry.node.source : '';
}

/** Takes the section out too, if nothing else is left in it. */
function removeAndTidy(text: string, path: Path): TextEdit[] | undefined {
  const isAlone = path.length > 1 && YamlDraft.of(text)?.find(path)?.parent.items.length === 1;
  return isAlone ? removeAndTidy(text, path.slice(0, -1)) : removeValue(text, path);
}
