import { expect, test } from 'vitest';
import type { SourceFile } from '../../grammar/source.ts';
import { compile } from '../../src/check/compile.ts';
import { shippedRulesets } from '../../src/compose/catalog.ts';
import { packFile, unpackFile } from '../../src/compose/preread.ts';

const preread = (file: SourceFile) => unpackFile(file, packFile(file));

test.each(shippedRulesets())('%s is the same from preread files', (name) => {
  const { program } = compile(name);
  expect(program).toBeDefined();
  expect(compile(name, { preread }).program).toEqual(program);
});

test('a mistake points to the same places in preread files', () => {
  const file = { name: 'ours.yaml', text: 'extends: grit\nfields: { fatigue: bool }\nremove: [dying.fal]' };
  const { diagnostics } = compile(file);
  expect(diagnostics).toHaveLength(2);
  expect(compile(file, { preread }).diagnostics).toEqual(diagnostics);
});

test.each([
  ['its YAML', 'variant: ours\ntitle: [', /ours\.yaml:2/],
  ['its keys', 'variant: ours\nfeilds: {}', /feilds/],
  ['its rules', 'variant: ours\nrules: |\n  rule a on damage\n    target.hp -= -\n  end\n', /ours\.yaml:4/],
])('a file with a mistake in %s is not packed', (_, text, message) => {
  expect(() => packFile({ name: 'ours.yaml', text })).toThrow(message);
});
