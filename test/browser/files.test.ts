import { expect, test } from 'vitest';
import { copiedFragment, expectAccessible, press, textOf, upload, useSite } from './site.ts';

const visit = useSite();
const TITLE = '.intro h3';
const TABS = '.pane.rules .tab';

test('a new mechanic is played at once, then renamed, deleted and brought back', async () => {
  const page = await visit();
  await press(page, 'New file');
  await page.getByLabel('File name').fill('rules');
  await press(page, 'Make the file');
  await textOf(page, 'dialog .fault').toBe('There is already a file called rules.yaml.');
  await expectAccessible(page);
  await page.getByLabel('File name').fill('dread');
  await press(page, 'Make the file');
  await textOf(page, '.view-line').toContain('gain_dread');
  await page.getByLabel('Event', { exact: true }).selectOption('gain_dread');
  await press(page, 'Play it');
  await textOf(page, '.log h4').toBe('Mira gains dread');
  await press(page, 'Undo');

  await press(page, 'Rename dread.yaml');
  await page.keyboard.type('fear\n');
  await textOf(page, TABS).toBe('Menus | rules.yaml | table.yaml | fear.yaml');
  await press(page, 'Delete fear.yaml');
  await textOf(page, TABS).toBe('Menus | rules.yaml | table.yaml');
  await textOf(page, '.banner').toBe('');
  await press(page, 'Undo');
  await expect.poll(() => page.getByLabel('Dread', { exact: true }).inputValue()).toBe('fear.yaml');
});

test('a new scenario has its own log', async () => {
  const page = await visit();
  await press(page, 'Play it');
  await press(page, 'New file');
  await page.getByLabel('A scenario').check();
  await press(page, 'Make the file');
  await textOf(page, TITLE).toBe('Next fight');
  await textOf(page, '.log h4').toBe('');
  await page.getByLabel('Scenario', { exact: true }).selectOption({ index: 0 });
  await textOf(page, '.log h4').toBe('Mira takes 8d6 fire');
});

test('the choice among the scenarios of a file survives a reload and a link', async () => {
  const fight = (name: string) => `name: ${name}\nruleset: bleedout\ncreatures:\n  tam: { max_hp: 9 }\n`;
  const page = await visit();
  await upload(page, 'fights.yaml', `${fight('Rats')}---\n${fight('<b>Bats</b>')}`);
  await page.getByLabel('Scenario', { exact: true }).selectOption({ label: '<b>Bats</b>' });
  await page.reload();
  await textOf(page, TITLE).toBe('<b>Bats</b>');
  await textOf(await visit(await copiedFragment(page)), TITLE).toBe('<b>Bats</b>');
});
