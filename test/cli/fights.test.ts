import { expect, test } from 'vitest';
import { houserule, inFolder } from './houserule.ts';

const TORCH = 'attacks: [{ name: torch, to_hit: 5, damage: 1d4 fire }]';

test('a fight that gets nowhere is told briefly, and play goes on from where it stood', async () => {
  inFolder({
    'a.yaml': `ruleset: srd-5.1+combat
creatures:
  ada: { max_hp: 20, prefers: weakest, reduce: { fire: 9 }, ${TORCH} }
  golem: { role: monster, max_hp: 20, reduce: { fire: 9 }, ${TORCH} }
  rat: { role: monster, max_hp: 1 }
steps:
  - fight: {}
    expect: { result.winner: none, rat.life: dead, golem.hp: 20 }
  - damage: { target: ada, amount: 3 cold }
expect: { ada.hp: 17 }
`,
  });
  const { status, stdout, stderr } = await houserule('run', 'a.yaml', '--seed', '1', '--save', 'b.yaml');
  expect([status, stderr]).toEqual([0, expect.stringContaining('warning: `fight` is called off')]);
  expect(stdout).toMatch(/Rat dies[^]*Round \d[^]*Warning: it goes on like this[^]*Ada takes 3 cold/);
  expect(stdout.match(/Round \d+/g)).toHaveLength(2);
  expect(
    (await houserule('run', 'b.yaml', '--seed', '2')).stdout
      .replace('b.yaml', 'a.yaml')
      .replace('seed 2', 'seed 1'),
  ).toBe(stdout);
});

test('so is one in which every wound closes again', async () => {
  const troll = `max_hp: 40, regeneration: 10, ${TORCH}`;
  inFolder({
    'a.yaml': `ruleset: srd-5.1+combat
use: { regeneration: standard }
creatures: { a: { ${troll} }, b: { role: monster, ${troll} } }
steps: [fight]
`,
  });
  const { status, stdout, stderr } = await houserule('run', 'a.yaml', '--seed', '1');
  expect([status, stderr]).toEqual([0, expect.stringContaining('warning: `fight` is called off')]);
  expect(stdout.match(/Round \d+/g)!.length).toBeLessThan(20);
});

test('the closing state names a spent power, and no more of it', async () => {
  inFolder({
    'a.yaml': `ruleset: srd-5.1+combat
creatures:
  tam: { max_hp: 9, powers: [{ name: shatter, save: con, dc: 13, damage: 20 thunder, uses: 2 }] }
  rat: { role: monster, max_hp: 1 }
steps: [fight]
`,
  });
  expect((await houserule('run', 'a.yaml')).stdout).toContain(
    'Tam: hit points 9 of 9; up; powers (shatter): used 1\n',
  );
});

test('uses are told in words as they are spent and come back, and as numbers with --why', async () => {
  inFolder({
    'a.yaml': `ruleset: srd-5.1+combat
creatures:
  bo: { max_hp: 9, hp: 0, initiative: 1 }
  tam:
    max_hp: 9
    initiative: 9
    heals: [{ name: salve, amount: 2, bonus: true }]
    powers:
      - { name: shatter, save: con, dc: 30, damage: 20 thunder, uses: 2 }
      - { name: roar, save: con, dc: 30, damage: 1 thunder, recharge: 6, used: 1 }
  rat: { role: monster, max_hp: 1, initiative: 2 }
steps: [fight]
`,
  });
  const [story] = (await houserule('run', 'a.yaml')).stdout.split('At the end');
  expect(story).toMatch(/Tam has roar back[^]*Tam uses salve \(0 left\)[^]*Tam uses shatter \(1 left\)/);
  expect(story).not.toContain('used');
  expect((await houserule('run', 'a.yaml', '--why')).stdout).toContain('Powers (shatter): used 0 -> 1');
});

test('those who take part are told by name', async () => {
  inFolder({
    'a.yaml': `ruleset: srd-5.1+combat
creatures: { ada: { max_hp: 9, _name: Dame Ada }, rat: { role: monster, max_hp: 1, copies: 2 } }
steps: [{ fight: { among: [ada, rat_2] } }]
`,
  });
  expect((await houserule('run', 'a.yaml')).stdout).toContain('A fight begins (among: Dame Ada, Rat 2)');
});

test('a simulation in which no fight ends stops at the same play on any number of threads', async () => {
  inFolder({
    'idle.yaml': `ruleset: srd-5.1+combat
creatures: { ada: { max_hp: 5 }, rat: { max_hp: 5, role: monster } }
steps: [fight]`,
  });
  const { lines } = await houserule('odds', 'idle.yaml', '--simulate', '20000', '--threads', '2', '--json');
  expect(lines()).toMatchObject([{ trials: 100, never_ends: 1 }]);
});
