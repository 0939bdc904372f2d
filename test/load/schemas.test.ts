import { expect, test } from 'vitest';
import { SCHEMAS } from '../../grammar/generated/validators.ts';
import { keysOf, schemaAt } from '../../src/load/schemas.ts';

/** The path of every key that a schema names, short of the scenarios inside rulesets. */
function* keysUnder(name, path) {
  const schema = schemaAt(name, path);
  if (schema === undefined || path.includes('examples')) return;
  for (const key of keysOf(schema)) yield { path: [...path, key.name].join('.'), about: key.about };
  for (const key of [...Object.keys(schema.properties ?? {}), 'any', 0])
    yield* keysUnder(name, [...path, key]);
}

test.each(Object.keys(SCHEMAS).filter((name) => name !== 'declarations'))(
  'every key of a %s file is described',
  (name) => {
    const keys = [...keysUnder(name, [])];
    expect(keys.map(({ path }) => path)).toContain('format');
    expect(keys.filter(({ about }) => !about?.endsWith('.'))).toEqual([]);
  },
);

test('a ruleset written inside an example has the keys of any other', () => {
  expect(keysOf(schemaAt('module', ['examples', 0, 'ruleset']))).toEqual(keysOf(schemaAt('ruleset', [])));
});
