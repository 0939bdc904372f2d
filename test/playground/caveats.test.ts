import { expect, test } from 'vitest';
import { caveatsOf } from '../../playground/odds/focus.ts';

const odds = {
  name: 'a brawl',
  simulation: { seed: 1, trials: 100, reason: 'its loop reaches too many states' },
  neverEnds: { value: 0.25 },
  reports: [],
  repeats: [],
  warnings: [],
};

test('beside a digest, the notes speak of neither states nor repeats', () => {
  expect(caveatsOf([odds], ['ours'], false).slice(1)).toEqual([
    'its loop reaches too many states',
    'in 25.00% of plays the repeat never ends',
  ]);
  expect(caveatsOf([odds], ['ours'], true).slice(1)).toEqual([
    'in 25.00% of plays there is no end, and those count toward no other figure',
  ]);
});
