// released-names.json lists what each shipped file declared when it was first released. Add a file to it on release.
import { describe, expect, test } from 'vitest';
import { SHIPPED } from '../../src/compose/generated/shipped.ts';
import { loadRuleset } from '../../src/index.ts';
import RELEASED from './released-names.json' with { type: 'json' };
import { namesIn } from './shipped-names.ts';

const files = new Map(Array.from(SHIPPED, ([path, text]) => [path, namesIn(path, text)]));
const releasedIn = (path): string[] => RELEASED[path]?.split(' ') ?? [];
const released = new Set(Object.keys(RELEASED).flatMap(releasedIn));

/** The files that a user's released ruleset can reach. Any other is opt-in. */
const reachable = new Set(Object.keys(RELEASED));
for (const path of reachable) {
  const { include = [], use = {}, variants = [] } = files.get(path)!.file;
  for (const name of include) reachable.add(`rulesets/common/${name}.yaml`);
  for (const name of variants) reachable.add(`rulesets/variants/${name}.yaml`);
  for (const [slot, name] of Object.entries<string>(use))
    reachable.add(`rulesets/modules/${slot}/${name}.yaml`);
}

describe.each([...reachable])('%s', (path) => {
  const { file, declared, owned } = files.get(path)!;
  const givesWay = file.gives_way ?? [];

  test('keeps every name that it was released with', () => {
    expect([...declared, ...owned]).toEqual(expect.arrayContaining(releasedIn(path)));
    expect(givesWay.filter((name) => released.has(name))).toEqual([]);
  });

  test('lists each new name under `gives_way`', () => {
    const isCovered = (name) =>
      released.has(name) || givesWay.includes(name) || givesWay.includes(name.split('.')[0]);
    expect(declared.filter((name) => !isCovered(name))).toEqual([]);
  });

  test('lists each new option under `gives_way`', () => {
    const added = Object.keys(file.options ?? {}).filter(
      (name) => !releasedIn(path).includes(`option:${name}`),
    );
    const owner = file.slot ?? file.common ?? file.variant ?? file.name;
    expect(givesWay).toEqual(
      expect.arrayContaining(path in RELEASED ? added.map((name) => `${owner}.${name}`) : []),
    );
  });

  test('makes no short name of a released rule or option ambiguous', () => {
    const added = owned.filter((name) => !releasedIn(path).includes(name));
    expect(added.filter((name) => released.has(name))).toEqual([]);
  });
});

const yielding = [...new Set([...files.values()].flatMap(({ file }) => file.gives_way ?? []))];
const texts = (names) => Object.fromEntries(names.map((name) => [name, { type: 'text', default: 'ours' }]));

/** A namesake of each value and phase that gives way within these events, records or derived values. */
function namesakesWithin(owners, declare) {
  const entries = owners.flatMap(({ name: owner, phases = [] }) => {
    const names = yielding.filter((id) => id.startsWith(`${owner}.`)).map((id) => id.split('.')[1]);
    const before = phases.find((phase) => !names.includes(phase));
    const added = names.filter((name) => phases.includes(name)).map((name) => ({ [name]: { before } }));
    // Nothing can be given to `created`.
    const values = texts(names.filter((name) => !phases.includes(name) && owner !== 'created'));
    return names.length === 0 ? [] : [[owner, declare(values, added)]];
  });
  return Object.fromEntries(entries);
}

test.each([...reachable].filter((path) => !path.includes('/common/')))(
  '%s loads beside a namesake of every name that gives way',
  (path) => {
    const { file } = files.get(path)!;
    const base = file.slot ? { use: { [file.slot]: file.module } } : { extends: file.name ?? file.variant };
    const { events, derived, records, rules } = loadRuleset(base).program;
    const words = yielding.filter((name) => /^\w+$/.test(name));
    const { program } = loadRuleset({
      ...base,
      enums: { ours: words },
      fields: texts(words),
      events: namesakesWithin(events, (takes, phases) => ({ takes, phases })),
      records: namesakesWithin(records, (members) => members),
      derived: namesakesWithin(derived, (_, phases) => ({ phases })),
    });
    expect(program.rules.map(({ id }) => id)).toEqual(rules.map(({ id }) => id));
  },
);

test.each(['regeneration', 'unconsciousness'])(
  'the variant `%s` keeps its name beside the slot that it fills',
  (name) => {
    const { sources } = loadRuleset(`srd-5.1+${name}`).program;
    expect(sources.filter(({ kind }) => kind === 'variant')).toMatchObject([{ name }]);
  },
);

describe("a rule that replaces a shipped one still means the user's own", () => {
  const seen = (base, replaced, value) => {
    const text = JSON.stringify({ name: 'base', ...base });
    const rules = loadRuleset(
      {
        extends: './base.yaml',
        events: { look: { gives: { seen: 'int' } } },
        rules: `rule ours replaces ${replaced} on look\nevent.seen = ${value}\nend`,
      },
      { resolve: (name) => (name === './base.yaml' ? { name, text } : undefined) },
    );
    return rules.apply({ it: rules.creature({ max_hp: 9 }) }, 'look').result.seen;
  };
  const seven = { type: 'int', default: 7 };

  test.each([false, true])('field (private: %s)', (isPrivate) => {
    const fields = { too_early: { ...seven, private: isPrivate } };
    expect(seen({ extends: 'srd-5.1', fields }, 'rests.broken', 'target.too_early')).toBe(7);
  });

  test.each([
    ['spawn', 'life_drain.sap'],
    ['spares_precision', 'critical_hits.double_dice'],
  ])('option `%s`', (name, replaced) => {
    expect(seen({ extends: 'grit', options: { [name]: seven } }, replaced, `option.${name}`)).toBe(7);
  });

  test('but a released name, or one with no namesake, means the shipped one', () => {
    const base = { extends: 'grit', options: { restored_hp: seven } };
    expect(seen(base, 'life_drain.sap', 'if option.spawn == in_play then 0 else option.restored_hp')).toBe(1);
  });
});
