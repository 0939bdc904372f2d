import { expect, test } from 'vitest';
import { DUEL } from '../scenario/duel.ts';
import { houserule, inFolder } from './houserule.ts';

const OURS = {
  ...DUEL,
  'ours.yaml': `name: ours
extends: duel.yaml
gaps: [Nothing is said of shields.]
set: { wounds.soak: 3 }
rules: |
  rule first "Ours comes first."
    on strike.armor before wounds
    event.harm += 1
  end
`,
};

test('it shows all that a ruleset is made of', async () => {
  inFolder(OURS);
  expect((await houserule('show', 'ours.yaml')).stdout).toMatchSnapshot();
});

test('--json has the running order, the places and the rulings', async () => {
  inFolder(OURS);
  const [shown] = (await houserule('show', 'ours.yaml', '--json')).lines();
  expect(shown.slots).toMatchObject([{ name: 'wounds', module: 'simple' }]);
  expect(shown.options[0]).toMatchObject({
    id: 'wounds.soak',
    value: 3,
    default: 2,
    set_at: { file: 'ours.yaml', line: 4 },
  });
  const { rules } = shown.events.find(({ name }) => name === 'strike');
  expect(rules.filter(({ phase }) => phase === 'armor').map(({ rule }) => rule)).toEqual([
    'ours.first',
    'wounds.armor',
  ]);
  expect(shown.rulings).toEqual([
    { option: 'wounds.soak', value: 3, text: 'What armor stops.' },
    { rule: 'wounds.armor', text: 'It stops fire too.' },
  ]);
});

test('a misspelled name gets a suggestion', async () => {
  expect(await houserule('show', 'girt')).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringContaining('`grit`'),
  });
});
