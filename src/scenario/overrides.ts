/** Lays changes over a creature as it was written. Keys match as the reader will match them. */
import { isData, plainName } from '../values/data.ts';

/** Maps merge key by key, so `abilities: { con: 20 }` keeps the other scores. */
export function layOver(base: unknown, changes: unknown): unknown {
  if (!isData(base) || !isData(changes)) return changes;
  const merged = new Map(Object.entries(base));
  const keys = new Map(Object.keys(base).map((key) => [plainName(key), key]));
  for (const [key, value] of Object.entries(changes)) {
    const old = Object.hasOwn(base, key) ? key : (keys.get(plainName(key)) ?? key);
    const laid = layOver(merged.get(old), value);
    // The change's own spelling is kept, so that its mistakes are found where it was written.
    if (old !== key) merged.delete(old);
    merged.set(key, laid);
  }
  return Object.fromEntries(merged);
}

export function withValueAt(data: unknown, [key, ...rest]: readonly string[], value: unknown): unknown {
  if (key === undefined) return value;
  const fields = isData(data) ? data : {};
  const name = [key, ...Object.keys(fields)].find(
    (each) => Object.hasOwn(fields, each) && plainName(each) === plainName(key),
  );
  return { ...fields, [name ?? key]: withValueAt(name && fields[name], rest, value) };
}
