import { describe, expect, test } from 'vitest';
import { loadRuleset } from '../../src/index.ts';

const STAT_BLOCK = {
  max_hp: 20,
  abilities: { con: 14 },
  saves: { dex: 3 },
  classes: [{ levels: 2, hit_die: 10 }],
  role: 'villain',
  speed: 25,
  save_dc: 13,
  spell_attack: 4,
  casting_ability: 'wis',
  undead: true,
  resist: ['fire'],
};

describe.each(['grit', 'bleedout'])('%s', (name) => {
  const rules = loadRuleset(name);

  test('reads a plain stat block and a plain hit with no warning', () => {
    const warnings = [];
    const creature = rules.creature(STAT_BLOCK, { warnings });
    rules.event({ damage: { amount: 3, by: 'ogre', dc: 12, tags: ['silver'] } }, { warnings });
    expect(warnings).toEqual([]);
    expect(rules.view(creature)).toMatchObject({
      level: 2,
      hit_die: 10,
      saves: { str: 0, dex: 3, con: 2 },
      current_speed: 25,
      conditions: [],
    });
  });

  test.each([
    [{}, /max_hp/],
    [{ max_hp: 10, hp: 11 }, /11 hit points is above the maximum of 10/],
    [{ max_hp: 10, hp: 4, life: 'dying' }, /4 hit points cannot be dying/],
    [{ max_hp: 10, hp: 0, life: 'up' }, /0 hit points cannot be up/],
  ])('refuses the creature %j', (creature, message) => {
    expect(() => rules.creature(creature)).toThrow(message);
  });

  test('refuses negative healing', () => {
    expect(() => rules.event({ heal: { amount: -3 } })).toThrow(/amount/);
  });

  test('a hit gives only its three results', () => {
    const { result } = rules.apply({ mira: rules.creature({ max_hp: 9 }) }, { damage: { amount: 3 } });
    expect(result).toEqual({ refused: false, taken: 3, absorbed: 0, lost: 3 });
  });
});

describe('grit', () => {
  const rules = loadRuleset('grit');

  test('hit points start from the drained maximum, and the living need some of it', () => {
    expect(rules.creature({ max_hp: 10, drained: 4 }).hp).toBe(6);
    expect(() => rules.creature({ max_hp: 10, drained: 10 })).toThrow(/leaves nothing/);
  });

  test('a fall tells the host to move initiative', () => {
    const mira = rules.creature({ max_hp: 9, hp: 1 });
    const { emitted } = rules.apply({ mira }, { damage: { amount: 3 } });
    expect(emitted.map(({ event }) => event)).toEqual(['dropped', 'move_initiative', 'damage_ability']);
  });

  test('a condition gives each of its reasons', () => {
    const mira = rules.creature({ max_hp: 9, hp: 0 });
    const { creatures } = rules.apply({ mira }, { damage_ability: { ability: 'wis', amount: 10 } });
    const reasons = rules.explain(creatures.mira, 'conditions').map(({ rule }) => rule);
    expect(reasons.toSorted()).toEqual(['hit_points.senseless', 'impairment.senseless']);
  });

  test('a misspelt cause is pointed out', () => {
    const curse = { damage_ability: { ability: 'str', amount: 2, cause: 'mummy curse' } };
    const { creatures } = rules.apply({ mira: rules.creature({ max_hp: 9 }) }, curse);
    const { warnings } = rules.apply(creatures, { remove_cause: { cause: 'Mummy Curse' } });
    expect(warnings.map(({ message }) => message)).toEqual([expect.stringContaining('only mummy curse')]);
  });

  test('equal ability damage is stored alike, however it came', () => {
    const after = (...amounts) =>
      amounts.reduce(
        (creatures, amount) =>
          rules.apply(creatures, { damage_ability: { ability: 'physical', amount } }).creatures,
        { mira: rules.creature({ max_hp: 9 }) },
      );
    expect(after(1, 2, 3)).toEqual(after(6));
  });
});
