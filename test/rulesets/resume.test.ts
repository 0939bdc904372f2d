import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { NAMES, outcomeOf, play, sampleGames } from './games.ts';

const MOMENTS = [25, 50, 75];
const STEPS_AFTER = 25;

test('a creature printed as JSON at any moment carries on in a new process as it would have', () => {
  const cuts = sampleGames(10, 4).flatMap((game) => {
    const moves = play(game);
    return MOMENTS.map((first) => {
      const { rules, before } = moves[first];
      const creatures = Object.fromEntries(NAMES.map((name) => [name, rules.view(before[name])]));
      return {
        game: { spec: game.spec, creatures, first, steps: game.steps.slice(first, first + STEPS_AFTER) },
        expected: moves.slice(first, first + STEPS_AFTER).map(outcomeOf),
        hasTimers: NAMES.some((name) => rules.timers(before[name]).length > 0),
      };
    });
  });
  expect(cuts.filter(({ hasTimers }) => hasTimers).length).toBeGreaterThan(5);

  const script = fileURLToPath(new URL('resume.ts', import.meta.url));
  const printed = execFileSync(process.execPath, ['--import', 'tsx', script], {
    cwd: fileURLToPath(new URL('.', import.meta.url)),
    input: JSON.stringify(cuts.map(({ game }) => game)),
    encoding: 'utf8',
    maxBuffer: 50_000_000,
  });
  expect(JSON.parse(printed)).toEqual(cuts.map(({ expected }) => expected));
});
