import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import { main } from '../../src/cli/main.ts';
import { houserule, inFolder } from '../cli/houserule.ts';

const HIT = `name: A hit
ruleset: grit
creatures:
  mira: { max_hp: 8, hp: 5 }
steps:
  - damage: { amount: 1d12+3 slashing }
report: [mira.life]
`;
const KINDER = `name: kinder
extends: grit
use: { fatigue: none }
set: { massive_damage.threshold: overflow }
fields: { scars: { type: int, default: 0 } }
rules: |
  rule scarred "Each fall leaves a scar."
    on dropped
    target.scars += 1
  end
`;

describe('odds', () => {
  test("JSON has the contract's keys, a line a scenario, and one's mistake does not stop the next", async () => {
    inFolder({ 'hit.yaml': [HIT, HIT.replace('1d12+3', 'x'), HIT].join('---\n') });
    const { status, lines } = await houserule('odds', 'hit.yaml', '--json');
    const odds = {
      name: 'A hit',
      exact: true,
      report: { 'mira.life': { up: '1/12', dying: '1/4', dead: '2/3' } },
    };
    expect(lines()).toMatchObject([odds, odds]);
    expect(status).toBe(1);
  });

  test('a scenario that asks nothing is an error, and one with `expect_odds` asks that', async () => {
    const silent = HIT.replace('report: [mira.life]', '');
    inFolder({ 'hit.yaml': `${silent}---\n${silent}expect_odds: { mira.hp: { 1: 1 } }` });
    const { stderr, lines } = await houserule('odds', 'hit.yaml', '--json');
    expect(stderr).toContain('hit.yaml:1:1: error: this scenario has no `report`');
    expect(lines()[0].report).toEqual({ 'mira.hp': { 0: '11/12', 1: '1/12' } });
  });

  test('an error in a thread comes back with its place', async () => {
    inFolder({ 'hit.yaml': HIT.replace('[mira.life]', '[floor(1 / mira.hp)]') });
    const { status, stderr } = await houserule('odds', 'hit.yaml', '--simulate', '50', '--seed', '1');
    expect([status, stderr]).toEqual([1, expect.stringContaining('hit.yaml:7:10: error:')]);
  });

  test('a long sweep, which threads share, comes back in order', async () => {
    inFolder({ 'hit.yaml': HIT.replace('mira.life', 'result.taken') });
    const [{ sweep }] = (
      await houserule('odds', 'hit.yaml', '--sweep', 'damage.amount=1..80', '--json', '--threads', '2')
    ).lines();
    const expected = Array.from({ length: 80 }, (_, index) => [index + 1, `${index + 1}/1`]);
    expect(sweep.map(({ values, means }) => [values['damage.amount'], means['result.taken']])).toEqual(
      expected,
    );
  });

  test('a sweep of an option comes back whole, though its rulesets are made a few at a time', async () => {
    inFolder({
      'hit.yaml':
        'ruleset: { options: { x: { type: int, default: 0 } }, fields: { n: { type: int, default_from: option.x } } }\ncreatures: { it: {} }\nreport: [it.n]',
    });
    const [{ sweep }] = (await houserule('odds', 'hit.yaml', '--sweep', 'house.x=1..20', '--json')).lines();
    expect(sweep.map(({ means }) => means['it.n'])).toEqual(
      Array.from({ length: 20 }, (_, index) => `${index + 1}/1`),
    );
  });

  test('a seed gives the same simulation on any number of threads', async () => {
    inFolder({ 'hit.yaml': HIT });
    const on = async (threads) =>
      (
        await houserule(
          'odds',
          'hit.yaml',
          '--json',
          '--simulate',
          '2050',
          '--seed',
          '7',
          '--threads',
          threads,
        )
      ).lines()[0];
    const alone = await on('1');
    expect(alone).toMatchObject({ exact: false, seed: 7, trials: 2050 });
    expect(await on('2')).toEqual(alone);
  });

  test('past the limit it says so, and the result is labelled as simulated', async () => {
    inFolder({ 'hit.yaml': HIT });
    const { status, stdout, stderr } = await houserule(
      'odds',
      'hit.yaml',
      '--limit',
      'states=5',
      '--seed',
      '1',
    );
    expect(stderr).toMatch(/too large for exact odds, so it is simulated: .* the limit of 5 states/);
    expect(stdout).toContain('A hit (grit, simulated: 10,000 plays, seed 1, 95% intervals)');
    expect(stdout).toMatch(/dead +6\d\.\d\d% ±0\.9\d █/);
    expect([status, stdout.includes('exact')]).toEqual([0, false]);
  });

  test('many numbers are shown as ranges', async () => {
    inFolder({ 'hit.yaml': HIT.replace('1d12+3', 'd100').replace('mira.life', 'result.taken') });
    const { stdout } = await houserule('odds', 'hit.yaml');
    expect(stdout).toMatch(
      /\n +1 to 4 +4\.00% .*\n +5 to 9 +5\.00% .*\n[^]* 100 +1\.00% .*\n +mean +50\.50 +101\/2\n$/,
    );
  });

  test("users' text stays text in a spreadsheet and a terminal, and numbers stay numbers", async () => {
    inFolder({ 'hit.yaml': HIT.replace('A hit', '"=1+1\\e[2J\\n"').replace('mira.life', '-1 - mira.hp') });
    const csv = await houserule('odds', 'hit.yaml', '--csv');
    const [first] = Papa.parse(csv.stdout, { header: true }).data;
    expect(first).toMatchObject({
      scenario: "'=1+1\\u001b[2J ",
      expression: "'-1 - mira.hp",
      outcome: '-2',
      numerator: '1',
      denominator: '12',
    });
    expect((await houserule('odds', 'hit.yaml')).stdout).not.toContain('\u001b');
  });

  test.each([
    ['a simulation', ['--simulate', '1000000000']],
    ['exact work', ['--limit', 'states=100000000']],
  ])('%s shows progress on a terminal, and stops at Ctrl-C', async (_, args) => {
    const ruleset =
      '{ fields: { n: int }, events: { go: }, rules: "rule r \\"R.\\"\\non go\\ntarget.n += roll d20 - 10\\nend" }';
    inFolder({
      'walk.yaml': `ruleset: ${ruleset}\ncreatures: { it: { n: 0 } }\nsteps: [{ repeat: [go], until: it.n > 9 }]`,
    });
    let [stdout, stderr] = ['', ''];
    const write = (text) => {
      stderr += text;
      if (text.includes('Ctrl-C')) process.listeners('SIGINT').at(-1)('SIGINT');
    };
    const streams = { stdout: { write: (text) => (stdout += text) }, stderr: { isTTY: true, write } };
    expect(await main(['odds', 'walk.yaml', ...args], streams)).toBe(130);
    expect([stdout, stderr.endsWith('\r\u001b[Kstopped\n')]).toEqual(['', true]);
  });
});

describe('compare', () => {
  test("one ruleset is set beside the scenario's own, with what differs between them", async () => {
    inFolder({ 'hit.yaml': HIT, 'kinder.yaml': KINDER });
    expect((await houserule('compare', 'hit.yaml', 'kinder.yaml')).stdout).toMatchInlineSnapshot(`
      "A hit (exact)

      mira.life
               grit                            kinder.yaml
        up      8.33% █▉                        8.33%        █▉
        dying  25.00% █████▊                   66.67% ▲41.67 ███████████████▍
        dead   66.67% ███████████████▍         25.00% ▼41.67 █████▊

      From grit to kinder.yaml
        slot    fatigue                   standard -> none
        option  massive_damage.threshold  max_hp -> overflow
        rule    kinder.scarred            added: Each fall leaves a scar.
      "
    `);
  });

  test('a sweep of what only one ruleset has leaves the other as it is', async () => {
    inFolder({ 'hit.yaml': HIT });
    const sweep = 'massive_damage.threshold=max_hp,overflow';
    const [{ sweep: points }] = (
      await houserule('compare', 'hit.yaml', 'grit', 'bleedout', '--sweep', sweep, '--json')
    ).lines();
    expect(points.map(({ rulesets }) => rulesets.map(({ report }) => report['mira.life'].dying))).toEqual([
      ['1/4', '11/12'],
      ['2/3', '11/12'],
    ]);
  });

  test('a mistake under only one ruleset names it', async () => {
    inFolder({ 'hit.yaml': HIT.replace('mira.life', 'mira.fatigue') });
    const { status, stderr } = await houserule('compare', 'hit.yaml', 'grit', 'bleedout');
    expect([status, stderr]).toEqual([
      1,
      expect.stringContaining('under `bleedout`, creatures have no field `fatigue`'),
    ]);
  });

  test('a bestiary is ranked by how much each fate changes, and a bad creature is left out', async () => {
    const bestiary =
      'creatures: { ogre: { max_hp: 59 }, wolf: { max_hp: 11 }, blob: {}, rat: { max_hp: 1 }, imp: { max_hp: 7 } }';
    const twoCreatures = HIT.replace('creatures:', 'creatures:\n  orc: { max_hp: 9 }').replace(
      '{ amount',
      '{ target: mira, amount',
    );
    inFolder({ 'hit.yaml': twoCreatures, 'kinder.yaml': KINDER, 'monsters.yaml': bestiary });
    const args = ['compare', 'hit.yaml', 'kinder.yaml', '--bestiary', 'monsters.yaml'];
    expect((await houserule(...args)).stderr).toContain('say whose place to fill: `--as orc`');

    const { status, stderr, lines } = await houserule(...args, '--as', 'mira', '--json');
    expect([status, stderr]).toEqual([0, expect.stringContaining('warning: `blob` is left out')]);
    const ranked = lines()[0].creatures.map(({ creature, change }) => [creature, Math.round(change * 12)]);
    expect(ranked).toEqual([
      ['imp', 7],
      ['wolf', 5],
      ['ogre', 0],
      ['rat', 0],
    ]);

    const { stdout } = await houserule(...args, '--as', 'mira', '--top', '1');
    expect(stdout).toContain('it changes for 2 of 4 creatures; `--top 2` shows them all');
    expect(stdout).toMatch(/imp +58\.33% +dying +0% +58\.33% ▲58\.33/);
  });

  test.each([
    ['compare', 'hit.yaml'],
    ['compare', 'hit.yaml', 'grit', '--as', 'mira'],
    ['compare', 'hit.yaml', 'grit', '--bestiary', 'x.yaml', '--sweep', 'x=1'],
    ['odds', 'hit.yaml', '--csv', '--json'],
    ['odds', 'hit.yaml', '--simulate', '0'],
    ['odds', 'hit.yaml', '--sweep', 'x'],
  ])('wrong usage (%#)', async (...args) => {
    expect((await houserule(...args)).status).toBe(2);
  });
});
