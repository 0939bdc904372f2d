import { cached, isList, type Data } from './data.ts';
import type { Lexicon } from './lexicon.ts';
import { keysOf, readValue } from './read.ts';
import type { Member, Type } from './type.ts';

export type Test = (data: unknown) => boolean;

/** A quick test that data is exactly in the held form, and within bounds, so that it needs no reading. */
export function heldTest(type: Type, bounds: Pick<Member, 'min' | 'max'>, lexicon: Lexicon): Test {
  const { integer, list_length, text_length } = lexicon.limits;
  const { min = -integer, max = integer } = bounds;
  const isInt: Test = (data) => Number.isInteger(data) && (data as number) >= min && (data as number) <= max;
  switch (type.kind) {
    case 'int':
      return isInt;
    case 'bool':
      return (data) => typeof data === 'boolean';
    case 'text':
    case 'creature':
      return (data) => typeof data === 'string' && data.length <= text_length;
    case 'enum': {
      const values = new Set<unknown>(lexicon.values(type.name));
      return (data) => values.has(data);
    }
    case 'optional': {
      const test = heldTest(type.of, bounds, lexicon);
      return (data) => data === null || test(data);
    }
    case 'list': {
      const test = heldTest(type.of, bounds, lexicon);
      return (data) => {
        if (!isList(data) || data.length > list_length) return false;
        for (let index = 0; index < data.length; index++) if (!test(data[index])) return false;
        return true;
      };
    }
    case 'set': {
      const values: readonly unknown[] = keysOf(type.of, lexicon);
      return (data) => {
        let next = 0;
        return isList(data) && data.every((item) => (next = values.indexOf(item, next) + 1) > 0);
      };
    }
    case 'map': {
      const test = heldTest(type.of, bounds, lexicon);
      if (type.key.kind === 'enum') {
        const keys = keysOf(type.key, lexicon);
        return shapeTest(
          keys,
          keys.map(() => test),
        );
      }
      return (data) =>
        (data as Data | null)?.constructor === Object && Object.values(data as Data).every(test);
    }
    case 'record': {
      const members = lexicon.members(type.name);
      // Made on first use: records that each hold the last one twice would take for ever to unfold.
      const tests: Test[] = members.map(
        (member, index) => (data) => (tests[index] = heldTest(member.type, member, lexicon))(data),
      );
      return shapeTest(
        members.map(({ name }) => name),
        tests,
      );
    }
    default: {
      const isCanonical = cached((text) => readValue(text, { name: '', type }, lexicon, []) === text);
      return (data) => (typeof data === 'string' ? isCanonical(data) : type.kind === 'dice' && isInt(data));
    }
  }
}

function shapeTest(keys: readonly string[], tests: readonly Test[]): Test {
  return (data) => {
    if (typeof data !== 'object' || data === null) return false;
    let count = 0;
    for (const key in data) {
      // The keys are in order unless a store has sorted them.
      const test = tests[key === keys[count] ? count : keys.indexOf(key)];
      if (!test?.((data as Data)[key])) return false;
      count++;
    }
    return count === keys.length;
  };
}
