import { setTable } from '../../playground/table/table.ts';
import type { Store } from '../../playground/work/shelf.ts';
import type { Work } from '../../playground/work/work.ts';

export const MIRA = 'creatures:\n  mira: { max_hp: 30, hp: 14, resist: { fire: 10 } } # our hero\n';

export function workOf(rules = 'extends: grit\n', table = MIRA): Work {
  const files = [
    { name: 'rules.yaml', text: rules },
    { name: 'table.yaml', text: `ruleset: rules.yaml\n${table}` },
  ];
  return { files, scenario: 'table.yaml' };
}

export function tableOf(work: Work | undefined) {
  const table = work && setTable(work);
  if (!table) throw new Error(`this work has errors: ${JSON.stringify(work)}`);
  return table;
}

/** A browser's storage, with room for so many characters. */
export function storeOf(room = Infinity): Store {
  const items = new Map<string, string>();
  return {
    get length() {
      return items.size;
    },
    key: (index) => [...items.keys()][index] ?? null,
    getItem: (key) => items.get(key) ?? null,
    removeItem: (key) => void items.delete(key),
    setItem(key, value) {
      if ([...new Map(items).set(key, value).values()].join('').length > room) throw new Error('full');
      items.set(key, value);
    },
  };
}
