// The smallest case of each fault that fuzzing found.
import { expect, test } from 'vitest';
import { checkRuleset, loadBuilt, loadRuleset } from '../../src/index.ts';
import { failure } from '../play/game.ts';

const codesOf = (diagnostics) => diagnostics.map(({ code }) => code);

test('a sentence that holds an ill-typed constant is blamed, and not printed', () => {
  const rules = 'rule r "{[calm, 1]}"\non wait\nend';
  expect(codesOf(checkRuleset({ enums: { mood: ['calm'] }, rules }))).toEqual(['wrong_type']);
});

/** JavaScript cannot turn this into a text or a number. */
const MUTE = { toString: 1 };

test.each([
  { format: MUTE, started: [], timers: [] },
  { format: 1, started: [MUTE], timers: [] },
  { format: 1, started: [], timers: [{ event: 'wait', args: {}, count: 1, unit: MUTE }] },
])('a creature with the state %j is damaged', (_engine) => {
  expect(codesOf(failure(() => loadRuleset('grit').creature({ max_hp: 1, _engine })))).toEqual(['damaged']);
});

test('a built ruleset with a map for its format is damaged', () => {
  expect(codesOf(failure(() => loadBuilt({ format: MUTE })))).toEqual(['damaged']);
});

test('a list is not the number of an amount', () => {
  const event = { damage: { amount: { fire: [MUTE] } } };
  expect(codesOf(failure(() => loadRuleset('grit').event(event)))).toEqual(['bad_amount']);
});

test('a stored map keeps the entry whose key is the empty text', () => {
  const rules = loadRuleset({ fields: { notes: { type: 'map of text to text', default: {} } } });
  const stored = rules.creature({ notes: { '': 'kept' } });
  expect(rules.creature(stored).notes).toEqual({ '': 'kept' });
});

test('a part of a condition that makes sense only in its place is left out of the reasons', () => {
  const rules = loadRuleset({
    tags: { types: ['fire', 'cold'] },
    fields: { last: { type: 'type_tag', default: 'cold' } },
    events: { go: {} },
    rules: 'rule r on go\nwhen target.last matches at_start(fire and not cold)\ntarget.last = fire\nend',
  });
  const { trace } = rules.apply({ it: rules.creature({}) }, 'go', { trace: 'why' });
  expect(trace[0].entries).toMatchObject([
    { kind: 'skipped', facts: [{ source: 'target.last', shown: 'cold' }] },
  ]);
});

test.each(['count(draw(each, 1))', '1 in each', 'count([item for item in each])'])(
  'an item of the empty list may be taken for a list, in `%s`',
  (use) => {
    const text = `rule r on go\nfor each in []\nlet unused = ${use}\nend\ntarget.n = 1\nend`;
    const rules = loadRuleset({
      fields: { n: { type: 'int', default: 0 } },
      events: { go: {} },
      rules: text,
    });
    expect(rules.apply({ it: rules.creature({}) }, 'go').creatures.it.n).toBe(1);
  },
);
