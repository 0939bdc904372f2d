import type { Expression, Place } from '../program/code.ts';
import { copy, equal, own, sortedMap } from '../values/data.ts';
import { inBounds } from '../values/read-scalar.ts';
import type { Fields, Value } from '../values/type.ts';
import { compile, compileActor } from './expression.ts';
import type { Code, Frame } from './frame.ts';
import { paid } from './operations.ts';
import type { Scope } from './scope.ts';

export type Store = (frame: Frame, value: Value) => void;

/** Values never change, so a store copies each map or record along its path. */
export function compileStore({ root, path, bounds }: Place, scope: Scope): Store {
  const store = compileRootStore(root, scope);
  if (path.length === 0) return store;
  const load = compile(root, scope);
  const keysOf = path.map((key) => compile<string>(key, scope));
  return (frame, value) => {
    const keys = keysOf.map((key) => key(frame));
    if (bounds && typeof value === 'number') inBounds(value, { name: keys.at(-1)!, ...bounds });
    store(frame, paid(frame, replace(load(frame) as Fields, keys, 0, value)));
  };
}

export function compileLoad({ root, path }: Place, scope: Scope): Code {
  const asEntry = (of: Expression, key: Expression): Expression => ({
    op: 'apply',
    operation: 'entry',
    args: [of, key],
  });
  return compile(path.reduce(asEntry, root), scope);
}

function replace(map: Fields | undefined, keys: readonly string[], depth: number, value: Value): Value {
  const key = keys[depth];
  if (key === undefined) return value;
  const before = own(map, key);
  const changed = { ...map, [key]: replace(before as Fields, keys, depth + 1, value) };
  return before === undefined ? sortedMap(Object.entries(changed)) : changed;
}

function compileRootStore(root: Place['root'], scope: Scope): Store {
  const { book } = scope;
  if (root.op === 'field') {
    const plan = book.fields.get(root.id)!;
    const actorOf = compileActor(root.of, scope);
    return (frame, value) => {
      const actor = actorOf(frame);
      const before = actor.get(plan);
      if (value === before) return;
      // A copy, so that a host that edits the creature cannot reach the program's constants or another creature.
      if (typeof value === 'object') value = copy(paid(frame, value));
      if (!plan.holds(value)) value = book.reread(value, plan.field);
      if (equal(value, before)) return;
      actor.set(plan, value);
      frame.run.entries?.push({ kind: 'change', creature: actor.name, name: root.id, before, after: value });
    };
  }

  const slot = scope.slotOf(root);
  if (root.op === 'event') {
    const check = book.boundsCheck(scope.values[slot]!);
    return (frame, after) => {
      const { slots, run } = frame;
      const before = slots[slot]!;
      slots[slot] = check ? check(paid(frame, after)) : after;
      if (run.entries && !equal(before, after))
        run.entries.push({ kind: 'change', name: root.name, before, after });
    };
  }

  const passOn = scope.through.get(slot);
  return (frame, value) => {
    passOn?.(frame, frame.slots[slot]!, value);
    frame.slots[slot] = value;
  };
}
