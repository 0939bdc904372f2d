import { describe, expect, test } from 'vitest';
import { loadRuleset } from '../../src/index.ts';
import { houserule, inFolder } from '../cli/houserule.ts';

const SKIRMISH = `
ruleset: srd-5.1+combat
creatures:
  ada: { max_hp: 12, ac: 14, attacks: [{ name: sword, to_hit: 5, damage: 1d8+3 slashing }] }
  orc: { role: monster, max_hp: 7, copies: 2, attacks: [{ name: axe, to_hit: 3, damage: 1d6 slashing }] }
steps: [fight]
`;
const CARELESS = `
ruleset: grit
set: { temp_hp.keep: ask }
policy: { temp_hp.keep_chosen: random }
creatures:
  mira: { max_hp: 30, temp_hp: 20 }
steps:
  - grant_temp_hp: { amount: d4 }
  - damage: { amount: d2 }
report: [mira.temp_hp]
`;
const MONSTERS = `
creatures:
  rat: { role: monster, max_hp: 1, attacks: [{ name: bite, to_hit: 0, damage: 1 piercing }] }
  troll: { role: monster, max_hp: 84, attacks: [{ name: claw, to_hit: 7, damage: 1d6+2 slashing }] }
`;
const simulate = (plays) => ['--simulate', String(plays), '--seed', '1', '--threads', '1'];

describe('replays', () => {
  test('every outcome of a fight has a seed with which run comes to it', async () => {
    inFolder({ 'fight.yaml': `${SKIRMISH}report: [result.rounds, ada.life]` });
    const [{ report, replays }] = (await houserule('odds', 'fight.yaml', ...simulate(200), '--json')).lines();
    for (const expression of ['result.rounds', 'ada.life']) {
      expect(Object.keys(replays[expression])).toEqual(Object.keys(report[expression]));
      for (const [outcome, seed] of Object.entries(replays[expression])) {
        const [played] = (await houserule('run', 'fight.yaml', '--seed', String(seed), '--json')).lines();
        expect(String(played.report[expression])).toBe(outcome);
      }
    }
  });

  test('the command that is shown keeps the ruleset, the point of the sweep and the policy', async () => {
    inFolder({ "mira's luck.yaml": CARELESS });
    const args = ['grit+fatigue-on-falling', '--sweep', 'damage.amount=1,d4 fire', ...simulate(200)];
    const { stdout } = await houserule('compare', "mira's luck.yaml", ...args);
    const [, outcome, seed, rest] =
      /\(mira.temp_hp: (\d+)\)\n  houserule run 'mira'\\''s luck.yaml' --seed (\d+) (.*)/.exec(stdout);
    expect(rest).toBe("--ruleset grit+fatigue-on-falling --sweep 'damage.amount=d4 fire' --policy");
    const words = rest.match(/'[^']*'|\S+/g).map((word) => word.replaceAll("'", ''));
    const [played] = (await houserule('run', "mira's luck.yaml", '--seed', seed, ...words, '--json')).lines();
    expect(played.report['mira.temp_hp']).toBe(Number(outcome));
  });

  test('the search changes no figure, and leaves out what is too rare to find', () => {
    const rules = loadRuleset({
      fields: { total: { type: 'int', default: 0 } },
      events: { toss: {} },
      rules: 'rule toss "A toss."\n on toss\n target.total = roll d1000\nend',
    });
    const scenario = { creatures: { die: {} }, steps: ['toss'], report: ['die.total'] };
    const { replays, ...odds } = rules.odds(scenario, { simulate: 300, seed: 1, replays: true });
    expect(odds).toEqual(rules.odds(scenario, { simulate: 300, seed: 1 }));
    const [seeded, seen] = [replays, odds.report].map((each) => Object.keys(each['die.total']));
    expect(seen).toEqual(expect.arrayContaining(seeded));
    expect(seeded.length).toBeGreaterThan(seen.length / 2);
    expect(seeded.length).toBeLessThan(seen.length);
  });
});

describe('paired comparisons', () => {
  const toss = (bonus) => `
fields: { total: { type: int, default: 0 } }
events: { toss: {} }
rules: |
  rule toss "A toss."
    on toss
    target.total = (roll d100) + ${bonus}
  end
`;

  test('a change far smaller than the margins is found, with the interval of the paired differences', async () => {
    inFolder({
      'plain.yaml': toss(0),
      'lucky.yaml': toss(1),
      'toss.yaml':
        'creatures: { die: {} }\nsteps: [toss]\nreport: { total: die.total, high: die.total > 50 }',
    });
    const compared = await houserule(
      'compare',
      'toss.yaml',
      'plain.yaml',
      'lucky.yaml',
      ...simulate(2000),
      '--json',
    );
    const [, { changes, intervals }] = compared.lines()[0].rulesets;
    for (const end of changes.means.total.interval) expect(end).toBeCloseTo(1, 5);
    const { value, interval } = changes.report.high.true;
    const reach = 1.96 * Math.sqrt((value * (1 - value)) / 2000);
    expect(interval[0]).toBeCloseTo(value - reach, 3);
    expect(interval[1]).toBeCloseTo(value + reach, 3);
    expect(interval[0]).toBeGreaterThan(0);
    expect(intervals.report.high.true[1] - intervals.report.high.true[0]).toBeGreaterThan(8 * reach);
  });

  test('a rule that acts only after the fight changes no winner, on any number of threads', async () => {
    inFolder({ 'fight.yaml': SKIRMISH });
    const args = ['compare', 'fight.yaml', 'srd-5.1+combat+harder-death-saves', ...simulate(400), '--json'];
    const [alone] = (await houserule(...args)).lines();
    expect((await houserule(...args, '--threads', '2')).lines()).toEqual([alone]);
    const { report } = alone.rulesets[1].changes;
    expect(report.Winner.party.value).toBe(0);
    expect(report['Ada dies'].true.interval[0]).toBeGreaterThan(0);
  });
});

describe('a digest across a bestiary', () => {
  const args = ['--bestiary', 'monsters.yaml', '--as', 'orc', ...simulate(100)];

  test('odds put the most dangerous first', async () => {
    inFolder({ 'fight.yaml': SKIRMISH, 'monsters.yaml': MONSTERS });
    const { stdout } = await houserule('odds', 'fight.yaml', ...args);
    expect(stdout).toMatch(/creature +Winner: foes.*\n +troll +100%.*\n +rat [^]*There is no map/);
  });

  test('with no `--as`, the hint names the creature that has copies', async () => {
    inFolder({ 'fight.yaml': SKIRMISH, 'monsters.yaml': MONSTERS });
    const { stderr } = await houserule('odds', 'fight.yaml', '--bestiary', 'monsters.yaml');
    expect(stderr).toContain('`--as orc`');
  });

  test('among those that always win, the deadlier comes first, and all are named alike', async () => {
    const killer = (damage) =>
      `role: monster, max_hp: 5000, attacks: [{ name: paw, to_hit: 20, damage: ${damage} slashing }]`;
    inFolder({
      'fight.yaml': SKIRMISH,
      'monsters.yaml': `creatures:\n  bear: { ${killer(3)} }\n  wyrm: { _name: Old Wyrm, ${killer(500)} }`,
    });
    const { stdout } = await houserule('odds', 'fight.yaml', ...args);
    expect(stdout).toMatch(/\n +Old Wyrm +100%.*\n +Bear +100%/);
  });

  test('compare finds a change that leaves the winner alone', async () => {
    inFolder({ 'fight.yaml': SKIRMISH, 'monsters.yaml': MONSTERS });
    const compare = (...more) =>
      houserule('compare', 'fight.yaml', 'srd-5.1+combat+harder-death-saves', ...args, ...more);
    expect((await compare()).stdout).toMatch(/1 of 2 creatures[^]*troll .* Any character dies .*▲/);
    const { stdout, stderr } = await compare('--csv');
    expect(stdout).toMatch(/,troll,Ada dies,chance_change,true,0\.\d+,,,0\.\d+,0\.\d+,100,1\n/);
    expect(stdout).toMatch(/,troll,Ada dies,replay,true,\d+,/);
    expect(stderr).toContain('There is no map');
  });
});
