import { expect, test } from 'vitest';
import { DUEL, headlines, play } from '../scenario/duel.ts';
import { houserule, inFolder } from './houserule.ts';

const BRAWL =
  'creatures: { ada: {}, bo: {}, cy: {} }\nsteps: [{ strike: { target: [ada, bo], amount: 20d6, by: cy } }]\nreport: [ada.stance]\n';

test('--json gives a step for each target, with derived fields', async () => {
  const { lines } = await play('run', `name: brawl\n${BRAWL}`, '--json', '--seed', '7');
  const [record] = lines();
  expect(Object.keys(record)).toEqual(['name', 'seed', 'steps', 'creatures', 'report', 'warnings']);
  expect(record).toMatchObject({ name: 'brawl', seed: 7, report: { 'ada.stance': 'down' }, warnings: [] });
  expect(record.steps.map(({ creatures }) => Object.keys(creatures))).toEqual([['ada'], ['bo']]);
  expect(record.steps[0]).toMatchObject({
    event: 'strike',
    result: { refused: false },
    creatures: { ada: { pace: 1 } },
    trace: [{ kind: 'event' }],
  });
  expect(Object.keys(record.creatures)).toEqual(['ada', 'bo', 'cy']);
});

test('the seed that it picks is printed, and plays the same game again', async () => {
  const first = await play('run', BRAWL);
  const seed = /seed (\d+)/.exec(first.stdout)![1]!;
  expect((await houserule('run', 'play.yaml', '--seed', seed)).stdout).toBe(first.stdout);
  expect(
    (await houserule('run', 'play.yaml', '--seed', `${Number(seed) + 1}`, '--json')).lines()[0].steps,
  ).not.toEqual((await houserule('run', 'play.yaml', '--seed', seed, '--json')).lines()[0].steps);
});

test("--seed outranks the file's", async () => {
  expect((await play('run', `seed: 4\n${BRAWL}`, '--json')).lines()[0].seed).toBe(4);
  expect((await houserule('run', 'play.yaml', '--json', '--seed', '0')).lines()[0].seed).toBe(0);
});

test('printed creatures carry on where they left off, timers and all', async () => {
  const { creatures } = (await play('run', BRAWL, '--json')).lines()[0];
  const steps = [
    { wait: { target: 'ada', for: '1 hour' }, expect: { 'ada.stance': 'up', 'bo.stance': 'down' } },
  ];
  inFolder({ ...DUEL, 'next.json': JSON.stringify({ ruleset: 'duel.yaml', creatures, steps }) });
  expect(await houserule('run', 'next.json')).toMatchObject({ status: 0, stderr: '' });
});

test('a failed expectation is an error, unless the ruleset was changed under it', async () => {
  const { status, stdout, stderr } = await play('run', `${BRAWL}expect: { cy.vigor: 1 }`);
  expect([status, headlines(stderr)]).toEqual([
    1,
    ['play.yaml:5:21: error: expected `cy.vigor` to be 1, but it is 10'],
  ]);
  expect(stdout).toContain('At the end');
  expect((await houserule('run', 'play.yaml', '--ruleset', 'wounds.yaml')).status).toBe(0);
});

test("a ruleset's path starts from the scenario's folder, and CRLF and a byte order mark change nothing", async () => {
  const text = `ruleset: ../duel.yaml\nname: x\nseed: 1\n${BRAWL}`;
  inFolder({ ...DUEL, 'in/a.yaml': text, 'in/b.yaml': `\ufeff${text.replaceAll('\n', '\r\n')}` });
  const clean = await houserule('run', 'in/a.yaml');
  expect(clean.status).toBe(0);
  expect((await houserule('run', 'in/b.yaml')).stdout).toBe(clean.stdout);
});
