import { expect, test } from 'vitest';
import { generated, moduleText } from '../generate/generated.ts';
import { alike, game, rulesOf } from './game.ts';

test('built JSON and generated code hold a table or a large option once, however many rules use it', () => {
  const rows = Object.fromEntries(Array.from({ length: 300 }, (_, index) => [index + 1, 70_000 + index]));
  const big = { type: 'list of int', default: Object.values(rows) };
  function played(uses) {
    const lines = Array(uses).fill('target.n += table.long[200] + count(option.big)');
    return game({
      tables: { long: { roll: 'd300', type: 'int', rows } },
      options: { big },
      rules: rulesOf(['go', ...lines]),
    });
  }
  const copies = ({ rules }) =>
    [JSON.stringify(rules.build()), moduleText(rules)].map((text) => text.match(/70299/g).length);
  expect(copies(played(50))).toEqual(copies(played(1)));
  expect(played(2).play().creatures.it.n).toBe(2 * (70_199 + 300));
});

test("a derived value leaves its reader's locals alone", () => {
  const derived = { total: { type: 'int', from: 'sum(each for each in 1 to 3)' } };
  const rules = rulesOf(
    ['total', 'let more = 10', 'value += more'],
    ['go', 'let kept = 100', 'for each in [1000, 2000]', 'target.n += target.total + kept + each', 'end'],
  );
  expect(game({ derived, rules }).play().creatures.it.n).toBe(3232);
});

test('an assignment into a map keeps what its value changed there on the way', () => {
  const fields = { marks: { type: 'map of text to int', default: {} } };
  const rules = rulesOf(
    ['go', 'target.marks["b"] = (emit inner()).got'],
    ['inner', 'target.marks["c"] = 1', 'target.marks["a"] = 2'],
  );
  const { marks } = game({
    fields,
    events: { inner: { gives: { got: { type: 'int', default: 3 } } } },
    rules,
  }).play().creatures.it;
  expect(JSON.stringify(marks)).toBe('{"a":2,"b":3,"c":1}');
});

test.each([
  ['target.n < 1', true],
  ['target.n < 0', false],
  ['target.n <= 0', true],
  ['target.n <= -1', false],
  ['not (target.n >= 0)', false],
  ['not (target.n > 0)', true],
  ['not (target.n != 0)', true],
  ['ceil((target.n - 7) / 2) == -3', true],
  ['abs(target.n - 7) == 7', true],
])('%s is %s at 0', (condition, holds) => {
  expect(game({ rules: rulesOf(['go', `when ${condition}`, 'target.n = 1']) }).play().creatures.it.n).toBe(
    holds ? 1 : 0,
  );
});

test('a short derived value, which is put in place of its name, reads the creature that it is asked of', () => {
  const derived = {
    spent: { type: 'bool', from: 'target.n <= 0' },
    idle: { type: 'bool', from: 'target.spent' },
  };
  const events = { go: { gives: { idle: 'list of creature', own: 'bool' } } };
  const rules = rulesOf([
    'go',
    'event.idle = [each for each in creatures if each.idle]',
    'event.own = target.idle',
  ]);
  const played = game({ derived, events, rules });
  const creatures = { a: played.it, b: { ...played.it, n: 1 }, c: played.it };
  const { result } = alike([played.rules, generated(played.rules)], (each) =>
    each.apply(creatures, { go: { target: 'b' } }),
  );
  expect(result).toEqual({ idle: ['a', 'c'], own: false, refused: false });
  expect(moduleText(played.rules)).not.toContain('derived$idle(run, run.');
});

const MOODS = {
  enums: { mood: ['calm', 'sore', 'wild', 'lost'] },
  derived: { moods: { type: 'set of mood', from: '[calm]' }, upset: { type: 'bool', from: 'target.n < 0' } },
  events: { go: { gives: { seen: 'list of bool' } } },
};
const ASKS = [
  'go',
  'event.seen = [calm in target.moods, sore in target.moods, wild in target.moods, lost in target.moods, target.upset]',
];
const ADDING = [
  ['moods', 'when target.n > 0 and target.n < 3', 'value += sore'],
  ['moods', 'when target.n > 1', 'value += [sore, wild]'],
  ['upset', 'when target.n == 2', 'value = true'],
];

function seenAt(played, n) {
  played.it = { ...played.it, n };
  return played.play().result.seen.map(Number).join('');
}

test('a question about a value that rules only add to is answered from their conditions', () => {
  const played = game({ ...MOODS, rules: rulesOf(ASKS, ...ADDING) });
  expect([-1, 0, 1, 2, 3].map((n) => seenAt(played, n))).toEqual([
    '10001',
    '10000',
    '11000',
    '11101',
    '11100',
  ]);
  expect(moduleText(played.rules)).not.toMatch(/[ ,([]derived\$\w+\(run, target\)(?! \{)/);
});

test.each([
  ['takes away', ['moods', 'when target.n == 2', 'value -= sore'], '10101'],
  ['reads the value', ['moods', 'when wild in value', 'value += lost'], '11111'],
  ['switches it off', ['upset', 'when target.n == 2', 'value = false'], '11100'],
])('that is not done where a later rule %s', (_, later, seen) => {
  const played = game({ ...MOODS, rules: rulesOf(ASKS, ...ADDING, later) });
  expect(seenAt(played, 2)).toBe(seen);
});

test('writing a private field keeps what is stranded beside it', () => {
  const played = game({
    name: 'ours',
    fields: { secret: { type: 'int', default: 0, private: true } },
    rules: rulesOf(['go', 'target.secret += 1']),
  });
  played.it = { ...played.it, _ours: { secret: 0, old: 7 } };
  expect(played.play().creatures.it._ours).toEqual({ secret: 1, old: 7 });
});
