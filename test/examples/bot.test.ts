import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { reply } from '../../examples/bot/bot.ts';
import { loadRulesetText } from '../../src/index.ts';

// test/package runs the bot as one process a message.
test('the bot carries creatures, rolls and choices from one message to the next as JSON', () => {
  const rules = loadRulesetText(
    readFileSync(new URL('../../examples/bot/rules.yaml', import.meta.url), 'utf8'),
  );
  let stored = '{"creatures":{}}';
  const say = (message: string) => {
    const { table, text } = reply(rules, JSON.parse(stored), message);
    stored = JSON.stringify(table);
    return text;
  };

  expect(say('add mira max_hp=30 temp_hp=2 resist=fire 5')).toBe('mira joins.');
  expect(say('add mira max_hp=1')).toBe('mira is here already.');
  expect(say('damage mira amout=3')).toContain('did you mean `amount`?');
  expect(say('damage mira amount=2d6+3 fire + d4 cold')).toBe('mira: Roll 2d6+3');
  const waiting = stored;
  expect(say('answer 7 1')).toContain('a d6 has no face `7`');
  expect(say('heal mira amount=1')).toContain('still waiting');
  expect(stored).toBe(waiting);
  expect(say('answer 3 4')).toBe('mira: Roll 1d4');
  expect(say('answer 2')).toContain('30 -> 25');

  say('grant_temp_hp mira amount=5');
  expect(say('grant_temp_hp mira amount=3')).toMatch(/^mira: Keep which .*\(5, 3\)$/);
  say('answer 3');
  say('damage mira amount=d20');
  say('cancel');
  expect(JSON.parse(stored)).toEqual({
    creatures: { mira: expect.objectContaining({ hp: 25, temp_hp: 3 }) },
  });
  expect(say('show')).toBe('mira: 25/30 hp, up');
});
