import { expect, test } from 'vitest';
import { DUEL, headlines } from '../scenario/duel.ts';
import { houserule, inFolder } from './houserule.ts';

test('a shipped name needs no file', async () => {
  expect(await houserule('check', 'grit', 'grit+slower-rests')).toMatchObject({
    status: 0,
    stdout: '2 files checked: no problems\n',
  });
});

test('it lints, and a warning does not fail', async () => {
  inFolder({ 'a.yaml': 'extends: bleedout\noptions: { idle: { type: int, default: 1 } }' });
  const { status, stdout, stderr } = await houserule('check', 'a.yaml');
  expect([status, stdout]).toEqual([0, '1 file checked: 0 errors, 1 warning\n']);
  expect(stderr).toMatch(/^a.yaml:2:12: warning: .*idle/);
});

test("a ruleset's mistake is shown once, however many files meet it", async () => {
  inFolder({
    'r.yaml': 'extends: grit\nremove: [dying.nothing]',
    'a.yaml': 'ruleset: r.yaml\n---\nruleset: r.yaml',
  });
  const { status, stderr } = await houserule('check', '.');
  expect([status, headlines(stderr)]).toEqual([1, [expect.stringMatching(/^r.yaml:2:/)]]);
});

test('--json gives diagnostics as data, from examples too', async () => {
  inFolder({
    'a.yaml': 'extends: bleedout\nexamples:\n  - creatures: { ada: { max_hp: 1 } }\n    steps: [turn_stat]',
  });
  expect((await houserule('check', 'a.yaml', '--json')).lines()).toMatchObject([
    {
      file: 'a.yaml',
      ok: false,
      diagnostics: [{ severity: 'error', line: 4, column: 13, fix: 'turn_start' }],
    },
  ]);
});

test("a bestiary's creatures are checked against --ruleset", async () => {
  inFolder({ ...DUEL, 'beasts.yaml': 'creatures: { imp: { most: many } }' });
  expect((await houserule('check', 'beasts.yaml')).status).toBe(0);
  expect((await houserule('check', 'beasts.yaml', '--ruleset', 'duel.yaml')).stderr).toContain(
    'beasts.yaml:1:27: error',
  );
});

test('an empty folder is not a success', async () => {
  inFolder();
  expect((await houserule('check', '.')).status).toBe(1);
});
