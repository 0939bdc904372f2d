import { expect, test } from 'vitest';
import { loadRuleset } from '../../src/index.ts';
import { houserule, inFolder } from '../cli/houserule.ts';
import { failure, game } from '../play/game.ts';
import { FIRST, SECOND } from './keep.ts';

const HOUSE = `name: ours
extends: keep.yaml
set: { keep.purse: 25 }
stated: [keep.pay]
cites: { keep.pay: page 1 }
words: { armor: plate }
order: { succumb: [ours.brace, keep.hurt], turn: [keep, ours] }
units: { bout: { every: turn } }
fields:
  stance: { adds: [sly] }
  last: { type: stance, default: bold }
  dents: { type: int, default_from: target.armor, display: { as: bar, of: armor } }
events:
  succumb:
    takes: { twice: { type: bool, default: false } }
    phases: { brace: { before: hurt } }
tables:
  cost: { key: mood, type: int, rows: { calm: 0, shaken: 1, angry: 2 } }
rules: |
  rule hurt "Armor helps."
    replaces keep.hurt
    on succumb
    let armor = target.armor
    event.taken = event.amount - armor + table.cost[event.how] + target.grudges.shaken
    target.hp -= event.taken
  end
  rule brace
    on succumb.brace after keep.pay
    with keep
    when target.stance in [bold, sly] and shaken in target.moods
    let mood = shaken
    target.wounds += wound(size: option.purse + option.keep.purse + target.falls)
    target.dents += sum(each.size for each in target.wounds) + (if mood == event.how then 1 else 0)
  end
  rule sturdy
    on guard
    value += 1
  end
  rule rust
    on fall
    target.armor -= 1
  end
  rule dented
    on armor changes
    target.dents += (emit succumb(amount: target.guard)).taken
  end
examples:
  - creatures:
      kay: { armor: 2, stance: bold, moods: 'calm, shaken', grudges: { shaken: 1 }, wounds: [{ size: 1 }] }
    steps:
      - succumb: { amount: kay.guard + 1, how: shaken }
        expect: { result.taken: 5, kay.hp: 5, kay.gold: 25, kay.dents: 54, kay.stance: bold }
      - turn
`;

async function diagnosticsOf(files, path) {
  inFolder(files);
  const [{ passed, diagnostics }] = (await houserule('test', path, '--json')).lines();
  expect(diagnostics.filter(({ severity }) => severity === 'error')).toEqual([]);
  expect(passed).toBe(true);
  const [checked] = (await houserule('check', path, '--json')).lines();
  return checked.diagnostics.filter(({ code }) => code !== 'unused');
}

function mended(text, diagnostics) {
  const lines = text.split('\n');
  for (const { line, column, end_column: end, fix } of diagnostics.toSorted((a, b) => b.column - a.column))
    lines[line - 1] = lines[line - 1].slice(0, column - 1) + fix + lines[line - 1].slice(end - 1);
  return lines.join('\n');
}

/** They pass under both editions, and once every fix is made, there is nothing more to say. */
async function expectToCarryOver(house, before, after) {
  expect(await diagnosticsOf({ ...before, 'ours.yaml': house }, 'ours.yaml')).toEqual([]);
  const warnings = await diagnosticsOf({ ...after, 'ours.yaml': house }, 'ours.yaml');
  expect(new Set(warnings.map(({ code }) => code))).toEqual(new Set(['renamed']));
  expect(await diagnosticsOf({ ...after, 'ours.yaml': mended(house, warnings) }, 'ours.yaml')).toEqual([]);
}

test('house rules and their examples work under the second edition', () =>
  expectToCarryOver(HOUSE, { 'keep.yaml': FIRST }, { 'keep.yaml': SECOND }));

const moduleIn = (slot, more = '') => `module: standard\nslot: ${slot}\n${more}
options: { start: { type: int, default: 1 } }
fields: { nerve: { type: int, default: 0 }, met: { type: int, default: 0, private: true } }
events: { test: {} }
rules: |
  rule meet
    on created
    target.met += 1
    target.nerve += option.start
  end
  rule choose
    on test
    target.nerve += ask target "How much?" from [1, 2] default 1
  end`;
const BEFORE = {
  'game.yaml': 'use: { morale: m.yaml }',
  'm.yaml': moduleIn('morale'),
  'mine.yaml': moduleIn('morale'),
};
const AFTER = {
  ...BEFORE,
  'game.yaml': 'use: { spirit: m.yaml }',
  'm.yaml': moduleIn('spirit', 'was: morale'),
};

test.each([
  [
    'set: { morale: { start: 4 } }',
    'policy: { morale.choose: 2 }, steps: [test], expect_odds: { a.nerve: { 6: 1 } }',
  ],
  ['use: { morale: m.yaml }\nremove: [morale.meet]', 'set: { morale.start: 3 }, expect: { a.nerve: 0 }'],
  ['use: { morale: none }\nfields: { nerve: { type: int, default: 7 } }', 'expect: { a.nerve: 7 }'],
])('a slot is known by its old name in `%s`', (changes, example) =>
  expectToCarryOver(
    `name: ours\nextends: game.yaml\n${changes}\nexamples: [{ creatures: { a: {} }, ${example} }]`,
    BEFORE,
    AFTER,
  ),
);

test("a customer's own module still fills a renamed slot, and a creature's store moves", () => {
  const load = (files, ruleset) => loadRuleset(ruleset, { resolve: (name) => ({ name, text: files[name] }) });
  const swapped = load(AFTER, { extends: 'game.yaml', use: { morale: 'mine.yaml' } });
  expect(swapped.creature({}).nerve).toBe(1);
  expect(swapped.warnings.map(({ fix }) => fix)).toEqual(['spirit', 'spirit']);
  const second = load(AFTER, 'game.yaml');
  expect(second.creature(load(BEFORE, 'game.yaml').creature({}))).toEqual(second.creature({}));
});

test('an old name cannot be in use, or belong to two', () => {
  const field = { type: 'int', default: 0 };
  const messageOf = (fields) => failure(() => loadRuleset({ fields }))[0].message;
  expect(messageOf({ a: { ...field, was: 'b' }, b: field })).toContain('still in use');
  expect(messageOf({ a: { ...field, was: 'c' }, b: { ...field, was: 'c' } })).toContain('both `a` and `b`');
});

test('`was` is still free as a name', () => {
  const played = game({
    tags: ['was'],
    records: { note: { was: 'int' } },
    fields: { was: { type: 'int', default: 2 } },
    events: { was: { takes: { was: 'int' } } },
    rules: `procedure was(was: int)
      target.n += was
    end
    rule was
      on go
      was(target.was)
      let was = note(was: 3)
      was.was += 1
      emit was(was: was.was)
    end
    rule other
      on was
      when count(3 was) > 0
      was(event.was)
    end`,
  });
  expect(played.play().creatures.it.n).toBe(6);
});

const WEATHER = `name: weather
enums:
  sky: [clear, stormy]
tables:
  omen: { roll: d2, columns: { luck: int }, rows: { 1-2: { luck: 1 } } }
  cost: { key: sky, type: int, rows: { clear: 1, stormy: 2 } }
fields:
  above: { type: sky, default: clear }
  log: { type: list of int, default: [] }
derived:
  pace: { type: int, from: 1, phases: [slow] }
events:
  dawn:
    phases: [wake, rise, { dress: { after: rise } }]
rules: |
  rule rise on dawn.rise
    target.log += table.cost[target.above] + (roll table.omen).luck + target.pace
  end
`;

const WEATHER_2 = WEATHER.replace('sky: [clear, stormy]', 'heavens: { was: sky, one_of: [clear, stormy] }')
  .replaceAll(/(type|key): sky/g, '$1: heavens')
  .replace('omen: {', 'sign: { was: omen,')
  .replace('cost: {', 'toll: { was: [price, cost],')
  .replace('table.cost', 'table.toll')
  .replace('table.omen', 'table.sign')
  .replace('[slow]', '[drag: { was: slow }]')
  .replace(/\[wake.*/, '[wake, stand: { was: rise }, { robe: { after: stand, was: dress } }]')
  .replace('dawn.rise', 'dawn.stand');

test('so do those that use a renamed phase, table or enumeration', () =>
  expectToCarryOver(
    `extends: weather.yaml
enums:
  sky: { adds: [misty] }
tables:
  cost: { key: sky, type: int, rows: { clear: 10, stormy: 20, misty: 30 } }
words: { omen: portent }
sections:
  luck: { title: Luck, holds: [table.omen] }
derived:
  pace: { phases: { hurry: { after: slow } } }
events:
  dawn:
    phases: [wake, rise, { yawn: { before: rise } }]
rules: |
  function luck_of(row: omen_row) gives int
    return row.luck
  end
  rule yawn on dawn.yawn
    for each in sky
      target.log += table.cost[each]
    end
  end
  rule dress on dawn.dress
    target.log += luck_of(roll table.omen) + luck_of(omen_row(luck: 4)) + table.omen[1].luck
  end
  rule limp on pace.slow
    value += 1
  end
  rule run on pace.hurry
    value = value * 3
  end
examples:
  - creatures: { ada: {} }
    steps: [{ dawn: {}, dice: [1, 2], expect: { ada.log: [10, 20, 30, 17, 6] } }]
`,
    { 'weather.yaml': WEATHER },
    { 'weather.yaml': WEATHER_2 },
  ));

test('`diff` tells those renames as renames', async () => {
  inFolder({ 'a.yaml': WEATHER, 'b.yaml': WEATHER_2 });
  const [{ differences }] = (await houserule('diff', 'a.yaml', 'b.yaml', '--json', '--effort', '1')).lines();
  expect(differences).toMatchObject(
    ['sky', 'pace.slow', 'dawn.rise', 'dawn.dress', 'omen', 'cost'].map((was) => ({
      was,
      change: 'renamed',
      breaks: [],
    })),
  );
});

test.each([
  [{ events: { dawn: { phases: ['wake', { rise: { was: 'wake' } }] } } }, 'clash'],
  [{ enums: { sky: { was: 'air' } } }, 'schema'],
])('%j is refused', (spec, code) => {
  expect(failure(() => loadRuleset(spec))).toMatchObject([{ code }]);
});
