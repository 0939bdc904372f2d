import { afterEach, describe, expect, test } from 'vitest';
import { houserule, inFolder } from '../cli/houserule.ts';

/** Every kind of name is spelt `x_KIND` here, so that each can be renamed alone. */
const FILES = {
  'rules.yaml': `
name: x_owner
use: { x_slot: module.yaml }
tags: { types: [x_tag], groups: { x_group: [x_tag] }, aliases: { x_alias: x_tag } }
units: { x_unit: { length: 2 seconds } }
enums: { x_enum: [first, x_value] }
records: { x_record: { x_member: { type: int, default: 1 } } }
options: { x_option: { type: int, default: 1 } }
set: { x_owner.x_option: 2 }
tables: { x_table: { key: text, type: int, rows: { x_row: 4 } } }
fields:
  x_field: { type: int, default: 0 }
  x_private: { type: int, default: 8, private: true }
  kit: { type: x_record, default: {} }
  scores: { type: map of x_enum to int, default: { x_value: 16 } }
  notes: { type: map of text to int, default: {} }
derived: { x_derived: { type: int, from: target.x_field + 32 } }
events:
  x_event: { takes: { x_parameter: { type: int, default: 64 }, hurt: amounts }, gives: { x_result: int }, phases: [x_phase] }
  later: {}
rules: |
  function x_function(x_argument: int) gives int
    return x_argument
  end
  rule x_rule "It adds up."
    on x_event.x_phase
    let x_local = option.x_option + (table.x_table["x_row"] otherwise 0) + target.x_private + target.kit.x_member
    target.notes["x_key"] = (target.notes["x_key"] otherwise 128) + sum(p.value for p in roll event.hurt if p matches x_group)
    event.x_result = x_function(x_local) + target.scores.x_value + target.x_derived + event.x_parameter + (target.notes["x_key"] otherwise 0)
    target.x_field = event.x_result
    after 1 x_unit emit later()
  end
  rule late "It counts."
    on later
    target.x_field += 1000
  end
`,
  'module.yaml':
    'module: x_module\nslot: x_slot\nfields: { own: { type: int, default: 0, private: true } }\n',
  'scenario.yaml': `
ruleset: rules.yaml
creatures: { x_creature: { x_extra: 1 } }
steps:
  - x_event: { hurt: 256 x_alias }
    expect: { result.x_result: 511 }
  - wait: { for: 2 seconds }
    expect: { x_creature.x_field: 1511 }
expect_odds: { x_creature.x_field: { 1511: 1 } }
`,
};

const KINDS = [
  ...new Set(
    Object.values(FILES)
      .join()
      .match(/\bx_[a-z]+/g),
  ),
];
const PROTOTYPE = Object.getOwnPropertyDescriptors(Object.prototype);

afterEach(() => expect(Object.getOwnPropertyDescriptors(Object.prototype)).toEqual(PROTOTYPE));

describe.each(['ordinary', '__proto__', 'constructor', 'toString'])('`%s`', (name) => {
  test.each(KINDS)('works as the name %s, or is refused at its place', async (kind) => {
    const renamed = (text: string) => text.replace(new RegExp(`\\b${kind}\\b`, 'g'), name);
    inFolder(Object.fromEntries(Object.entries(FILES).map(([file, text]) => [file, renamed(text)])));
    const { status, stderr } = await houserule('test', 'scenario.yaml');
    if (status !== 0 && name !== 'ordinary') {
      const checked = await houserule('check', 'scenario.yaml');
      return expect(checked.stderr).toMatch(new RegExp(`^\\w+\\.yaml:\\d+:\\d+: error: .*\`${name}\``, 'm'));
    }
    expect(status, stderr).toBe(0);
    const [{ creatures }] = (await houserule('run', 'scenario.yaml', '--json')).lines();
    const [creature] = Object.values(creatures);
    expect(Object.entries(creature)).toContainEqual([renamed('x_extra'), 1]);
    expect(Object.entries(creature.notes)).toEqual([[renamed('x_key'), 384]]);

    for (const command of [
      ['run', 'scenario.yaml'],
      ['show', 'rules.yaml'],
      ['handout', 'rules.yaml'],
      ['build', 'rules.yaml'],
    ]) {
      const shown = await houserule(...command);
      expect(shown.status, shown.stderr).toBe(0);
      expect(shown.stdout).not.toMatch(/native code|\[object |undefined/);
    }
  });
});
