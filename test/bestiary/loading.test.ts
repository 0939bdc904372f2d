import { describe, expect, it } from 'vitest';
import { houserule, inFolder } from '../cli/houserule.ts';
import { fixture } from './support.ts';

const FIXTURES = ['5e-database.json', 'open5e.json', 'foundry.yml', 'marsh.csv'];
const BAD_ROW = 'Name,HP\nRat,lots\nBat,3\n';

const hits = (ruleset: string, name: string, ...steps: string[]) =>
  `ruleset: ${ruleset}\nbestiary: out.yaml\ncreatures: { foe: { from: ${name} } }\nsteps:\n${steps.map((step) => `  - damage: ${step}\n`).join('')}`;

async function taken(file: string, scenario: string) {
  inFolder({ [file]: fixture(file), 'fight.yaml': scenario });
  expect(await houserule('import', file, '-o', 'out.yaml')).toMatchObject({ status: 0, stdout: '' });
  const run = await houserule('run', 'fight.yaml', '--json', '--strict');
  expect(run).toMatchObject({ status: 0, stderr: '' });
  return run.lines()[0].steps.map(({ result }) => result.taken);
}

describe('imported creatures play', () => {
  it.each(FIXTURES.flatMap((file) => ['srd-5.1', 'bleedout'].map((ruleset) => [file, ruleset])))(
    '%s under %s',
    async (file, ruleset) => {
      const steps = [
        '{ amount: 5 slashing }',
        '{ amount: 5 slashing + 5 cold, tags: [spell] }',
        '{ amount: 2 radiant }',
      ];
      expect(await taken(file, hits(ruleset, 'bog_lantern', ...steps))).toEqual([2, 7, 4]);
    },
  );

  it('with their numbers, under grit', async () => {
    const steps = ['{ amount: 14 fire }', '{ amount: 7 piercing, tags: [cold iron] }'];
    expect(await taken('marsh.csv', hits('grit', 'reed_stalker', ...steps))).toEqual([4, 2]);
  });
});

describe('houserule import', () => {
  it('prints the good rows and warns of the bad', async () => {
    inFolder({ 'm.csv': BAD_ROW });
    const { status, lines, stderr } = await houserule('import', 'm.csv', '--json');
    expect(status).toBe(0);
    expect(lines()).toMatchObject([
      { creatures: { bat: { max_hp: 3 } }, warnings: [{ line: 2 }, { line: 2 }] },
    ]);
    expect(stderr).toContain('m.csv:2:5: warning: Rat (row 2, column B "HP")');
  });

  it('gives no creature a key that `check` refuses', async () => {
    inFolder({ 'm.csv': 'Name,HP\nResult,3\nResult 2,4\nIf,1\nTrue,1\nNull,1\nConstructor,1' });
    const { stderr } = await houserule('import', 'm.csv', '-o', 'out.yaml');
    expect(stderr).toContain('no creature may be called `result`, so this "Result" is `result_3`');
    expect(await houserule('check', 'out.yaml', '--ruleset', 'srd-5.1')).toMatchObject({ status: 0 });
  });

  it('fails on a warning with --strict', async () => {
    inFolder({ 'm.csv': BAD_ROW });
    expect(await houserule('import', 'm.csv', '--strict')).toMatchObject({ status: 1, stdout: '' });
  });

  it('replaces a file only with --force', async () => {
    inFolder({ 'm.csv': 'Name,HP\nBat,3', 'out.yaml': 'edited since' });
    const refused = await houserule('import', 'm.csv', '-o', 'out.yaml');
    expect(refused).toMatchObject({ status: 1, stderr: expect.stringContaining('already exists') });
    const forced = await houserule('import', 'm.csv', '-o', 'out.yaml', '--force');
    expect(forced).toMatchObject({ status: 0, stderr: 'Wrote 1 creature to out.yaml\n' });
  });

  it('keeps the columns that it is told to', async () => {
    inFolder({ 'm.csv': 'Name;Will;Physique\nAda;3;1' });
    const { stdout } = await houserule('import', 'm.csv', '--keep', 'will, physique');
    expect(stdout).toBe('creatures:\n  ada:\n    will: 3\n    physique: 1\n');
  });
});
