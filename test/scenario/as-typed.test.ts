import { expect, test } from 'vitest';
import { houserule, inFolder } from '../cli/houserule.ts';

const RULES = `
units: { round: { length: 6 seconds } }
records: { note: { label: text } }
fields:
  code: { type: text, default: 007 }
  bonus: optional int
  bond: optional creature
  notes: { type: list of note, default: [] }
  scores: { type: map of text to int, default: {} }
  span: { type: duration, default: 1 hour }
tables:
  bonuses: { key: text, type: int, rows: { 1: 4, 01: 5, +1: 6 } }
  labels: { type: text, rows: { 1: +1, 2: 1.50, 3: True } }
  wild: { roll: d%, rows: { 01-50: 1, 51-99: 2, 00: 3 } }
events: { look: {}, mark: { takes: { code: text } }, choose: {}, surge: {}, linger: {} }
rules: |
  rule look on look
    target.bonus = table.bonuses[target.code]
  end
  rule mark on mark
    target.code = event.code
  end
  rule choose on choose
    target.code = ask target "Which?" from ["1", "+1"]
  end
  rule surge on surge
    target.bonus = roll table.wild
  end
  rule linger on linger
    target.span = if roll d2 == 1 then 10 rounds else 1 minute
  end
`;

function check(scenario: string) {
  inFolder({
    'rules.yaml': RULES,
    'beasts.yaml': 'creatures: { imp: { code: 01, scores: { might: 3, wits: 4 } } }',
    'a.yaml': `ruleset: rules.yaml\nbestiary: beasts.yaml\n${scenario}`,
  });
  return houserule('test', 'a.yaml');
}

test.each([
  ['a default', `creatures: { a: {} }\nexpect: { a.code: '007' }`],
  ['a field', `creatures: { a: { Code: +1 } }\nsteps: [look]\nexpect: { a.bonus: 6 }`],
  ["a bestiary's field", `creatures: { a: imp }\nsteps: [look]\nexpect: { a.bonus: 5 }`],
  ['a record', `creatures: { a: { notes: [{ label: 1.10 }] } }\nexpect: { a.notes: [{ label: '1.10' }] }`],
  ['a parameter', `creatures: { a: {} }\nsteps: [mark: { code: 0x1F }]\nexpect: { a.code: '0x1F' }`],
  ['an answer', `creatures: { a: {} }\nsteps: [{ choose: {}, answers: [+1] }]\nexpect: { a.code: '+1' }`],
  ['a target', `creatures: { 007: {} }\nsteps: [mark: { target: 007, code: x }]`],
  ['an expectation', `creatures: { a: { code: '+1' } }\nexpect: { a.code: +1 }`],
  [
    'a table',
    `creatures: {}\nexpect: { 'table.labels[1]': '+1', 'table.labels[2]': '1.50', 'table.labels[3]': 'True' }`,
  ],
])('text that looks like a number stays as it was typed, in %s', async (_, scenario) => {
  expect(await check(scenario)).toMatchObject({ status: 0, stderr: '' });
});

test('a number is still a number, however it is spelt', async () => {
  expect(await check('creatures: { a: { bonus: +07 } }\nexpect: { a.bonus: 7.0 }')).toMatchObject({
    status: 0,
  });
});

test('00 is 100 in a percentile table', async () => {
  const scenario = 'creatures: { a: {} }\nsteps: [surge]\nexpect_odds: { a.bonus: { 3: 1% } }';
  expect(await check(scenario)).toMatchObject({ status: 0, stderr: '' });
});

test('expected odds take durations by their length', async () => {
  const scenario = (chance: number) =>
    `creatures: { a: {} }\nsteps: [linger]\nexpect_odds: { a.span: { 1 minute: ${chance} } }`;
  expect((await check(scenario(1))).status).toBe(0);
  expect((await check(scenario(0.5))).status).toBe(1);
});

test("changes lie over a bestiary's keys in any letter case", async () => {
  const scenario =
    'creatures: { a: { from: imp, Scores: { might: 9 } } }\nexpect: { a.scores: { might: 9, wits: 4 } }';
  expect(await check(scenario)).toMatchObject({ status: 0, stderr: '' });
});

test.each([
  ['creatures: { a: { from: imp, scores: } }', '`scores` is left blank'],
  ['creatures: { a: { bond: bob }, Bob: {} }', 'did you mean `Bob`?'],
  [
    'creatures: { a: {} }\nsteps: [{ repeat: [{ look: {}, expect: { a.bonus: 9 } }], until: true }]',
    'never checked',
  ],
])('%s gets a warning', async (scenario, words) => {
  expect(await check(scenario)).toMatchObject({ status: 0, stderr: expect.stringContaining(words) });
});
