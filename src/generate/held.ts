import { keysOf } from '../values/read.ts';
import { typeName } from '../values/type-name.ts';
import type { Member, Type } from '../values/type.ts';
import { braced, call, literal, property } from './javascript.ts';
import type { Unit } from './unit.ts';

/** The values of a longer enumeration are looked up. */
const MOST_COMPARED = 8;

type Bounds = Pick<Member, 'min' | 'max'>;

/** The function that gives a value back, or fails if it is past the member's bounds or a limit. */
export function boundsOf({ name, type, min, max }: Member, unit: Unit): string {
  const member = { name, type, min, max };
  return unit.support('bounded', name, member, (own) =>
    braced(`function ${own}(value)`, [
      `if (${heldTest('value', type, member, unit)}) return value;`,
      `return ${unit.call('readOrFail', 'value', literal(member), 'lexicon')};`,
    ]),
  );
}

/** Any other kind of map is left to the reader. */
export function isMap(value: string): string {
  return `${value}?.constructor === Object`;
}

/** That it is a list or a map, for a type that is held as one. */
export function containerTest(value: string, { kind }: Type): string | undefined {
  if (kind === 'list' || kind === 'set') return call('Array.isArray', value);
  return kind === 'map' || kind === 'record' ? isMap(value) : undefined;
}

export function allOf(tests: readonly string[]): string {
  return tests.join('\n  && ') || 'true';
}

/** What the runtime's `heldTest` does for the type, as code. */
export function heldTest(value: string, type: Type, { min, max }: Bounds, unit: Unit): string {
  const { lexicon } = unit;
  const bounds = { min, max };
  const inner = (item: string, of: Type, within: Bounds = bounds): string => heldTest(item, of, within, unit);
  const named = (write: (identifier: string) => string): string =>
    call(unit.support('holds', typeName(type), [type, bounds], write), value);
  const shape = (members: readonly Member[]): string =>
    named((own) => {
      const tests = members.map((member) => inner(property('data', member.name), member.type, member));
      const hasNoMore = `Object.keys(data).length === ${members.length}`;
      return braced(`function ${own}(data)`, [`return ${allOf([isMap('data'), ...tests, hasNoMore])};`]);
    });

  if (type.kind === 'int') {
    const least = min === undefined ? 'LEAST' : literal(min);
    return unit.call('isWhole', value, least, max === undefined ? 'GREATEST' : literal(max));
  }
  if (type.kind === 'enum' && keysOf(type, lexicon).length <= MOST_COMPARED)
    return `(${
      keysOf(type, lexicon)
        .map((name) => `${value} === ${literal(name)}`)
        .join(' || ') || 'false'
    })`;
  if (type.kind === 'bool') return `typeof ${value} === "boolean"`;
  if (type.kind === 'text') return `typeof ${value} === "string"`;
  if (type.kind === 'optional') return `(${value} === null || ${inner(value, type.of)})`;
  if (type.kind === 'record') return shape(lexicon.members(type.name));
  if (type.kind === 'map' && type.key.kind === 'enum')
    return shape(keysOf(type.key, lexicon).map((name) => ({ name, type: type.of, min, max })));
  if (type.kind === 'list') {
    return named((own) =>
      braced(`function ${own}(list)`, [
        'if (!Array.isArray(list) || list.length > limits.list_length) return false;',
        `for (let at = 0; at < list.length; at++) if (!(${inner('list[at]', type.of)})) return false;`,
        'return true;',
      ]),
    );
  }
  return named(
    (own) => `const ${own} = ${unit.call('heldTest', literal(type), literal(bounds), 'lexicon')};`,
  );
}
