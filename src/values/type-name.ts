import type { Type } from './type.ts';

/** A type as authors spell it. */
export function typeName(type: Type): string {
  switch (type.kind) {
    case 'enum':
    case 'record':
      return type.name;
    case 'optional':
      return `optional ${typeName(type.of)}`;
    case 'map':
      return `map of ${typeName(type.key)} to ${typeName(type.of)}`;
    case 'list':
    case 'set': {
      const spelt = `${type.kind} of ${typeName(type.of)}`;
      return SHORT_NAMES.get(spelt) ?? spelt;
    }
    default:
      return type.kind.replace('_', ' ');
  }
}

const SHORT_NAMES = new Map([
  ['list of amount', 'amounts'],
  ['list of rating', 'ratings'],
  ['set of tag', 'tags'],
]);
