import { describe, expect, test } from 'vitest';
import { loadRuleset } from '../../src/index.ts';

const rules = loadRuleset('grit');
const messages = (warnings) => warnings.map(({ message }) => message);

describe('an event by a creature that is down', () => {
  const warningsOf = (event, parameters, ogre, game = rules) => {
    const creatures = {
      mira: game.creature({ max_hp: 30 }),
      ...(ogre && { ogre: game.creature({ max_hp: 9, ...ogre }) }),
    };
    const step = { [event]: { target: 'mira', by: 'ogre', ...parameters } };
    return messages(game.apply(creatures, step, { seed: 1 }).warnings);
  };

  test.each([
    ['damage', { amount: '2 fire + 1 bleed' }],
    ['heal', { amount: 2 }],
    ['start_ongoing', { amount: '2 fire' }],
    ['damage_ability', { ability: 'str', amount: 1 }],
    ['staunch', { check: 3 }],
    ['spell', {}],
  ])('%s warns once', (event, parameters) => {
    for (const life of ['dying', 'stable', 'dead']) {
      expect(warningsOf(event, parameters, { hp: 0, life })).toEqual([
        `this is done by ogre, who is ${life}`,
      ]);
    }
    expect(warningsOf(event, parameters, {})).toEqual([]);
  });

  test('a risen spawn may attack', () => {
    expect(warningsOf('damage', { amount: 2 }, { life: 'undead' })).toEqual([]);
  });

  test('so may a creature that bursts as it dies', () => {
    const game = loadRuleset({
      extends: 'bleedout',
      rules: `rule burst on damage
        when event.by != none and event.by != target and event.was == up and target.life != up
        emit damage(target: event.by, by: target, amount: 1 fire)
      end`,
    });
    expect(warningsOf('damage', { amount: 30 }, {}, game)).toEqual([]);
  });
});

describe('a saved creature whose score is edited', () => {
  const warningsAfter = (data, con, save) => {
    const saved = JSON.parse(JSON.stringify(rules.creature({ max_hp: 9, abilities: { con: 14 }, ...data })));
    saved.abilities.con = con;
    saved.saves.con = save ?? saved.saves.con;
    const warnings = [];
    rules.creature(saved, { warnings });
    return messages(warnings);
  };

  test.each([
    [{}, 18],
    [{}, 8],
    [{ saves: { con: 5 } }, 18],
  ])('is warned of when the save of %j stays behind a score of %i', (data, con) => {
    expect(warningsAfter(data, con)).toEqual([expect.stringContaining('change `saves` for Constitution')]);
  });

  test.each([
    ['the modifier is the same', 15, undefined],
    ['the save was changed too', 18, 4],
    ['the save gained more', 18, 7],
    ['only the save was changed', 14, 0],
  ])('is not warned of when %s', (_, con, save) => {
    expect(warningsAfter({}, con, save)).toEqual([]);
  });
});

test.each([
  ['classes', 5, 3, ['the classes now make level 5, and `level` is still 3']],
  ['classes and level', 5, 5, []],
  ['level', 3, 2, []],
])('editing the %s of a saved creature', (_, levels, level, expected) => {
  const saved = rules.creature({ max_hp: 9, classes: [{ levels: 3, hit_die: 8 }] });
  const mira = { ...saved, level, classes: [{ levels, hit_die: 8 }] };
  expect(messages(rules.apply({ mira }, { heal: { amount: 1 } }).warnings)).toEqual(
    expected.map((text) => expect.stringContaining(text)),
  );
});

test('a stable creature that an earlier release saved keeps the time that it rolled to wake', () => {
  const srd = loadRuleset('srd-5.1');
  const started = ['hit_points/standard', 'levels'];
  const _engine = { format: 1, started, timers: [{ event: 'wake', args: {}, seconds: 4 * 3600 }] };
  const ada = srd.creature({ max_hp: 9, hp: 0, life: 'stable', _engine });
  const out = srd.apply({ ada }, { wait: { for: '3 hours' } }, { seed: 1 });
  expect(out).toMatchObject({ dice: [], creatures: { ada: { life: 'stable' } } });
});

test('`strict` lets an edited score or class by, and no other broken `must`', () => {
  const saved = rules.creature({ max_hp: 9, classes: [{ levels: 3, hit_die: 8 }] });
  const edited = {
    ...saved,
    abilities: { con: 18 },
    classes: [{ levels: 5, hit_die: 8 }],
  };
  const warnings = [];
  expect(rules.creature(edited, { strict: true, warnings })).toMatchObject({ level: 3, saves: { con: 0 } });
  expect(warnings).toMatchObject([{ code: 'advisory' }, { code: 'advisory' }]);
  expect(() => rules.creature({ ...saved, life: 'dying' }, { strict: true })).toThrow('cannot be dying');
});
