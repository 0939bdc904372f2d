import { stripVTControlCharacters } from 'node:util';
import { expect, test, vi } from 'vitest';
import { main } from '../../src/cli/main.ts';
import { houserule, inFolder } from '../cli/houserule.ts';
import { play } from './duel.ts';

const FIGHT = `name: A short duel
seed: 3
creatures:
  ada: { armored: true }
  bors: { vigor: 4 }
steps:
  - strike: { target: [ada, bors], amount: 2d6+1, kind: fire, by: bors }
    dice: [1, 3, 2, 2]
  - strike: { target: bors, amount: 1 }
  - repeat: [{ dodge: { target: ada } }]
    until: result.away
    dice: [2, 5]
    answers: [right]
  - wait: { target: bors, for: 2 hours }
  - strike: { target: bors, amount: 1 }
report: [bors.stance, ada.vigor + 1]
`;

test('the story', async () => {
  expect((await play('run', FIGHT)).stdout).toMatchSnapshot();
});

test('the story, with why', async () => {
  expect((await play('run', FIGHT, '--why')).stdout).toMatchSnapshot();
});

test('a terminal gets color and lines that fit, and a pipe gets neither', async () => {
  expect((await play('run', FIGHT)).stdout).not.toContain('\u001b');
  vi.stubEnv('NO_COLOR', '');
  vi.stubEnv('TERM', 'xterm');
  let shown = '';
  const stream = { write: (text: string) => (shown += text), isTTY: true, columns: 70 };
  await main(['run', 'play.yaml', '--why'], { stdout: stream, stderr: stream });
  vi.unstubAllEnvs();
  expect(shown).toContain('\u001b[1m');
  expect(
    stripVTControlCharacters(shown)
      .split('\n')
      .filter((line) => line.length > 70),
  ).toEqual([]);
});

test('what a refused event did is not told, though its dice are', async () => {
  const rules =
    'ruleset:\n  extends: duel.yaml\n  rules: |\n    rule no "No."\n      on strike\n      refuse "a truce"\n    end\n';
  const { stdout } = await play(
    'run',
    `---\n${rules}creatures: { ada: {} }\nsteps: [{ strike: { amount: d4 }, dice: [3] }]`,
  );
  expect(stdout).toMatch(/rolled 1d4: 3.*\n {2}Refused: a truce/);
  expect(stdout).not.toContain('->');
});

test.each([['run'], ['test'], ['run', '--json']])(
  "users' control characters never reach the terminal: %s",
  async (command, ...options) => {
    const scenario = 'name: "a\\e[2Jb\\x9b"\ncreatures: { "c\\e]0;d\\a\\nforged": {} }\nsteps: [dodge]';
    const { stdout, stderr } = await play(command, scenario, ...options);
    expect(stdout).toContain('a\\u001b[2Jb\\u009b');
    expect((stdout + stderr).replaceAll('\n', '')).not.toMatch(/\p{Cc}/u);
    expect(stdout).not.toMatch(/^forged/m);
  },
);

test('a derived value gives every reason that it has', async () => {
  inFolder({
    'a.yaml': `ruleset: grit
creatures: { mira: { max_hp: 30, hp: 1 } }
steps: [{ damage_ability: { ability: wis, amount: 10 } }, { damage: { amount: 1 } }]`,
  });
  const { stdout } = await houserule('run', 'a.yaml', '--why');
  const reasons = stdout.split('\n').filter((line) => line.includes('unconscious, because'));
  expect(reasons.map((line) => / (\w+)\.\w+$/.exec(line)![1]!).sort()).toEqual(['hit_points', 'impairment']);
});
