import { describe, expect, test } from 'vitest';
import { loadRuleset } from '../../src/index.ts';
import { generated } from '../generate/generated.ts';

const srd = loadRuleset('srd-5.1+combat');
const blow = (damage, more = {}) => [{ name: 'blow', to_hit: 20, damage, ...more }];
const cast = (rules, all) =>
  Object.fromEntries(Object.entries(all).map(([name, data]) => [name, rules.creature(data, { name })]));
const play = (rules, all, event, options = {}) => rules.apply(cast(rules, all), event, options);
const messages = ({ warnings }) => warnings.map(({ message }) => message);
const turnsIn = ({ emitted }) =>
  emitted.filter(({ event }) => event === 'turn_start').map(({ target }) => target);

describe.each([
  ['interpreted', srd],
  ['generated', generated(srd)],
])('through the library, %s', (_, rules) => {
  test('a fight needs no target, and `target` says who takes part', () => {
    const all = {
      ada: { max_hp: 9, initiative: 9, attacks: blow('5 fire') },
      rat: { max_hp: 5, initiative: 1, role: 'monster' },
      wolf: { max_hp: 5, initiative: 2, role: 'monster' },
    };
    expect(play(rules, all, 'fight', { dice: [1, 10, 10] }).result).toMatchObject({
      winner: 'party',
      rounds: 2,
    });
    const { creatures, result } = play(rules, all, { fight: { target: ['rat', 'ada'] } }, { dice: [10] });
    expect([result.fallen, creatures.wolf.hp]).toEqual([['rat'], 5]);
  });

  test('a fight that is called off gives its result so far, and a short story', () => {
    const armored = { max_hp: 9, reduce: { fire: 9 }, prefers: 'weakest', attacks: blow('5 fire') };
    const all = { ada: armored, golem: { ...armored, role: 'monster' }, rat: { max_hp: 1, role: 'monster' } };
    const { result, warnings, emitted, trace } = play(rules, all, 'fight', { seed: 1, trace: true });
    const rounds = emitted.filter(({ event }) => event === 'fight_round').length;
    expect(result).toEqual({ winner: null, rounds, fallen: ['rat'], refused: false });
    expect(warnings).toMatchObject([{ severity: 'warning', code: 'endless_routine' }]);
    expect(srd.story(trace)).toMatch(/Rat dies[^]*Round 2[^]*it is called off/);
    expect(srd.story(trace)).not.toContain('Round 3');
  });

  test('a blast is rolled once, by the game master, and passes over the dead', () => {
    const all = { ada: { max_hp: 20 }, bo: { max_hp: 20 }, cy: { max_hp: 20, life: 'dead' } };
    const blast = {
      blast: { target: ['ada', 'cy', 'bo'], amount: '1d8 fire + 3 cold', save: 'dex', dc: 10 },
    };
    expect(play(rules, all, blast).request).toMatchObject({ who: '', dice: '1d8' });
    const { creatures } = play(rules, all, blast, { dice: [7, 10, 9] });
    expect([creatures.ada.hp, creatures.bo.hp]).toEqual([16, 10]);
  });

  test('one who began the fight dying, and rallied, attacks with no warning', () => {
    const all = {
      ada: { max_hp: 9, hp: 0, initiative: 9, attacks: blow('5 fire') },
      bo: { max_hp: 9, initiative: 5 },
      rat: { max_hp: 5, initiative: 1, role: 'monster' },
    };
    const outcome = play(rules, all, 'fight', { dice: [20, 10] });
    expect([outcome.result.rounds, messages(outcome)]).toEqual([1, []]);
  });

  test('with no attacks, or with one side, the answer is clear', () => {
    const [ada, rat] = [{ max_hp: 9 }, { max_hp: 5, role: 'monster' }];
    const idle = play(rules, { ada, rat }, 'fight', { seed: 1 });
    expect(idle.result.winner).toBeNull();
    expect(messages(idle)).toEqual([
      expect.stringContaining('cannot end'),
      expect.stringContaining('called off'),
    ]);
    const alone = play(rules, { ada }, 'fight', { seed: 1 });
    expect(alone.result).toMatchObject({ winner: 'party', rounds: 0 });
    expect(messages(alone)).toEqual([expect.stringMatching(/over before it begins.*`role` or `side`/)]);
    expect(play(rules, {}, 'fight').result).toMatchObject({ winner: null, rounds: 0 });
  });
});

test('a refused attack undoes only itself, and `at_start` sees the start of each hit', () => {
  const rules = loadRuleset({
    extends: 'srd-5.1+combat',
    fields: { before: { type: 'list of int', default: [] } },
    rules: `
      rule record on damage
        target.before += at_start(target.hp)
      end
      rule warded on attack when event.ranged
        refuse "arrows glance off"
      end`,
  });
  const attacks = [...blow('1 fire', { ranged: true }), ...blow('3 fire', { count: 2 })];
  const all = {
    ada: { max_hp: 9, initiative: 9, attacks },
    rat: { max_hp: 6, initiative: 1, role: 'monster' },
  };
  expect(play(rules, all, 'fight', { dice: [10, 10, 10] }).creatures.rat.before).toEqual([6, 3]);
});

describe('under grit', () => {
  const grit = loadRuleset({ extends: 'grit+combat', set: { 'turns.aftermath': 'none' } });

  test('those who fall move to just before the current turn, in the order that they fell', () => {
    const powers = [{ name: 'gust', save: 'dex', dc: 30, damage: '3 cold', targets: 2, uses: 1 }];
    const all = {
      ada: { max_hp: 30, hp: 3, initiative: 9 },
      bo: { max_hp: 30, hp: 2, initiative: 1 },
      cy: { max_hp: 30, initiative: 3, attacks: blow('3 fire') },
      imp: { max_hp: 6, initiative: 5, role: 'monster', prefers: 'weakest', powers },
    };
    const outcome = play(grit, all, 'fight', { dice: [5, 5, 10, 5, 5, 10] });
    expect(turnsIn(outcome)).toEqual(['ada', 'imp', 'cy', 'bo', 'ada', 'imp', 'cy']);
  });

  test('severe Strength damage gives a melee attack disadvantage', () => {
    const all = { ada: { max_hp: 30 }, orc: { max_hp: 30 } };
    const hurt = play(grit, all, { damage_ability: { target: 'orc', ability: 'str', amount: 5 } }).creatures;
    const diceFor = (ranged) =>
      grit.apply(hurt, { attack: { target: 'ada', by: 'orc', amount: 1, ranged } }).request.dice;
    expect([diceFor(false), diceFor(true)]).toEqual(['2d20kl1', '1d20']);
  });
});

describe('odds', () => {
  const creatures = {
    ada: { max_hp: 5, initiative: 2, attacks: blow('5 fire') },
    rat: { max_hp: 5, initiative: 1, role: 'monster', attacks: blow('10 fire') },
  };

  test('with no report they give the digest, and always the caveat', () => {
    const { report, caveats } = srd.odds({ creatures, steps: ['fight'] });
    expect(report).toMatchObject({
      Winner: { party: expect.closeTo(20 / 21, 9) },
      'Ada dies': { true: expect.closeTo(1 / 21, 9) },
    });
    expect(Object.keys(report)).toContain('Hit points left: foes');
    expect(caveats).toEqual([expect.stringContaining('There is no map')]);
  });

  test('when another event follows the fight, the digest has its result, and the creatures as they end', () => {
    const steps = ['fight', { die: { target: 'ada' } }];
    expect(srd.odds({ creatures, steps }).report).toMatchObject({
      Winner: { party: expect.closeTo(20 / 21, 9) },
      'Ada dies': { true: 1 },
    });
  });

  describe('of several fights', () => {
    const day = {
      creatures: { ...creatures, rat: { ...creatures.rat, copies: 2 } },
      steps: [
        { fight: { among: ['ada', 'rat_1'] } },
        { fight: { among: ['ada', 'rat_2'] }, if: 'result.winner == "party"' },
        { heal: { target: 'rat_2', amount: 1 } },
      ],
    };

    test.each([
      ['decimals', {}, 9],
      ['simulation', { simulate: 4000, seed: 1 }, 1.5],
    ])('give the whole day, and then each fight (%s)', (method, options, digits) => {
      const odds = srd.odds(day, options);
      const near = (chance) => expect.closeTo(chance, digits);
      const win = 20 / 21;
      expect([odds.method, Object.keys(odds.report)[0]]).toEqual([method, 'Any character dies']);
      expect(odds.report).toMatchObject({
        'Ada dies': { true: near(1 - win ** 2) },
        'Fight 1: Winner': { party: near(win), foes: near(1 - win) },
        'Fight 2: Winner': { party: near(win ** 2), foes: near(win * (1 - win)), null: near(1 - win) },
        'Fight 2: Ada falls': { true: near(win * (1 - win)) },
      });
      expect(odds.caveats[0]).toBe('Where a `fight` is skipped, its results count as none or 0.');
    });

    test('leave out of the first the plays in which the second has no end', () => {
      const steps = [day.steps[0], { fight: { among: ['ada', 'golem'] } }];
      const golem = { max_hp: 5, role: 'monster', immune: ['fire'] };
      const odds = srd.odds({ creatures: { ...day.creatures, golem }, steps }, { seed: 1 });
      expect(odds.never_ends).toBeGreaterThan(0.7);
      expect(odds.report['Fight 1: Winner'].party).toBeUndefined();
    });
  });

  test.each([
    [[{ repeat: ['fight'], times: 2 }], 'These are of the last `fight` alone: Winner, Ada falls, Rounds.'],
    [
      [{ repeat: ['fight', { heal: { target: 'ada', amount: 1 } }], times: 2 }],
      'The result of `fight` is left out, since `heal` comes after it.',
    ],
  ])('the digest says what it lacks of %j', (steps, caveat) => {
    expect(srd.odds({ creatures, steps }, { simulate: 5, seed: 1 }).caveats[0]).toBe(caveat);
  });

  test('a stalemate is called off long before the limit, and a long fight that gets somewhere is not', () => {
    const armored = {
      ada: { ...creatures.ada, reduce: { fire: 50 } },
      rat: { ...creatures.rat, reduce: { fire: 50 } },
    };
    expect(messages(play(srd, armored, 'fight', { seed: 1 }))).toEqual([
      expect.stringContaining('`fight` is called off'),
    ]);
    expect(srd.odds({ creatures: armored, steps: ['fight'] })).toMatchObject({
      method: 'decimals',
      never_ends: 1,
    });
    const slow = { ...armored, rat: { ...creatures.rat, max_hp: 1500, reduce: { fire: 4 } } };
    expect(play(srd, slow, 'fight', { seed: 1 }).result.winner).toBe('party');
  });

  test('initiative for a crowd is seen to be too much to count', () => {
    const crowd = {
      ada: { max_hp: 5, copies: 4, attacks: blow('5 fire') },
      rat: { max_hp: 1, role: 'monster' },
    };
    const { reason } = srd.odds(
      { creatures: crowd, steps: ['fight'], report: ['result.winner'] },
      { seed: 1 },
    );
    expect(reason).toMatch(/can fall together in about 3,200,000 ways.*initiative\.yaml/);
  });

  test('a fight that goes on past the limit is a play with no end', () => {
    const rules = loadRuleset('srd-5.1+combat', { limits: { steps: 5000, repeat_steps: 10_000 } });
    const armored = Object.fromEntries(
      Object.entries(creatures).map(([name, data]) => [name, { ...data, reduce: { fire: 50 } }]),
    );
    expect(rules.odds({ creatures: armored, steps: ['fight'] }, { simulate: 3, seed: 1 }).never_ends).toBe(1);
    expect(() => play(rules, armored, 'fight', { seed: 1 })).toThrow('`fight` has not ended within');
  });
});

describe('a fight in which no attack can do harm', () => {
  const idle = { ada: { max_hp: 9 }, wraith: { max_hp: 9, role: 'monster' } };

  test('is still won by a house rule, however often that misses', () => {
    const rules = loadRuleset({
      extends: 'srd-5.1+combat',
      rules: `rule aura on turn_start when target.role == monster
        if roll d6 == 6
          emit damage(target: first(each for each in creatures if each != target) otherwise target, amount: 3 cold)
        end
      end`,
    });
    const { report, means } = rules.odds({ creatures: idle, steps: ['fight'] });
    expect(report.Winner).toEqual({ foes: 1 });
    expect(means.Rounds).toBeCloseTo(3 * 6, 9);
    expect(rules.odds({ creatures: idle, steps: ['fight'] }, { simulate: 50 }).report.Winner).toEqual({
      foes: 1,
    });
  });

  test('is won by a rider that only a hit sets off', () => {
    const rules = loadRuleset({
      extends: 'srd-5.1+combat',
      rules:
        'rule smite on attack.strike after attacks when event.critical\n emit damage(amount: 9 radiant)\nend',
    });
    const creatures = {
      ada: { ...idle.ada, attacks: blow('1 fire') },
      wraith: { ...idle.wraith, immune: ['fire'] },
    };
    expect(rules.odds({ creatures, steps: ['fight'] }).report.Winner).toEqual({ party: 1 });
  });

  test('otherwise has no end, and a simulation soon stops and says why', () => {
    expect(srd.odds({ creatures: idle, steps: ['fight'] }).never_ends).toBe(1);
    const odds = srd.odds({ creatures: idle, steps: ['fight'] }, { simulate: 100_000 });
    expect(odds).toMatchObject({ never_ends: 1, trials: 100 });
    expect(messages(odds)).toEqual([expect.stringContaining('cannot end by attacks or powers')]);
  });
});

describe('a win over a troll', () => {
  const rules = loadRuleset('srd-5.1+combat+regeneration');
  const troll = {
    max_hp: 5,
    role: 'monster',
    regeneration: 5,
    regeneration_stopped_by: ['fire'],
    regenerates_at_zero: true,
  };
  const against = (damage) => ({ ada: { max_hp: 9, attacks: blow(damage) }, troll });
  const warned = [expect.stringMatching(/will regenerate.*`regeneration\.fights_on`/)];

  test('says that it will get up, in the story and with the odds', () => {
    const outcome = play(rules, against('5 slashing'), 'fight', { seed: 1, trace: true });
    expect([outcome.result.winner, outcome.creatures.troll.life]).toEqual(['party', 'up']);
    expect(rules.story(outcome.trace)).toContain('Troll is only down, and will regenerate');
    for (const options of [{}, { simulate: 5 }])
      expect(messages(rules.odds({ creatures: against('5 slashing'), steps: ['fight'] }, options))).toEqual(
        warned,
      );
  });

  test('says nothing if it was burned', () =>
    expect(messages(rules.odds({ creatures: against('5 fire'), steps: ['fight'] }))).toEqual([]));
});

describe('an event with `targets`', () => {
  const load =
    (rules, more = {}) =>
    () =>
      loadRuleset({
        fields: { n: { type: 'int', default: 0 } },
        events: { one: {}, all: { targets: 'among', takes: { among: 'list of creature' }, ...more } },
        rules: `function own() gives int\n return target.n\nend\nfunction outer() gives int\n return own()\nend\n${rules}`,
      });

  test.each([
    ['rule a on all\n target.n = 1\nend', 'cannot read `target`'],
    ['rule a on all\n emit one()\nend', 'cannot leave out the `target` of `one`'],
    ['rule a on all\n note "{outer()}"\nend', 'cannot call `outer`, which needs a `target`'],
    ['rule a on all\n cancel all\nend', "cannot cancel one creature's timers"],
    ['rule a on one\n emit all(target: target, among: [])\nend', 'target'],
  ])('has no `target`: %j', (rules, message) => expect(load(rules)).toThrow(message));

  test.each([
    [{ targets: 'amongst' }, 'has no parameter `amongst`'],
    [{ takes: { among: 'creature' } }, 'must be a `list of creature`'],
    [{ digest: [{ each: 'creatures', report: { Same: 'each.n' } }] }, 'needs `{each}`'],
    [{ digest: [{ each: '3', report: { '{each}': '1' } }] }, '`each` takes a list'],
    [{ digest: [{ report: { Own: 'own()' } }] }, 'a digest is about no one creature'],
  ])('is declared soundly: %j', (more, message) => expect(load('', more)).toThrow(message));
});

test.each([3, 4, 5, 6, 7])(
  'a routine is called off between its events, whatever their length (%i)',
  (work) => {
    const rules = loadRuleset({
      fields: { open: { type: 'bool', default: false } },
      events: { swing: {}, idle: { routine: true, gives: { swings: 'int' } } },
      rules: `rule swing "The door opens and shuts."
        on swing
        target.open = true
        target.open = sum(each for each in 1 to ${work * 10}) < 0
      end
      rule idle "It swings for ever."
        on idle
        for each in 1 to 1000000 until false
          emit swing()
          event.swings += 1
        end
      end`,
    });
    const { creatures, result } = play(rules, { door: {} }, 'idle');
    expect(creatures.door.open).toBe(false);
    expect(result.swings).toBeGreaterThan(100);
  },
);
