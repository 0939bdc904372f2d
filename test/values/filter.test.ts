import { expect, test } from 'vitest';
import { lexicon } from './lexicon.ts';

test.each([
  ['weapon', 'slashing', [], true],
  ['weapon', 'fire', [], false],
  ['magic', null, ['spell'], true],
  ['magic', null, ['magic'], true],
  ['spell', null, ['magic'], false],
  ['any', null, [], true],
  ['cold', 'slashing', ['cold_iron'], false],
  ['weapon and not (magic and silver)', 'slashing', ['silver'], true],
  ['weapon and not (magic and silver)', 'slashing', ['magic', 'silver'], false],
  ['fire or cold and silver', 'fire', [], true],
  ['not fire and silver', 'cold', [], false],
])('%s against %s %j is %s', (filter, type, tags, matches) => {
  expect(lexicon.filter(filter).test({ type, tags })).toBe(matches);
});
