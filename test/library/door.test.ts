import { describe, expect, test } from 'vitest';
import { checkRuleset, loadBuilt, loadRuleset, loadRulesetText, renderDiagnostic } from '../../src/index.ts';
import * as node from '../../src/node.ts';
import { generated } from '../generate/generated.ts';
import { alike, COUNTER, failure, game, rulesOf } from '../play/game.ts';

const grit = loadRuleset('grit');
const backEnds = [grit, generated(grit)];
const mira = grit.creature({ max_hp: 30, abilities: { con: 14 } });
const hit = { damage: { amount: '2d6 fire' } };
const apply = (creature, event = 'turn_start', options = { seed: 1 }) =>
  alike(backEnds, (rules) => rules.apply({ mira: creature }, event, options));
const codes = (diagnostics) => diagnostics.map(({ code }) => code);

describe('an unknown option', () => {
  test('of `apply` is a warning, whether it is done or needs something', () => {
    const warning = { code: 'unknown_option', hint: 'did you mean `dice`?' };
    expect(apply(mira, hit, { die: [1, 1] })).toMatchObject({ status: 'needs', warnings: [warning] });
    expect(apply(mira, hit, { die: [1, 1], seed: 1 })).toMatchObject({ status: 'done', warnings: [warning] });
  });

  test('of loading is a warning', () => {
    expect(codes(loadRuleset('bleedout', { resolver: () => {} }).warnings)).toEqual(['unknown_option']);
    expect(codes(checkRuleset('bleedout', { nmae: 'x' }))).toEqual(['unknown_option']);
    expect(codes(loadBuilt(grit.build(), { cache: true }).warnings)).toEqual(['unknown_option']);
  });

  test('of `creature` or `event` goes to the warnings', () => {
    const warnings = [];
    grit.event('die', { warnings, strcit: true });
    grit.creature(mira, { warnings, strict: true, campaign: 3 });
    expect(codes(warnings)).toEqual(['unknown_option', 'unknown_option']);
  });

  test.each([
    { limit: { steps: 1 } },
    { Limits: { steps: 1 } },
    { limits: { step: 1 } },
    { steps: 1 },
    { limits: 5 },
  ])('that may be meant as a limit, %j, is an error', (settings) => {
    const loads = [
      () => loadRuleset('grit', settings),
      () => node.loadRuleset('grit', settings),
      () => loadRulesetText('extends: grit', settings),
      () => loadBuilt(grit.build(), settings),
    ];
    for (const load of loads) expect(failure(load)).toHaveLength(1);
  });
});

test.each([
  ['a promise of a ruleset', () => loadRuleset(Promise.resolve({ extends: 'grit' }))],
  ['a promise of a built one', () => loadBuilt(Promise.resolve(grit.build()))],
  ['a promise of a creature', () => grit.creature(Promise.resolve(mira))],
  ['a Map for a ruleset', () => loadRuleset(new Map([['extends', 'grit']]))],
  ['settings', () => loadRuleset('grit', null)],
  ['`resolve`', () => loadRuleset('ours.yaml', { resolve: 'fs' })],
  ['`name`', () => loadRulesetText('extends: grit', { name: 5 })],
  ["`explain`'s name", () => grit.explain(mira, 5)],
  ["`explain`'s others", () => grit.explain(mira, 'conditions', 'ogre')],
  ['an outcome for a trace', () => grit.story(apply(mira))],
  ['a trace with a hole', () => grit.story([null])],
  ['a trace with half an entry', () => grit.story([{ kind: 'event' }])],
  ["`story`'s options", () => grit.story([], null)],
  ["`odds`' options", () => grit.odds({}, null)],
  ['a diagnostic', () => renderDiagnostic(undefined)],
  ['an error for a diagnostic', () => renderDiagnostic({ message: 5 })],
  ['a reference', () => node.fileResolver(5)],
  ['`roll`', () => apply(mira, hit, { roll: [1, 1] })],
  ['`warnings`', () => grit.creature(mira, { warnings: true })],
])('the wrong type of argument is refused in our own words: %s', (_, work) => {
  expect(codes(failure(work))).toEqual(['wrong_type']);
});

describe('`apply` says of a creature what `creature` does', () => {
  function readingOf(data) {
    const warnings = [];
    grit.creature(data, { warnings });
    return warnings;
  }

  test.each([
    [{ hp: 10, life: 'dying' }, 'must'],
    [{ luck: 3 }, 'unknown_field'],
    [{ abilities: { ...(mira.abilities as object), con: 18 } }, 'advisory'],
  ])('%j gets a warning', (edit, code) => {
    const edited = { ...mira, ...edit };
    expect(codes(readingOf(edited))).toEqual([code]);
    const { warnings, creatures } = apply(edited, { heal: { amount: 0 } });
    expect(warnings[0].message).toBe(`in \`mira\`, ${readingOf(edited)[0].message}`);
    expect(creatures.mira).toMatchObject(code === 'must' ? {} : edit);
  });

  test.each([
    [{ speed: 'fast' }, 'wrong_type'],
    [{ saves: { ...(mira.saves as object), luck: 1 } }, 'unknown_value'],
    [{ _ability_damage: JSON.stringify(mira._ability_damage) }, 'damaged'],
    [{ _dying: [] }, 'damaged'],
  ])('%j is an error, though no rule reads it', (edit, code) => {
    const edited = { ...mira, ...edit };
    expect(codes(failure(() => readingOf(edited)))).toEqual([code]);
    expect(codes(failure(() => apply(edited)))).toEqual([code]);
  });

  test('one that reading does not change is still the same object', () => {
    const edited = { ...mira, luck: 3 };
    for (const rules of backEnds) expect(rules.apply({ edited }, 'turn_start').creatures.edited).toBe(edited);
  });

  test('a store may drop whatever is empty or none', () => {
    const isEmpty = (value) =>
      value === null || (typeof value === 'object' && Object.keys(value).length === 0);
    const dropped = (data) =>
      JSON.parse(JSON.stringify(data, (_, value) => (isEmpty(value) ? undefined : value)));
    expect(apply(dropped(dropped(mira)), hit)).toEqual(apply(mira, hit));
    const plain = game({});
    expect(plain.rules.creature(dropped(plain.it))).toEqual(plain.it);
  });

  test('an attacker is spoken of once, however many targets there are', () => {
    const creatures = { a: mira, b: mira, ogre: { ...mira, luck: 3 } };
    const { warnings } = grit.apply(creatures, { damage: { target: ['a', 'b'], amount: 1, by: 'ogre' } });
    expect(codes(warnings)).toEqual(['unknown_field']);
  });
});

test('an internal event from outside gets a warning', () => {
  expect(codes(apply(mira, 'dropped').warnings)).toContain('internal_event');
  expect(codes(grit.event('dropped', { strict: true }).warnings)).toEqual(['internal_event']);
});

test('a list of targets is bounded, in its length and in its work', () => {
  const { rules, it } = game({ rules: rulesOf(['go', 'target.n = count(1 to 9000 + min(0, target.n))']) });
  const onMany = (count) => () => rules.apply({ it }, { go: { target: Array(count).fill('it') } });
  expect(onMany(100)().results).toHaveLength(100);
  expect(failure(onMany(2000))[0].message).toContain('`repeat_steps` limit');
  expect(failure(onMany(10_001))[0].message).toContain('`list_length` limit');
});

test('31 bits of a seed count', () => {
  const dice = (seed) => apply(mira, { heal: { amount: '8d20' } }, { seed }).dice;
  expect(dice(5 + 2 ** 31)).toEqual(dice(5));
  expect(dice(5 + 2 ** 30)).not.toEqual(dice(5));
});

test("a control character in a bad value is escaped in the diagnostic's message", () => {
  for (const edit of [{ life: '\u001b[2Jup' }, { resist: 'fi\u009bre' }, { hp: '1\n\u202e2' }]) {
    const [{ message }] = failure(() => grit.creature({ ...mira, ...edit }));
    expect(message).toMatch(/^[ -~]*\\u(001b|009b|202e)[ -~]*$/);
  }
});

test('an error in a rule on a derived value blames that rule, and says that the list is empty', () => {
  const played = game({
    fields: { xs: { type: 'list of int', default: [] } },
    derived: { best: { type: 'int', from: '0' } },
    rules: rulesOf(['best', 'value += max(target.xs)'], ['go', 'target.n = target.best']),
  });
  expect(failure(() => played.play())[0].message).toMatch(/the list is empty \(in rule `house.r1`/);
});

test("a timer each round runs through a day's wait", () => {
  const played = game({
    units: { round: { length: '6 seconds' } },
    fields: { n: COUNTER },
    rules: rulesOf(
      ['created', 'after 1 round emit go()'],
      ['go', 'target.n += 1', 'after 1 round emit go()'],
    ),
  });
  expect(played.play({ wait: { for: '1 day' } }).creatures.it.n).toBe(14_400);
});

test('calls that are loose, and harmless, work', () => {
  // oxlint-disable-next-line typescript/unbound-method -- `map` binds it
  expect([mira].map(grit.creature, grit).map(grit.view, grit)).toEqual([grit.view(mira)]);
  expect(apply(mira, hit, { roll: false, seed: 1 })).toEqual(apply(mira, hit));
  expect(codes(loadRuleset('bleedout', { files: new Map() }).warnings)).toEqual(['unknown_option']);
});

test('a creature that only inherits its fields is refused, and does not lose them', () => {
  expect(codes(failure(() => apply(Object.create(mira), hit)))).toEqual(['missing_value']);
});

test("a description is the host's to change", () => {
  for (const rules of [...backEnds, loadBuilt(grit.build())]) {
    rules.describe().fields.pop();
    expect(rules.describe()).toEqual(loadRuleset('grit').describe());
  }
});
