import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { houserule } from './cli/houserule.ts';
import { expectSamePlay } from './generate/same-play.ts';

const folders = readdirSync('test/acceptance').map((name) => `test/acceptance/${name}`);

const FIGHTS = 'test/acceptance/fights';
const runs = [
  ...folders.filter((folder) => folder !== FIGHTS).map((folder) => [folder]),
  [`${FIGHTS}/duels.yaml`, `${FIGHTS}/scripted.yaml`],
  // These are far too large to solve, and the low limit saves the time that it takes to find that out.
  [`${FIGHTS}/parties.yaml`, '--limit', 'states=10'],
];

test.each(runs)('every scenario in %s passes', async (...args) => {
  const { status, stdout, stderr } = await houserule('test', ...args);
  expect(stderr).not.toContain('error:');
  expect(stdout).toMatch(/^[1-9]\d* passed, 0 failed$/m);
  expect(status).toBe(0);
});

test.each(folders)('generated code plays %s as the interpreter does', (folder) => {
  for (const name of readdirSync(folder).filter((each) => each.endsWith('.yaml')))
    expectSamePlay(`${folder}/${name}`);
});

test('every shipped example passes, and together they exercise every rule and option', async () => {
  const { status, lines, stderr } = await houserule('test', 'rulesets', '--coverage', '--strict', '--json');
  // Two examples are of fights that the rules warn of.
  expect(stderr.match(/(?<=: )(warning|error): [^:]*/g)).toEqual([
    'warning: this fight cannot end by attacks or powers',
    'warning: `fight` is called off',
    'warning: this fight is over before it begins',
  ]);
  expect(stderr).toMatch(/\n[1-9]\d* passed, 0 failed\n$/);
  expect(lines().at(-1).coverage.missed).toEqual([]);
  expect(status).toBe(0);
});
