import { expect, test } from 'vitest';
import { houserule, inFolder } from './houserule.ts';

test.each([
  [[]],
  [['dance']],
  [['run']],
  [['run', 'a.yaml', 'b.yaml']],
  [['run', 'a.yaml', '--loud']],
  [['run', 'a.yaml', '--seed', 'x']],
  [['run', 'a.yaml', '--seed', '1.5']],
  [['run', 'a.yaml', '--limit', 'constructor=1']],
  [['init', '--system', '--extends', 'grit']],
  [['handout', 'grit', '-o', 'grit.pdf']],
])('%j is wrong usage', async (args) => {
  const { status, stdout, stderr } = await houserule(...args);
  expect([status, stdout]).toEqual([2, '']);
  expect(stderr).toMatch(/^(error|Usage): /);
});

test('every command teaches by example', async () => {
  const { status, stdout } = await houserule('--help');
  const commands = Array.from(
    stdout
      .split('Commands:')[1]!
      .split('Examples:')[0]!
      .matchAll(/^ {2}(\w+)/gm),
    ([, name]) => name!,
  );
  expect([status, commands]).toEqual([
    0,
    expect.arrayContaining(['run', 'test', 'check', 'show', 'handout', 'init']),
  ]);
  for (const command of commands.filter((name) => name !== 'help')) {
    const help = await houserule(command, '--help');
    expect(help.stdout).toContain(`  houserule ${command} `);
    expect(await houserule('help', command)).toMatchObject({ status: 0, stdout: help.stdout });
  }
});

test.each([
  ['missing.yaml', 'there is no such file'],
  ['folder', 'it is a folder'],
  ['utf16.yaml', 'not UTF-8'],
  ['empty.yaml', 'this file is empty'],
  ['rules.yaml', 'expected a scenario'],
  ['huge.yaml', '`file_size`'],
])('running %s says what is wrong with it', async (path, message) => {
  inFolder({
    'folder/a.yaml': '',
    'utf16.yaml': Buffer.from('\ufeffruleset: grit', 'utf16le'),
    'empty.yaml': '',
    'rules.yaml': 'extends: grit',
    'huge.yaml': `# ${'x'.repeat(5_000_000)}`,
  });
  const { status, stdout, stderr } = await houserule('run', path);
  expect([status, stdout]).toEqual([1, '']);
  expect(stderr).toContain(message);
  expect(stderr).not.toMatch(/^\s+at /m);
});
