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
  expect(stdout.match(/Round \d+/g)!.length).toBeLessThan(5);
  expect(stdout).toContain('is healed for 10');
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

test('a fight that has no end in some plays has a seed for that, and the digest says what it leaves out', async () => {
  inFolder({
    'a.yaml': `ruleset: srd-5.1+combat
creatures:
  ada: { max_hp: 9, immune: [fire] }
  tam: { max_hp: 2, ${TORCH} }
  imp: { role: monster, max_hp: 2, prefers: weakest, ${TORCH} }
steps: [fight]`,
  });
  const asked = ['odds', 'a.yaml', '--simulate', '20', '--seed', '1'];
  const { stdout } = await houserule(...asked);
  const [, seed] = /No end in sight .* seed (\d+)/.exec(stdout)!;
  expect(stdout).toContain('A play with no end counts toward no other figure');
  expect((await houserule(...asked, '--json')).lines()).toMatchObject([{ never_ends_replay: Number(seed) }]);
  expect((await houserule('run', 'a.yaml', '--seed', seed!)).stderr).toContain('`fight` is called off');
});

test('a party is simulated with no warning, unless the limit on states was set for it', async () => {
  inFolder({
    'a.yaml': `ruleset: srd-5.1+combat
creatures:
  hero: { max_hp: 9, copies: 5, ${TORCH} }
  rat: { role: monster, max_hp: 1 }
steps: [fight]`,
  });
  const { stderr, lines } = await houserule('odds', 'a.yaml', '--json', '--threads', '1');
  expect(stderr).toBe('');
  expect(lines()).toMatchObject([{ method: 'simulation', reason: expect.stringContaining('ways') }]);
  expect((await houserule('odds', 'a.yaml', '--limit', 'states=100', '--threads', '1')).stderr).toContain(
    'too large for exact odds',
  );
});

test('whatever needs the variant names it, unless a module of its own is in the way', async () => {
  const rest = `creatures: { ada: { max_hp: 9, ac: 12, side: foes, ${TORCH} } }\nsteps: [fight]`;
  inFolder({
    'a.yaml': `ruleset: srd-5.1\n${rest}`,
    'b.yaml': `ruleset: srd-5.1\nuse: { attacks: d20 }\n${rest}`,
  });
  const hints = (await houserule('run', 'a.yaml')).stderr.match(/hint: .*/g);
  expect(hints).toEqual(Array(4).fill(expect.stringContaining('add `+combat`')));
  expect((await houserule('run', 'b.yaml')).stderr).toContain('add `use: { turns: initiative }`');
});

test('the digest of several fights is translated', async () => {
  inFolder({
    'a.yaml': `ruleset: bleedout+combat
creatures: { ada: { max_hp: 9 } }
steps: [fight, { fight: {}, if: ada.hp > 0 }]`,
    'fr.yaml': `translation: fr
texts:
  event.fight.name: { source: fight, text: combat }
  story.digest.nth: { source: "{event} {number}: {heading}", text: "{event} {number} : {heading}" }
  odds.skipped: { source: "Where a {event} is skipped, its results count as none or 0.", text: "Sans {event}, rien." }`,
  });
  const { stdout } = await houserule('odds', 'a.yaml', '--simulate', '1', '--translation', 'fr.yaml');
  expect(stdout).toMatch(/Combat 2 : Winner[^]*Sans `fight`, rien\./);
});

test('a mean that is 0 in decimals has no margin', async () => {
  inFolder({
    'a.yaml': `ruleset: srd-5.1+combat
creatures: { ada: { max_hp: 9, ${TORCH} }, rat: { role: monster, max_hp: 3 } }
steps: [fight]`,
  });
  expect((await houserule('odds', 'a.yaml')).stdout).toMatch(/in decimals[^]*foes +0\.00\n/);
});
