import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { loadRuleset } from '../../src/node.ts';
import { houserule } from '../cli/houserule.ts';

const here = (name: string) => join(import.meta.dirname, name);

const cases = readFileSync(here('expressions.txt'), 'utf8')
  .split('\n')
  .filter((line) => line !== '' && !line.startsWith('#'));

describe('expressions', () => {
  test.each(cases)('%s', (line) => {
    const [, expression, faces, expected] = /^(.*?)(?: @ (.*))? => (.*)$/.exec(line)!;
    const rules = loadRuleset({
      extends: here('world.yaml'),
      rules: `rule probe on probe\n  let it = ${expression}\n  event.shown = "{it}"\nend`,
    });
    const dice = faces?.split(' ').map(Number) ?? [];
    for (const trace of [false, true]) {
      const play = () =>
        rules.apply({ ada: rules.creature({}) }, { probe: {} }, { dice, trace, defaults: true });
      if (expected!.startsWith('! ')) expect(play).toThrow(expected!.slice(2));
      else expect(play()).toMatchObject({ result: { shown: expected }, dice, warnings: [] });
    }
  });
});

test.each(['statements', 'events', 'time', 'order', 'composition'])('%s', async (name) => {
  const { stdout, stderr } = await houserule('test', '--strict', here(`scenarios/${name}.yaml`));
  expect(stderr).toBe('');
  expect(stdout).toMatch(/\n[1-9]\d* passed, 0 failed\n$/);
});
