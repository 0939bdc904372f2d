import { expect, test } from 'vitest';
import { nearest } from '../../src/values/nearest.ts';
import { showValue, writeValue } from '../../src/values/show.ts';
import { AMOUNTS, PARTS, RATINGS, TAGS } from '../../src/values/type.ts';
import { CLASS, DEGREE, lexicon, read, SCORES } from './lexicon.ts';

test.each([
  ['2d6+3 lightning + 1 cold silver', AMOUNTS, '2d6+3 sparks + 1 cold silver'],
  ['lightning and not cold iron 5, fire', RATINGS, 'sparks and not cold iron 5, fire'],
  [[], TAGS, 'none'],
  ['very bad', DEGREE, 'very bad'],
  [{ con: 14 }, SCORES, 'str 0, dex 0, con 14'],
  [[{ levels: 2 }], { kind: 'list', of: CLASS }, '(levels 2, hit die 8)'],
])('%j is shown in the words of the ruleset', (data, type, shown) => {
  expect(showValue(read(data, type).value, type, lexicon)).toBe(shown);
});

test('a value is written as people would type it', () => {
  const write = (data, type) => writeValue(read(data, type).value, type, lexicon);
  expect(write('2d6+3 electricity, 1 cold', AMOUNTS)).toBe('2d6+3 lightning + 1 cold');
  expect(write('2, 1 cold', AMOUNTS)).toEqual(['2', '1 cold']);
  expect(write({ fire: 10, cold: null }, RATINGS)).toEqual(['fire 10', 'cold']);
  const negative = [{ type: null, tags: [], value: -1 }];
  expect(write(negative, PARTS)).toEqual(negative);
});

test.each([
  ['fatige', 'fatigue'],
  ['fier', 'fire'],
  ['FIRE', 'fire'],
  ['constitution', 'con'],
  ['dragon', undefined],
])('the nearest name to %s is %s', (typed, meant) => {
  expect(nearest(typed, ['fatigue', 'fire', 'con', 'cold'])).toBe(meant);
});
