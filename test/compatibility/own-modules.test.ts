// A user's own module may fill any slot, so shipped modules can ask of a slot only what it was released with.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { compile } from '../../src/check/compile.ts';
import { loadRuleset } from '../../src/index.ts';
import RELEASED from './released-names.json' with { type: 'json' };

const text = readFileSync(new URL('own-hit-points.yaml', import.meta.url), 'utf8');
const resolve = (name) => (name === './ours.yaml' ? { name, text } : undefined);
const withOurs = (spec) =>
  loadRuleset({ ...spec, use: { ...spec.use, hit_points: './ours.yaml' } }, { resolve });

test.each([
  ['grit', 'dying'],
  ['bleedout', 'dead'],
  ['srd-5.1', 'dead'],
  ['srd-5.2', 'dead'],
])("%s plays with a user's own hit points", (game, life) => {
  const rules = withOurs({ extends: game });
  const rat = rules.creature({ max_hp: 20, hp: 4, role: 'monster' });
  const { creatures } = rules.apply({ rat }, { damage: { amount: '5 fire' } }, { seed: 1 });
  expect(creatures.rat).toMatchObject({ hp: 0, life });
});

const modules = Object.keys(RELEASED).flatMap((path) => {
  const [, slot, name] = /modules\/(\w+)\/(\w+)/.exec(path) ?? [];
  return slot === undefined || slot === 'hit_points' ? [] : [[slot, name]];
});

test.each(modules)('so does `%s: %s` alone', (slot, name) => {
  expect(withOurs({ use: { [slot!]: name } }).creature({ max_hp: 9 })).toMatchObject({ hp: 9, life: 'up' });
});

function codesWith(game, hook, line, lint = false) {
  const module = JSON.stringify({
    module: 'ours',
    slot: 'ours',
    rules: `rule ours on ${hook}\n${line}\nend`,
  });
  const { diagnostics } = compile(
    { name: 'game.yaml', text: JSON.stringify({ extends: game, use: { ours: './ours.yaml' } }) },
    { lint, resolve: (name) => (name === './ours.yaml' ? { name, text: module } : undefined) },
  );
  return diagnostics.map(({ code }) => code);
}

test.each([
  ['grit', 'damage.dice', 'event.tags += magic'],
  ['grit', 'spell.ward', 'target.life = dead'],
  ['grit', 'staunch.attempt', 'target.life = dead'],
  ['grit', 'heal.gain', 'target.hit_die = 6'],
  ['grit', 'damage.massive', 'target.spawn = none'],
  ['grit', 'resurrect.check', 'target.spawn = none'],
  ['grit', 'dropped.fall', 'target.spell_resistance = 5'],
  ['grit', 'damage.bleed', 'target.spell_attack = 5'],
  ['grit', 'drain_life.sap', 'target.life = dead'],
  ['grit', 'rest.pass', 'target.max_hp += 1'],
  ['srd-5.1', 'damage.drain', 'event.parts = []'],
  ['srd-5.1', 'rest.pass', 'target.hit_die = 6'],
])("under %s, a user's module on `%s` still needs no order to say `%s`", (game, hook, line) => {
  expect(codesWith(game, hook, line)).toEqual([]);
});

test('a conflict through a rule that gives way is a lint, and any other is still an error', () => {
  expect(codesWith('grit', 'heal.gain', 'target.hit_die = 6', true)).toEqual(['unstated_order']);
  expect(codesWith('grit', 'heal.gain after hit_points', 'target.hit_die = 6', true)).toEqual([]);
  expect(codesWith('grit', 'heal.gain', 'target.hit_die = target.hp')).toEqual(['order_conflict']);
});
