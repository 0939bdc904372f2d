import { describe, expect, test } from 'vitest';
import { loadScenarioFile, sourceFile } from '../../src/load/file.ts';
import { DEFAULT_LIMITS } from '../../src/program/limits.ts';
import { Player } from '../../src/scenario/player.ts';
import { prepareScenario } from '../../src/scenario/prepare.ts';
import { houserule } from '../cli/houserule.ts';
import { DUEL, headlines, play } from './duel.ts';

const PAIR = 'creatures: { ada: {}, bo: {} }\nsteps:\n';
const ADA = 'creatures: { ada: {} }\nsteps:\n';

async function diceOf(scenario: string) {
  const { lines } = await play('run', scenario, '--json', '--seed', '5');
  return lines()[0].steps.map(({ dice }) => dice);
}

describe('dice', () => {
  test('run across the targets of a step', async () => {
    expect(await diceOf(`${PAIR}- strike: { target: [bo, ada], amount: 2d4 }\n  dice: [1, 2, 3, 4]`)).toEqual(
      [
        [1, 2],
        [3, 4],
      ],
    );
  });

  test("run across a repeat's passes, while a step with its own starts them afresh", async () => {
    const steps = '- repeat:\n  - dodge\n  - dodge: {}\n    dice: [4]\n  times: 2\n  dice: [1, 2]';
    expect(await diceOf(ADA + steps)).toEqual([[1], [4], [2], [4]]);
  });

  test('that run out come from the seed in `run`, and fail in `test`', async () => {
    expect(await diceOf(`${ADA}- strike: { amount: 2d4 }\n  dice: [3]`)).toEqual([[3, expect.any(Number)]]);
    const { status, stderr } = await houserule('test', 'play.yaml');
    expect([status, headlines(stderr)]).toEqual([
      1,
      ["play.yaml:5:9: error: `wounds.roll_harm` rolls `2d4`, but this step's dice have run out"],
    ]);
  });

  test('left over are a warning in `run`, and fail in `test`', async () => {
    const message = "this step's dice were not all needed: the rules used 1 of 2";
    const run = await play('run', `${ADA}- dodge: {}\n  dice: [1, 2]`);
    expect([run.status, headlines(run.stderr)]).toEqual([0, [`play.yaml:5:13: warning: ${message}`]]);
    const tested = await houserule('test', 'play.yaml');
    expect([tested.status, headlines(tested.stderr)]).toEqual([1, [`play.yaml:5:13: error: ${message}`]]);
  });

  test.each([7, 0, -1])('cannot show %i on a d6', async (face) => {
    const { status, stdout, stderr } = await play('run', `${ADA}- dodge: {}\n  dice: [${face}]`, '--json');
    expect([status, stdout, headlines(stderr)]).toEqual([
      1,
      '',
      [`play.yaml:5:10: error: a d6 has no face \`${face}\``],
    ]);
  });

  test('that `run` prints play the same game when they are given back', async () => {
    const steps = '- repeat: [{ strike: { amount: 1d3 } }]\n  until: ada.stance == down';
    const [first] = (await play('run', ADA + steps, '--json')).lines();
    const dice = first.steps.flatMap((step) => step.dice);
    const [again] = (await play('run', `${ADA}${steps}\n  dice: [${dice}]`, '--json')).lines();
    expect(again.steps).toEqual(first.steps);
  });
});

describe('answers', () => {
  const dodge = (answers: string) =>
    `${ADA}- repeat: [dodge]\n  times: 2\n  dice: [6, 6]\n  answers: ${answers}`;

  test('are used in order, and then the defaults', async () => {
    const { lines } = await play('run', dodge('[Right]'), '--json');
    expect(lines()[0].steps.map(({ answers }) => answers)).toEqual([['right'], ['left']]);
  });

  test.each([
    ['[up]', '`up` is not on offer'],
    ['[left, left, left]', "this step's answers were not all needed"],
  ])('%s fails a test', async (answers, message) => {
    expect(headlines((await play('test', dodge(answers))).stderr)).toEqual([
      expect.stringContaining(message),
    ]);
  });
});

describe('a repeat', () => {
  test.each([
    ['until: ada.vigor == 10', 0],
    ['until: ada.vigor <= 7', 3],
    ['until: ada.vigor <= 7\n  times: 2', 2],
    ['times: 0', 0],
    ['until: result.refused', 11],
    ['until: result.harm == 0', 11],
  ])('with %s makes %i passes', async (ending, passes) => {
    expect(await diceOf(`${ADA}- repeat: [{ strike: { amount: 1 } }]\n  ${ending}`)).toHaveLength(passes);
  });

  test('sees the result from before it, when that has what it reads', async () => {
    expect(await diceOf(`${ADA}- dodge: {}\n  dice: [6]\n- repeat: [dodge]\n  until: result.away`)).toEqual([
      [6],
    ]);
  });

  test('reports a failing expectation once, with its pass', async () => {
    const { stderr } = await play(
      'test',
      `${ADA}- repeat:\n  - strike: { amount: 1 }\n    expect: { ada.vigor > 7: true }\n  times: 5`,
    );
    expect(headlines(stderr)).toEqual([
      'play.yaml:6:30: error: expected `ada.vigor > 7` to be true, but on pass 3 it is false',
    ]);
  });

  test('may reach the limit, but nesting cannot multiply it', async () => {
    const nested = (outer: number) => `${ADA}- repeat: [{ repeat: [dodge], times: 10 }]\n  times: ${outer}`;
    expect((await play('test', nested(2), '--limit', 'passes=20')).status).toBe(0);
    expect((await play('test', nested(3), '--limit', 'passes=20')).stderr).toContain(
      'past the `passes` limit of 20',
    );
  });
});

test("an error in a rule shows the rule's line and the step's", async () => {
  const rules =
    'ruleset:\n  extends: duel.yaml\n  rules: |\n    rule odd "Odd."\n      on dodge\n      target.vigor -= 99\n    end\n';
  const { status, stderr } = await play('test', `---\n${rules}${ADA}- dodge`);
  expect(status).toBe(1);
  expect(stderr).toMatch(
    /play.yaml:6:\d+: error: .*\n.*rule odd "Odd."\n.*\n {2}play.yaml:12:3: it happened here/,
  );
});

test('a step that pauses changes nothing, and goes on when it is given more', () => {
  const prepare = (extra: string) => {
    const text = `ruleset: duel.yaml\n${ADA}- repeat: [{ strike: { amount: 1 } }, dodge]\n  times: 1\n  ${extra}`;
    const [located] = loadScenarioFile(sourceFile('a.yaml', text), DEFAULT_LIMITS).scenarios;
    const resolve = (reference: string) => ({ name: reference, text: DUEL[reference.replace('./', '')] });
    return prepareScenario(located!, { resolve }).scenario!;
  };
  const { engine, creatures, steps } = prepare('');
  const player = new Player(engine, creatures, { pauseForChoices: true });
  expect(player.play(steps[0]!)).toMatchObject({
    status: 'needs',
    request: { kind: 'roll', rule: 'wounds.dodge', who: 'ada' },
  });
  expect(player.play(prepare('dice: [6]').steps[0]!)).toMatchObject({
    status: 'needs',
    request: { kind: 'choice', choices: ['left', 'right'] },
  });
  expect(player.creatures).toEqual(creatures);
  expect(player.play(prepare('dice: [6]\n  answers: [right]').steps[0]!).status).toBe('done');
  expect([creatures.ada!.vigor, player.creatures.ada!.vigor]).toEqual([10, 9]);
});
