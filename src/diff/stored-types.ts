import type { Engine } from '../interpret/engine.ts';
import type { Member, Type } from '../values/type.ts';

type Bounded = Pick<Member, 'min' | 'max'>;

export function hasTighterBounds(old: Bounded, now: Bounded): boolean {
  return (now.min ?? -Infinity) > (old.min ?? -Infinity) || (now.max ?? Infinity) < (old.max ?? Infinity);
}

/**
 * Gives a test of whether all that `first` stored as one type opens as another under `second`. A type's name is not
 * stored, so only its values and members count. Those of a type that `isSame` are differences of their own.
 */
export function opensUnder(
  first: Engine,
  second: Engine,
  isSame: (old: Type, now: Type) => boolean,
): (old: Type, now: Type) => boolean {
  const { lexicon, program } = second;
  const nameIn = (type: string, name: string): string => lexicon.renamed(`type ${type}`, name) ?? name;
  const isRetired = (type: string, name: string): boolean =>
    program.revisions.retired.includes(`${type}.${name}`);
  const recordOpens = (old: string, now: string): boolean => {
    const unfilled = new Map(lexicon.members(now).map((member) => [member.name, member]));
    const areKept = first.lexicon.members(old).every((member) => {
      const heir = unfilled.get(nameIn(now, member.name));
      if (heir === undefined) return isRetired(now, member.name);
      unfilled.delete(heir.name);
      return opens(member.type, heir.type) && !hasTighterBounds(member, heir);
    });
    return areKept && [...unfilled.values()].every((member) => member.default !== undefined);
  };
  const opens = (old: Type, now: Type): boolean => {
    if (isSame(old, now)) return true;
    if (now.kind === 'optional') return opens(old.kind === 'optional' ? old.of : old, now.of);
    if (old.kind === 'enum' && now.kind === 'enum') {
      const values = new Set(lexicon.values(now.name));
      return first.lexicon
        .values(old.name)
        .every((value) => values.has(nameIn(now.name, value)) || isRetired(now.name, value));
    }
    if (old.kind === 'record' && now.kind === 'record') return recordOpens(old.name, now.name);
    if (old.kind === 'map' && now.kind === 'map') return opens(old.key, now.key) && opens(old.of, now.of);
    return old.kind === now.kind && 'of' in old && 'of' in now && opens(old.of, now.of);
  };
  return opens;
}
