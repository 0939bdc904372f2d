import type { Fields, Value } from './type.ts';

export type Data = Readonly<Record<string, unknown>>;

export const isList: (data: unknown) => data is readonly unknown[] = Array.isArray;

/** A plain map. A `Map`, a `Set` or a `Date` keeps its contents out of sight, and would read as empty. */
export function isData(data: unknown): data is Data {
  return (
    (data as Data | null)?.constructor === Object ||
    Object.prototype.toString.call(data) === '[object Object]'
  );
}

/** A look-up that never finds what JavaScript put there, such as `constructor`. */
export function own<T>(data: Readonly<Record<string, T>> | null | undefined, key: string): T | undefined {
  return data && Object.hasOwn(data, key) ? data[key] : undefined;
}

/** An assignment that makes a key of `__proto__` too, which would otherwise set the prototype. */
export function define<T>(data: Record<string, T>, key: string, value: T): void {
  if (key !== '__proto__') data[key] = value;
  else Object.defineProperty(data, key, { value, writable: true, enumerable: true, configurable: true });
}

/** How a name in data is compared: letter case is ignored, and a space or hyphen stands for `_`. */
export function plainName(text: string): string {
  return text
    .trim()
    .toLowerCase()
    .replace(/[\s-]+/g, '_');
}

/** The one of `names` that `text` stands for. */
export function matchName(names: readonly string[], text: string): string | undefined {
  if (names.includes(text)) return text;
  const plain = plainName(text);
  return names.find((name) => name.toLowerCase() === plain);
}

export function equal(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (typeof a !== 'object' || typeof b !== 'object' || !a || !b) return false;
  if (isList(a)) return isList(b) && a.length === b.length && a.every((item, index) => equal(item, b[index]));
  // Creatures' maps are compared on every call, and `for ... in` makes no list of keys.
  let unmatched = 0;
  for (const key in a) {
    const item = (a as Data)[key];
    if (item !== (b as Data)[key] && !equal(item, own(b as Data, key))) return false;
    unmatched++;
  }
  for (const _ in b) unmatched--;
  return unmatched === 0;
}

export function copy(value: Value): Value {
  if (typeof value !== 'object' || !value) return value;
  if (isList(value)) return value.map(copy);
  return copyWithin({ ...value });
}

/** Changes a map so that it shares nothing that it holds. */
export function copyWithin(fields: Record<string, Value>): Fields {
  for (const key in fields) if (typeof fields[key] === 'object') fields[key] = copy(fields[key]);
  return fields;
}

/** Roughly the work of walking all of it, counting what is shared as often as it appears. */
export function sizeOf(data: unknown): number {
  if (typeof data === 'string') return 1 + (data.length >> 5);
  if (typeof data !== 'object' || !data) return 1;
  return isList(data) ? sizeOfList(data) : sizeOfMap(data as Data);
}

function sizeOfList(list: readonly unknown[]): number {
  let size = 1;
  for (let at = 0; at < list.length; at++) size += sizeOf(list[at]);
  return size;
}

function sizeOfMap(map: Data): number {
  let size = 1;
  for (const key in map) size += sizeOf(map[key]);
  return size;
}

/** Code-point order. JavaScript's own `<` puts an emoji before some letters. */
export function compareTexts(a: string, b: string): number {
  let place = 0;
  while (place < a.length && a[place] === b[place]) place++;
  return (a.codePointAt(place) ?? -1) - (b.codePointAt(place) ?? -1);
}

/** With its keys in order, so that equal maps give equal JSON. */
export function sortedMap(entries: readonly (readonly [string, Value])[]): Fields {
  return Object.fromEntries(entries.toSorted(([a], [b]) => (a < b ? -1 : +(a > b))));
}

const MOST_REMEMBERED = 500;

/** Remembers what each key comes to, within a bound. */
export function cached<T, Key = string>(workOut: (key: Key) => T): (key: Key) => T {
  const known = new Map<Key, T>();
  return (key) => {
    let value = known.get(key);
    if (value !== undefined) return value;
    if (known.size >= MOST_REMEMBERED) known.clear();
    value = workOut(key);
    known.set(key, value);
    return value;
  };
}
