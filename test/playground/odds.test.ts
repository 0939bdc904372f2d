import { expect, test } from 'vitest';
import { galleryShelves, OPENING_EXAMPLE } from '../../playground/gallery/examples.ts';
import { answer } from '../../playground/odds/answer.ts';
import { curveOf, figureOf, focusesOf, sweepOf } from '../../playground/odds/focus.ts';
import { requestFor } from '../../playground/odds/request.ts';
import { readyMove } from '../../playground/table/move.ts';
import { problemsOf } from '../../playground/work/problems.ts';
import { type Question, textOf, withFile, type Work } from '../../playground/work/work.ts';
import { tableOf, workOf } from './works.ts';

const FALLEN = `creatures:
  mira: { max_hp: 30, hp: 5, abilities: { con: 14 } }
steps:
  - damage: { amount: 5 cold, dc: 15 }
  - turn_start: {}
    dice: [20]
`;
const sequel = { event: 'turn_start', target: 'mira', until: 'mira.life != dying' };

function answerTo(work: Work, question: Question) {
  const table = tableOf(work);
  const request = requestFor({ ...work, question }, table, readyMove(table, work.ready));
  const last = [...answer(structuredClone(request), () => undefined)].at(-1)!;
  const columns = last.odds.map(({ value }) => value);
  return { ...last, columns, focus: focusesOf(columns)[0]! };
}

test('the log is rolled afresh, beside the ruleset that ours extends', () => {
  const { columns, focus } = answerTo(workOf('extends: grit\nuse: { dying: countdown }\n', FALLEN), {
    sequel,
  });
  expect(focus).toMatchObject({ expression: 'mira.life', key: 'dead' });
  expect(columns.map((odds) => figureOf(odds, focus)?.fraction)).toEqual(['1/1', '81/625']);
  const [ours, theirs] = curveOf(columns, focus)!.lines;
  expect([ours!.slice(-2), theirs!.at(-1)]).toEqual([[0, 1], expect.closeTo(81 / 625)]);
});

test('or its dice are kept', () => {
  const { columns } = answerTo(workOf(undefined, FALLEN), { sequel, keep_dice: true, rival: '' });
  expect(columns.map((odds) => odds?.reports[0]?.outcomes.map(({ key }) => key))).toEqual([['stable']]);
});

test('a sweep gives a line for each ruleset', () => {
  const sweep = { path: 'mira.abilities.con', from: 13, to: 14 };
  const { sweeps, focus } = answerTo(workOf(undefined, FALLEN), { sequel, sweep });
  const line = [expect.closeTo(0.65 ** 4), expect.closeTo(0.6 ** 4)];
  expect(sweepOf(sweeps!, focus)).toEqual({ labels: ['13', '14'], lines: [line, line] });
});

test('a second ruleset that cannot play the scenario says why, and ours still answers', () => {
  const { odds } = answerTo(workOf(undefined, FALLEN), { rival: 'fate-core' });
  expect(odds).toMatchObject([{ value: {} }, { fault: { severity: 'error' } }]);
});

test("the opening example's starter rule works once its comment marks are gone", () => {
  const { work } = OPENING_EXAMPLE;
  const text = textOf(work, 'rules.yaml').replace(/# rules:.*/s, (rule) => rule.replaceAll(/^# /gm, ''));
  const { columns, focus } = answerTo(withFile(work, 'rules.yaml', text), { sequel });
  const [ours, theirs] = columns.map((odds) => figureOf(odds, focus)!.value);
  expect(ours).toBeLessThan(theirs!);
});

test.each(galleryShelves().flatMap(([, examples]) => examples))(
  '$title is sound, and has exact odds',
  ({ work }) => {
    expect(problemsOf(work)).toEqual([]);
    expect(readyMove(tableOf(work), work.ready)).toEqual(work.ready);
    const sweep = work.question?.sweep;
    const {
      odds,
      sweeps = [],
      columns,
    } = answerTo(work, { ...work.question, sweep: sweep && { ...sweep, to: sweep.from } });
    expect([...odds, ...sweeps].flatMap(({ fault }) => fault ?? [])).toEqual([]);
    expect(columns[0]?.simulation).toBeUndefined();
    expect(columns[0]?.reports[0]?.outcomes.length).toBeGreaterThan(1);
  },
);
