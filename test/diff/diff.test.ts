import { writeFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { declarationsOf, shippedFile, shippedVariants } from '../../src/compose/catalog.ts';
import { USUAL_EFFORT } from '../../src/diff/diff.ts';
import { houserule, inFolder } from '../cli/houserule.ts';
import { FIRST, SECOND } from '../revisions/keep.ts';

async function diff(first, second, ...options) {
  const { status, lines } = await houserule('diff', first, second, '--json', ...options);
  expect(status).toBe(0);
  return lines()[0];
}

function diffTexts(first, second, ...options) {
  inFolder({ 'a.yaml': first, 'b.yaml': second });
  return diff('a.yaml', 'b.yaml', ...options);
}

/** How the scenario goes under each ruleset. Each has a seed of its own, which must not matter. */
async function play(scenario, ...rulesets) {
  writeFileSync('found.json', JSON.stringify(scenario));
  const found = [];
  for (const [seed, ruleset] of rulesets.entries()) {
    const run = await houserule('run', 'found.json', '--ruleset', ruleset, '--seed', `${seed}`, '--json');
    expect(run.status).toBe(0);
    found.push(run.lines()[0]);
  }
  return found;
}

async function reports(scenario, ...rulesets) {
  return (await play(scenario, ...rulesets)).map(({ report }) => report);
}

test('`exchanges` only adds what its base cannot play, so the search says how far it looked', async () => {
  const { scenario, searched } = await diff('fate-core', 'fate-core+exchanges');
  expect(scenario).toBeNull();
  expect(searched.effort).toBeGreaterThanOrEqual(USUAL_EFFORT);
});

const CHANGING = shippedVariants().filter((variant) => variant !== 'exchanges');

test.each(CHANGING)('%s is told from its base, with half the usual effort', async (variant) => {
  inFolder({});
  const { base } = declarationsOf(shippedFile('variant', variant));
  const { differences, scenario, searched } = await diff(base, `${base}+${variant}`);
  expect(differences).toContainEqual(
    expect.objectContaining({ kind: 'ruleset', change: 'added', after: 'variant' }),
  );
  expect(searched.effort).toBeLessThan(USUAL_EFFORT / 2);
  expect(scenario.steps.length).toBeLessThanOrEqual(2);
  const [before, after] = await play(scenario, base, `${base}+${variant}`);
  // With nothing to report under both, a field that the scenario gives has changed under only one.
  const ending = ({ report, creatures }) =>
    scenario.report
      ? report
      : Object.entries(scenario.creatures).map(([name, sheet]) =>
          Object.keys(sheet).map((key) => creatures[name][key]),
        );
  expect(ending(after)).not.toEqual(ending(before));
});

describe('with no examples to learn from', () => {
  const lock = (last) => `
fields:
  pins: { type: int, default: 0, private: true }
  open: { type: bool, default: false }
events:
  pick: { takes: { tool: { one_of: [hook, rake, wire] }, force: int } }
  kick: {}
rules: |
  rule pick
    on pick
    when event.tool == wire and event.force == 37
    target.pins += 1
    target.open = target.pins >= 3 and roll d20 >= ${last}
  end
  rule kick
    on kick
    target.pins = 0
  end`;

  test('it finds the arguments, the steps and the face that it takes', async () => {
    const { scenario } = await diffTexts(lock(19), lock(20));
    const pick = { tool: 'wire', force: 37 };
    expect(scenario.steps).toEqual([{ pick }, { pick }, { pick, dice: [19] }]);
    expect(await reports(scenario, 'a.yaml', 'b.yaml')).toEqual([
      { 'ada.open': true },
      { 'ada.open': false },
    ]);
  });

  test('it tries answers other than the default', async () => {
    const asking = (gain) => `fields: { n: { type: int, default: 0 } }\nevents: { go: {} }
rules: |
  rule go
    on go
    if ask target "Dare you?" from [true, false] default false
      target.n += ${gain}
    end
  end`;
    expect((await diffTexts(asking(1), asking(2))).scenario.steps).toEqual([{ go: {}, answers: [true] }]);
  });

  test('it writes the older names, whichever edition comes first', async () => {
    const second = SECOND.replace('loss: 3', 'loss: 4');
    for (const texts of [
      [FIRST, second],
      [second, FIRST],
    ]) {
      const { scenario } = await diffTexts(...texts);
      expect(scenario.steps).toEqual([{ fall: {} }, { turn: {} }, { turn: {} }]);
      const hp = (await reports(scenario, 'a.yaml', 'b.yaml')).map((report) => report['ada.hp']);
      expect(hp).toEqual(texts[0] === FIRST ? [7, 6] : [6, 7]);
    }
  });
});

test('renames alone break nothing, and end the same', async () => {
  const { differences, scenario, searched } = await diffTexts(FIRST, SECOND, '--effort', '1000');
  expect(differences.filter(({ change, breaks }) => change !== 'renamed' || breaks.length > 0)).toEqual([]);
  expect(differences).toContainEqual(
    expect.objectContaining({ id: 'bleed_out.loss', was: 'succumb.amount' }),
  );
  expect(scenario).toBeNull();
  const { stdout } = await houserule('diff', 'a.yaml', 'b.yaml', '--effort', '1000');
  expect(stdout).toContain(`in ${searched.scenarios} scenarios of up to ${searched.longest} steps`);
});

test.each([
  ['armor', 'mail', { armor: ['creatures', 'files'] }],
  ['succumb', 'perish', { succumb: ['creatures', 'files'] }],
  ['taken', 'lost', { 'succumb.taken': ['files'] }],
  ['bold', 'rash', { 'stance.bold': ['creatures', 'files'] }],
  ['deep', 'grave', { 'wound.deep': ['creatures', 'files'] }],
  ['round', 'beat', { round: ['creatures', 'files'] }],
  ['purse', 'savings', { 'keep.purse': ['files'] }],
  ['rule pay', 'rule endow', { 'keep.pay': ['files'] }],
  ['  hp: {', '  age: int\n  hp: {', { age: ['creatures', 'files'] }],
  ['hp: { type: int,', 'hp: { type: int, min: 0,', { hp: ['creatures', 'files'] }],
  ['hp: { type: int, default: 10', 'hp: { type: int, default: 12', {}],
  ['fall: {}', 'fall: { takes: { height: int } }', { 'fall.height': ['files'] }],
])('changing `%s` to `%s` breaks %j', async (from, to, broken) => {
  const { differences } = await diffTexts(FIRST, FIRST.replaceAll(from, to), '--effort', '1');
  const breaking = differences.filter(({ breaks }) => breaks.length > 0);
  expect(Object.fromEntries(breaking.map(({ id, breaks }) => [id, breaks]))).toEqual(broken);
});

const retyped = (text) => text.replaceAll(/\bmood\b/g, 'temper').replaceAll(/\bwound\b/g, 'injury');

test.each([
  ['nothing else', '', '', []],
  ['a new value', 'angry]', 'angry, glad]', []],
  ['a renamed value', 'angry]', 'cross: { was: angry }]', []],
  ['a retired value', ', angry]', ']\nretired: [temper.angry]', []],
  ['a lost value', ', angry]', ']', ['moods', 'grudges', 'succumb.how']],
  ['a lost member', 'deep:', 'grave:', ['wounds']],
  ['a member that must be given', 'deep:', 'age: int, deep:', ['wounds']],
])('renaming types, with %s, breaks only the creatures that it must', async (_, from, to, broken) => {
  const { differences } = await diffTexts(FIRST, retyped(FIRST).replace(from, to), '--effort', '1');
  expect(differences).toContainEqual(expect.objectContaining({ id: 'mood', breaks: ['files'] }));
  expect(differences.filter(({ breaks }) => breaks.includes('creatures')).map(({ id }) => id)).toEqual(
    broken,
  );
});

test('what is retired breaks no creature, and a ruleset renamed in silence breaks them all', async () => {
  const breaksOf = async (text, id) =>
    (await diffTexts(FIRST, text, '--effort', '1')).differences.find((each) => each.id === id).breaks;
  expect(await breaksOf(`${FIRST.replaceAll('armor', 'mail')}retired: [armor]`, 'armor')).toEqual(['files']);
  expect(await breaksOf(FIRST.replace('name: keep', 'name: hold'), 'keep')).toEqual(['creatures', 'files']);
});

test('a ruleset with mistakes is reported, and not compared', async () => {
  inFolder({ 'a.yaml': 'extends: nothing-at-all' });
  expect(await houserule('diff', 'a.yaml', 'a.yaml')).toMatchObject({ status: 1, stdout: '' });
});
