import type { Place } from '../../program/code.ts';
import { INT } from '../../values/type.ts';
import type { Instruction } from '../plan.ts';
import { apply, block, choose, constantOf, is, op } from './build.ts';
import { lower, lowerActor } from './expression.ts';
import { withinBounds, type Scope } from './scope.ts';

export function load({ root, path }: Place, scope: Scope): Instruction {
  return path.reduce((of, key) => op('entry', of, lower(key, scope)), lower(root, scope));
}

/** Values never change, so a store copies each map or record along its path. A value that `grows` is paid for. */
export function store(
  { root, path, bounds }: Place,
  value: Instruction,
  scope: Scope,
  grows: boolean,
): Instruction {
  if (path.length === 0) return storeRoot(root, value, scope);

  function replace(whole: Instruction, depth: number, part: Instruction): Instruction {
    const key = path[depth];
    if (!key) return part;
    // Only a record's member has `bounds`, and it is always there.
    if (bounds && path.length === 1) return op('with', whole, lower(key, scope), part);
    return scope.keep(lower(key, scope), (name) =>
      scope.keep(whole, (map) => {
        const before = op('entry', map, name);
        const after = replace(before, depth + 1, part);
        // A map whose keys are texts may lack this one, or not be there at all.
        return scope.keep(after, (kept) =>
          choose(is(before, null), apply('put', map, name, kept), op('with', map, name, kept)),
        );
      }),
    );
  }

  // The value comes first, since what it emits may change the rest of the whole.
  return scope.keep(grows ? op('paid', value) : value, (kept) => {
    const last = constantOf(lower(path.at(-1)!, scope));
    const number = { name: typeof last === 'string' ? last : 'value', type: INT, ...bounds };
    const bounded = bounds?.min !== undefined || bounds?.max !== undefined;
    const checked = bounded ? choose(apply('is_number', kept), withinBounds(number, kept), kept) : kept;
    return storeRoot(root, replace(lower(root, scope), 0, checked), scope);
  });
}

function storeRoot(root: Place['root'], value: Instruction, scope: Scope): Instruction {
  if (root.op === 'field') {
    const actor = root.of.op === 'target' ? null : lowerActor(root.of, scope);
    return op('set_field', actor, scope.declared.field(root.id).index, value);
  }
  const slot = scope.slotOf(root);
  if (root.op === 'event') return op('set_value', slot, root.name, withinBounds(scope.values[slot]!, value));
  const passOn = scope.through.get(slot);
  if (!passOn) return op('set_slot', slot, value);
  return scope.keep(value, (kept) => block([passOn(kept), op('set_slot', slot, kept)]));
}
