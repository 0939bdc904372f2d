import { describe, expect, test } from 'vitest';
import { lineAround } from '../../src/load/lines.ts';
import { applyEdits, diagnose, findReferences, rename } from '../../src/editor/index.ts';
import { project } from './project.ts';

/** Each name is written only where it means its declaration, but for the words marked with `~`. */
const FILES = {
  'keep.yaml': `name: keep
use: { omens: omens.yaml }
tags: { types: [frost], traits: [cursed], groups: { wintry: [frost] } }
units:
  watch: { length: 4 hours }
enums:
  mood: [calm, shaken]
records:
  wound: { depth: int }
options:
  savings: { type: int, default: 10 }
fields:
  armor: { type: int, default: 1, about: Its ~armor., display: { as: bar, of: option.savings } }
  temper: { type: mood, default: calm }
  stance: { one_of: [guarded, reckless], default: guarded }
  nerves: { type: map of mood to int, default: { shaken: 2 } }
  wounds: { type: list of wound, default: [] }
  secret: { type: int, default: 0, private: true }
  motto: { type: text, default: ~calm }
derived:
  bulk: { type: int, from: target.armor * 2 }
events:
  batter:
    says: "{target} takes {event.force} on its ~armor"
    takes:
      force: int
      blow: { type: amounts, default: 1 frost }
    gives: { dented: { type: bool, default: false } }
    phases: [swing, land]
  mend:
tables:
  mishap: { key: mood, columns: { cost: int }, rows: { calm: { cost: 1 }, shaken: { cost: 2 } } }
words: { armor: plate }
order: { batter: [omens, keep] }
rules: |
  function twice(count_of: int) gives int "Doubles it."
    return count_of * 2
  end

  rule dent "A blow dents ~armor by {option.savings}."
    on batter.land
    when target.stance == guarded and any(part matches wintry or part matches cursed for part in event.blow)
    let loss = twice(event.force) + table.mishap[target.temper].cost + target.nerves.shaken
    target.armor -= loss # ~armor
    target.secret += target.bulk
    target.wounds += wound(depth: loss)
    event.dented = true
    after 2 watchs emit mend()
  end

  rule spare "It is not in play."
    with attacks
    on batter.swing
    target.armor += event.force + option.savings
  end

  rule calm_down "Mending calms."
    on mend
    target.temper = calm
    if (ask target "How?" from [guarded, reckless] default guarded) == reckless
      target.stance = reckless
    end
  end
`,
  'omens.yaml': `module: grim
slot: omens
rules: |
  rule omen "An omen."
    on batter.land before keep.dent
    note "{target.armor}"
  end
`,
  'fight.yaml': `ruleset: keep.yaml
set: { keep.savings: 3 }
bestiary: beasts.yaml
creatures:
  kay: { Armor: 3, temper: Shaken, wounds: [{ depth: 1 }], _keep: { secret: 1 } }
  ogre: { from: big, copies: 2 }
steps:
  - batter: { target: kay, force: kay.armor + 1, blow: 2 frost cursed }
    expect: { result.dented: true, kay.temper: shaken }
  - repeat: [{ mend: { target: ogre } }]
    until: ogre_2.temper == calm
    answers: [reckless]
  - wait: { target: kay, for: 1 watch }
policy: { keep.calm_down: guarded }
expect_odds: { kay.stance: { guarded: 1 } }
---
ruleset: keep.yaml
set: { keep: { savings: 4 } }
remove: [keep.calm_down]
`,
  'beasts.yaml': 'creatures:\n  big: { armor: 5 }\n',
  'fr.yaml':
    'translation: fr\nruleset: keep.yaml\ntexts:\n  field.armor.label: { source: ~Armor, text: Armure }\n  value.mood.calm: { source: ~calm, text: calme }\n',
  'other.yaml': 'name: other\nextends: grit\nfields:\n  ~armor: { type: int, default: 0 }\n',
};

const plain = (text: string) => text.replaceAll('~', '');
const mapFiles = (files, change) =>
  Object.fromEntries(Object.entries(files).map(([name, text]) => [name, change(text, name)]));

/** The cursor goes on the word's first use in `within`. */
function renamed(files, within: string, word: string, name: string) {
  const marked = { ...files, [within]: files[within].replace(new RegExp(`(?<!~)\\b${word}\\b`), '‸$&') };
  const { file, offset, settings, files: sources } = project(mapFiles(marked, plain));
  const { edits, was } = rename(file, offset, name, settings);
  const after = (all) =>
    Object.fromEntries(
      sources.map((each) => [
        each.name,
        applyEdits(
          each.text,
          all.filter((edit) => edit.file.name === each.name),
        ),
      ]),
    );
  return { bare: after(edits), whole: after([...edits, ...was]) };
}

function errorsIn(files) {
  const { files: sources, settings } = project({ ...files, 'cursor.txt': '‸' });
  return sources
    .slice(0, -1)
    .flatMap((file) => diagnose(file, settings))
    .filter(({ severity }) => severity === 'error');
}

test('the sample is sound', () => {
  expect(errorsIn(mapFiles(FILES, plain))).toEqual([]);
});

describe.each([
  ['armor', 'fight.yaml', 'of: option.savings }, was: armor }'],
  ['savings', 'fight.yaml', 'fresh: { type: int, default: 10, was: savings }'],
  ['secret', 'keep.yaml', 'private: true, was: secret }'],
  ['bulk', 'keep.yaml', 'was: bulk }'],
  ['stance', 'keep.yaml', 'was: stance }'],
  ['batter', 'omens.yaml', '    phases: [swing, land]\n    was: batter\n'],
  ['mend', 'fight.yaml', 'was: mend'],
  ['force', 'fight.yaml', 'fresh: { type: int, was: force }'],
  ['dented', 'fight.yaml', 'was: dented }'],
  ['depth', 'fight.yaml', 'fresh: { type: int, was: depth }'],
  ['cost', 'keep.yaml', 'was: cost }'],
  ['calm', 'fight.yaml', '[fresh: { was: calm }, shaken]'],
  ['shaken', 'keep.yaml', '[calm, fresh: { was: shaken }]'],
  ['guarded', 'keep.yaml', '[fresh: { was: guarded }, reckless]'],
  ['reckless', 'keep.yaml', 'was: reckless'],
  ['watch', 'keep.yaml', 'was: watch }'],
  ['dent', 'omens.yaml', '{option.savings}."\n    was dent\n    on'],
  ['calm_down', 'fight.yaml', 'was calm_down'],
  ['keep', 'keep.yaml', '\nwas: keep\n'],
  ['omens', 'keep.yaml', '\nwas: omens\n'],
  ['land', 'omens.yaml', '[swing, fresh: { was: land }]'],
  ['mood', 'keep.yaml', undefined],
  ['wound', 'keep.yaml', undefined],
  ['mishap', 'keep.yaml', 'was: mishap'],
  ['frost', 'fight.yaml', undefined],
  ['cursed', 'keep.yaml', undefined],
  ['wintry', 'keep.yaml', undefined],
  ['twice', 'keep.yaml', undefined],
  ['count_of', 'keep.yaml', undefined],
  ['loss', 'keep.yaml', undefined],
  ['kay', 'fight.yaml', undefined],
  ['ogre', 'fight.yaml', undefined],
])('renaming %s from %s', (word, within, was) => {
  test('changes every use and nothing else, with or without `was`', () => {
    const { bare, whole } = renamed(FILES, within, word, 'fresh');
    const uses = new RegExp(`(?<![~a-z]|\\w_)${word}(?=(?<=watch)s|_2|\\b(?!\\.yaml))`, 'gi');
    const expected = mapFiles(FILES, (text) => plain(text.replaceAll(uses, 'fresh')));
    expect(bare).toEqual(expected);
    if (was === undefined) return expect(whole).toEqual(bare);
    expect(whole['keep.yaml'] + whole['omens.yaml']).toContain(was);
    // With `was`, the files that were not renamed still work.
    const [rules, module] = [whole['keep.yaml'], whole['omens.yaml']];
    expect(errorsIn({ ...mapFiles(FILES, plain), 'keep.yaml': rules, 'omens.yaml': module })).toEqual([]);
  });
});

test('a second rename keeps the first old name, and one that comes back leaves `was`', () => {
  const once = renamed(FILES, 'keep.yaml', 'dent', 'fresh').whole;
  const twice = renamed(once, 'keep.yaml', 'fresh', 'newer').whole;
  expect(twice['keep.yaml']).toContain('    was fresh, dent\n');
  expect(renamed(twice, 'keep.yaml', 'newer', 'dent').bare['keep.yaml']).toContain('    was newer, fresh\n');
  const field = renamed(FILES, 'keep.yaml', 'bulk', 'fresh').whole;
  expect(renamed(field, 'keep.yaml', 'fresh', 'newer').whole['keep.yaml']).toContain('was: [fresh, bulk] }');
  expect(renamed(field, 'keep.yaml', 'fresh', 'bulk').whole['keep.yaml']).toMatch(/bulk: .* was: fresh \}/);
});

test('a file that is JSON stays JSON', () => {
  const rules = {
    enums: { mood: ['calm', 'shaken'] },
    fields: { temper: 'mood' },
    events: { rest: { phases: ['early'] } },
    rules: 'rule soothe "Rest soothes."\n  on rest.early\n  target.temper = calm\nend\n',
  };
  const after = (word) =>
    JSON.parse(
      renamed({ 'a.json': JSON.stringify(rules, null, 2) }, 'a.json', word, 'fresh').whole['a.json'],
    );
  expect(after('calm').enums.mood).toEqual([{ fresh: { was: 'calm' } }, 'shaken']);
  expect(after('temper').fields).toEqual({ fresh: { type: 'mood', was: 'temper' } });
  expect(after('early').rules).toContain('on rest.fresh\n');
  expect(after('soothe').rules).toContain('rule fresh "Rest soothes."\n  was soothe\n');
});

test('a mistake in a rule does not keep its names from being renamed', () => {
  const files = { ...FILES, 'keep.yaml': FILES['keep.yaml'].replace('on batter.land\n', 'on qqq\n') };
  expect(renamed(files, 'keep.yaml', 'armor', 'fresh').bare['keep.yaml']).not.toMatch(/\.armor/);
});

test.each([
  ['armor', 'temper', 'there is already a field `temper`, at keep.yaml:14'],
  ['armor', 'bulk', 'there is already a derived value `bulk`'],
  ['mend', 'wait', 'there is already an event `wait`'],
  ['dent', 'spare', 'there is already a rule `spare`'],
  ['calm', 'Shaken', 'differ only in letter case'],
  ['secret', 'armor', '`armor`'],
  ['twice', 'max', '`max`'],
  ['loss', 'part', undefined],
  ['loss', 'target', 'already means something'],
  ['count_of', 'two words', 'cannot be a name: start with a letter'],
  ['armor', '2nd', 'cannot be a name'],
  ['armor', 'épée', 'cannot be a name'],
  ['armor', '', 'cannot be a name'],
  ['armor', 'end', 'a meaning of its own'],
  ['armor', 'd6', 'a meaning of its own'],
  ['calm', 'null', 'a meaning of its own'],
  ['event', 'fresh', 'there is no name of yours here'],
  ['any', 'fresh', 'part of the language'],
])('renaming %s to "%s" is refused only if it must be', (word, name, why) => {
  const attempt = () => renamed(FILES, 'keep.yaml', word, name);
  if (why === undefined) expect(attempt().bare['keep.yaml']).toContain(`let ${name} =`);
  else expect(attempt).toThrow(why);
});

test('a name is not taken from something that would then silently mean another', () => {
  const rules = `enums: { mood: [calm, shaken] }
fields: { temper: mood }
events: { rest: }
rules: |
  rule rests "It rests."
    on rest
    let before_rest = target.temper
    target.temper = calm
    note "{before_rest}"
  end
`;
  expect(() => renamed({ 'a.yaml': rules }, 'a.yaml', 'before_rest', 'calm')).toThrow(
    '`calm` already means something else at a.yaml:8',
  );
});

test('what is not the author’s, or could not all be read, is refused', () => {
  const ours = {
    'a.yaml':
      'extends: grit\nevents:\n  damage: { takes: { zeal: { type: int, default: 0 } } }\n  wait:\nwords: { hp: life }\n',
  };
  expect(() => renamed(ours, 'a.yaml', 'damage', 'harm')).toThrow('`damage` comes with Houserule');
  expect(() => renamed(ours, 'a.yaml', 'hp', 'health')).toThrow('`hp` comes with Houserule');
  expect(() => renamed(ours, 'a.yaml', 'wait', 'pause')).toThrow('part of the language');
  expect(() => renamed(ours, 'a.yaml', 'grit', 'grits')).toThrow('is a file, not a name');
  expect(() => renamed(ours, 'a.yaml', 'zeal', 'amount')).toThrow('there is already a parameter `amount`');
  expect(renamed(ours, 'a.yaml', 'zeal', 'fury').bare['a.yaml']).toContain('fury');

  const installed = {
    '/node_modules/x/a.yaml': 'fields: { grit: int }\n',
    'b.yaml': 'extends: /node_modules/x/a.yaml\nwords: { grit: x }\n',
  };
  expect(() => renamed(installed, 'b.yaml', 'grit', 'sand')).toThrow('belongs to an installed package');
  const broken = { ...FILES, 'fight.yaml': FILES['fight.yaml'].replace('cursed }', 'cursed') };
  expect(() => renamed(broken, 'keep.yaml', 'force', 'might')).toThrow(
    'mend the mistake at fight.yaml:8 first',
  );
});

test('references to a shipped name are in shipped files and in ours', () => {
  const { file, offset, settings } = project({
    'a.yaml': 'extends: grit\nwords: { temp_‸hp: vigor }\n',
    'b.yaml': 'ruleset: a.yaml\ncreatures:\n  mira: { max_hp: 1, temp_hp: 2 }\nset: { temp_hp.keep: ask }\n',
  });
  const found = findReferences(file, offset, settings).map(
    ({ span, isDeclaration }) =>
      `${span.file.name}:${lineAround(span.file, span.start).number}${isDeclaration ? '!' : ''}`,
  );
  expect(found.filter((place) => !place.startsWith('rulesets/'))).toEqual(['a.yaml:2', 'b.yaml:3']);
  expect(found.filter((place) => place.endsWith('!'))).toEqual([
    expect.stringContaining('temp_hp/standard.yaml'),
  ]);
  expect(found.length).toBeGreaterThan(10);
});

test('what two files declare is one thing, whichever of them a ruleset has', () => {
  const files = {
    'game.yaml': 'name: game\nuse: { alpha: extra.yaml, zulu: core.yaml }\n',
    'extra.yaml':
      'module: extra\nslot: alpha\nevents:\n  strike: { takes: { flair: { type: int, default: 0 } } }\n',
    'core.yaml': 'module: core\nslot: zulu\nevents:\n  strike: { about: A blow., phases: [land] }\n',
    'plain.yaml': 'ruleset: { use: { zulu: core.yaml } }\ncreatures: { kay: {} }\nsteps: [strike]\n',
  };
  for (const within of ['extra.yaml', 'core.yaml', 'plain.yaml']) {
    const { bare, whole } = renamed(files, within, 'strike', 'fresh');
    expect(bare).toEqual(mapFiles(files, (text) => text.replace('strike', 'fresh')));
    expect(whole['core.yaml']).toContain('was: strike');
  }
});

test('a name that a shipped module shares, if only in an example, is refused', () => {
  const module = `module: mine
slot: blows
needs: [hit_points]
gives_way: [damage.largest_effect]
events:
  damage: { gives: { largest_effect: { type: optional int, hidden: true } } }
examples:
  - use: { massive_damage: standard }
`;
  expect(() => renamed({ 'a.yaml': module }, 'a.yaml', 'largest_effect', 'fresh')).toThrow(
    'comes with Houserule',
  );
});
