import { describe, expect, it } from 'vitest';
import { loadRuleset } from '../../src/index.ts';

const rules = loadRuleset('fate-core');
const WORTH = { mild: 2, moderate: 4, severe: 6 };

const subsets = (items) =>
  items.reduce((sets, item) => [...sets, ...sets.map((set) => [...set, item])], [[]]);
const worth = (consequences) => consequences.reduce((total, each) => total + WORTH[each], 0);

/** The character after each series of answers that the rules offer. */
function outcomes(nadia, hit, answers = []) {
  const out = rules.apply({ nadia }, hit, { answers });
  if (out.status === 'done') return [rules.view(out.creatures.nadia ?? nadia)];
  return out.request.choices.flatMap((choice) => outcomes(nadia, hit, [...answers, choice]));
}

describe('every hit on every character with three boxes', () => {
  const characters = subsets([1, 2, 3]).flatMap((ticked) =>
    subsets(Object.keys(WORTH)).map((held) => [ticked, held]),
  );

  it.each([1, 2, 3, 4, 5, 6, 7, 9, 13, 15, 16])('%i shifts offers the legal ways and no others', (shifts) => {
    const hit = rules.event({ hit: { target: 'nadia', shifts } });
    for (const [ticked, held] of characters) {
      const nadia = rules.creature({ physique: 1, stress: { physical: ticked }, consequences: held });
      const legal = [0, 1, 2, 3]
        .filter((box) => !ticked.includes(box))
        .flatMap((box) =>
          subsets(Object.keys(WORTH).filter((each) => !held.includes(each))).map((taken) => ({ box, taken })),
        )
        .filter(({ box, taken }) => box + worth(taken) >= shifts);
      const ends = outcomes(nadia, hit);
      if (legal.length === 0) {
        expect(ends).toMatchObject([{ taken_out: true, stress: { physical: ticked }, consequences: held }]);
        continue;
      }
      const offered = ends.map((end) => {
        const boxes = end.stress.physical.filter((box) => !ticked.includes(box));
        expect([end.taken_out, boxes.length <= 1]).toEqual([false, true]);
        return { box: boxes[0] ?? 0, taken: end.consequences.filter((each) => !held.includes(each)) };
      });
      const wasteless = legal.filter(({ box, taken }) =>
        taken.every((each) => box + worth(taken) - WORTH[each] < shifts),
      );
      expect(legal).toEqual(expect.arrayContaining(offered));
      expect(offered).toEqual(expect.arrayContaining(wasteless));
    }
  });
});

it('rejects a box that leaves too much to absorb', () => {
  const nadia = rules.creature({ consequences: ['moderate', 'severe'] });
  const hit = rules.event({ hit: { target: 'nadia', shifts: 4 } });
  expect(() => rules.apply({ nadia }, hit, { answers: [1] })).toThrow(/`?1`? is not/);
});

it('Will 5 adds a mild consequence for mental hits alone', () => {
  const nadia = rules.creature({ will: 5, consequences: ['mild', 'moderate', 'severe'] });
  const ends = (track) => outcomes(nadia, rules.event({ hit: { target: 'nadia', shifts: 6, track } }));
  expect(ends('mental')).toMatchObject([
    { stress: { mental: [4] }, consequences: ['mild_mental', 'mild', 'moderate', 'severe'] },
  ]);
  expect(ends('physical')).toMatchObject([{ taken_out: true }]);
});

it.each([
  [0, 2],
  [1, 3],
  [2, 3],
  [3, 4],
  [5, 4],
])('Will %i gives %i mental boxes', (will, mental) => {
  expect(rules.view(rules.creature({ will })).stress_boxes).toEqual({ physical: 2, mental });
});
