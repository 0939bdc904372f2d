import fc from 'fast-check';
import { expect, test } from 'vitest';
import { loadRuleset } from '../../src/index.ts';
import { anyUse, lacksNeededModule, outcomeOf, play, sampleGames } from './games.ts';

const VARIANTS = [
  'kinder-massive-damage',
  'fatigue-on-falling',
  'hastened-countdown',
  'slower-rests',
  'lasting-injuries',
  'wearying-fatigue',
];

test('every combination loads, or is refused for the module that it lacks', () => {
  const uses = fc.sample(anyUse, { numRuns: 60, seed: 2 });
  for (const use of uses.filter((each) => !lacksNeededModule(each))) {
    const { sources } = loadRuleset({ use }).program;
    const filled = Object.keys(use).filter((slot) => use[slot] !== 'none');
    const modules = sources.filter(({ kind }) => kind === 'module').map(({ owner }) => owner);
    expect(modules.toSorted()).toEqual(['damage_types', 'hit_points', ...filled].toSorted());
  }
  const lacking = uses.filter(lacksNeededModule);
  expect(lacking).not.toEqual([]);
  for (const use of lacking) expect(() => loadRuleset({ use })).toThrow('`dying: constitution` needs it');
});

test('a module brings in no other, but for Constitution dying', () => {
  const slotsWith = (use) =>
    loadRuleset({ use })
      .program.sources.filter(({ kind }) => kind === 'module')
      .map(({ owner }) => owner)
      .toSorted();
  expect(slotsWith({ rests: 'gradual' })).toEqual(['damage_types', 'hit_points', 'rests']);
  expect(slotsWith({ dying: 'constitution' })).toEqual([
    'ability_damage',
    'damage_types',
    'dying',
    'hit_points',
  ]);
});

test('the order of `use` changes nothing', () => {
  for (const [seed, game] of sampleGames(8, 3).entries()) {
    const entries = Object.entries(game.spec.use);
    const [shuffled] = fc.sample(fc.shuffledSubarray(entries, { minLength: entries.length }), {
      numRuns: 1,
      seed,
    });
    const reordered = { ...game, spec: { ...game.spec, use: Object.fromEntries(shuffled) } };
    expect(play(reordered).map(outcomeOf)).toEqual(play(game).map(outcomeOf));
  }
});

test.each(['grit', 'bleedout'])('the variants work together in %s', (base) => {
  const rules = loadRuleset({ extends: base, variants: VARIANTS });
  let creatures = { mira: rules.creature({ max_hp: 10 }) };
  for (const [step, dice] of [
    [{ damage: { amount: '15 fire' } }, []],
    [{ damage: { amount: '1 fire' } }, []],
    ['stabilize', [6, 1]],
    [{ rest: { kind: 'short' } }, []],
  ]) {
    ({ creatures } = rules.apply(creatures, step, { dice }));
  }
  expect(rules.view(creatures.mira)).toMatchObject({
    hp: 2,
    fatigue: 1,
    current_speed: 25,
    injuries: ['a broken arm'],
    ability_damage: { str: 4 },
  });
});
