import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parse, stringify } from 'yaml';
import { setOption, setSlot, setVariant } from '../../src/editor/changes.ts';
import { applyEdits } from '../../src/editor/text-edit.ts';
import { appendItem, removeValue, setValue } from '../../src/editor/yaml-edits.ts';

const edited = (text, edit, ...args) => applyEdits(text, edit(text, ...args));

const CASES = [
  ['', setSlot, ['dying', 'none'], 'use:\n  dying: none\n'],
  ['# ours\n', setVariant, ['a', true], '# ours\nvariants: [a]\n'],
  [
    'extends: grit # base\nrules: |\n  # x\n',
    setSlot,
    ['a', 'b'],
    'extends: grit # base\nuse:\n  a: b\nrules: |\n  # x\n',
  ],
  ['use:\n    a: b   # why\n# next\nset: {}', setSlot, ['a', 'c'], 'use:\n    a: c   # why\n# next\nset: {}'],
  ['use:\n    a: b # why\n# next\nx: 1', setSlot, ['c', 'd'], 'use:\n    a: b # why\n    c: d\n# next\nx: 1'],
  ['use: # none yet\nx: 1\n', setSlot, ['a', 'b'], 'use: # none yet\n  a: b\nx: 1\n'],
  ['use: { a: b }\n', setSlot, ['c', './my, own.yaml'], 'use: { a: b, c: "./my, own.yaml" }\n'],
  ['use: {}\n', setSlot, ['c', 'd'], 'use: { c: d }\n'],
  ['use:\n  a:\n', setSlot, ['a', 'b'], 'use:\n  a: b\n'],
  ['use: { a: b, c: d }\n', setSlot, ['a', undefined], 'use: { c: d }\n'],
  ['use: { a: b, c: d }\n', setSlot, ['c', undefined], 'use: { a: b }\n'],
  ['x: 1\nuse:\n  a: b\ny: 2\n', setSlot, ['a', undefined], 'x: 1\ny: 2\n'],
  ['use:\n  a: b # why\n  c: d\n', setSlot, ['a', undefined], 'use:\n  # why\n  c: d\n'],
  ['x: 1\n', setSlot, ['a', undefined], 'x: 1\n'],
  ['{ "extends": "grit" }', setOption, ['a.b', 2], '{ "extends": "grit", "set": {"a.b":2} }'],
  ['set:\n  dying: { cost: 1 }\n', setOption, ['dying.cost', 2], 'set:\n  dying: { cost: 2 }\n'],
  ['x: 1\nset:\n  dying: { cost: 1 }\n', setOption, ['dying.cost', undefined], 'x: 1\n'],
  ['set:\n  a.b:\n    - 1 # one\n    - 2\n', setOption, ['a.b', [3]], 'set:\n  a.b: [3] # one\n'],
  ['set: { a.b: 1 }\n', setOption, ['a.b', 'true'], 'set: { a.b: "true" }\n'],
  ['variants:\n- a # first\n', setVariant, ['b', true], 'variants:\n- a # first\n- b\n'],
  ['variants: [a, b]\n', setVariant, ['a', false], 'variants: [b]\n'],
  ['variants: [a]\n', setVariant, ['a', true], 'variants: [a]\n'],
  ['ruleset: grit+a+b\n', setVariant, ['a', false], 'ruleset: grit+b\n'],
  [
    'steps: []\n',
    appendItem,
    [['steps'], { hit: { a: 1 }, dice: [3] }],
    'steps:\n  - hit: { a: 1 }\n    dice: [3]\n',
  ],
  [
    'steps:\n  - a: 1\n    b: 2\n  # end\nx: 1\n',
    appendItem,
    [['steps'], 'c'],
    'steps:\n  - a: 1\n    b: 2\n  - c\n  # end\nx: 1\n',
  ],
  ['steps:\n  - a: 1\n    b: 2\n', removeValue, [['steps', 0, 'a']], 'steps:\n  - b: 2\n'],
  ['steps:\n  - a\n', removeValue, [['steps', 0]], 'steps: []\n'],
  ['a: &x 1\nb: *x\n', setValue, [['a'], 2], 'a: &x 2\nb: *x\n'],
];

test.each(CASES)('editing %j (case %#)', (text, edit, args: unknown[], expected) => {
  expect(edited(text, edit, ...args)).toBe(expected);
  if (!text.includes('\n')) return;
  expect(edited(text.replaceAll('\n', '\r\n'), edit, ...args)).toBe(expected.replaceAll('\n', '\r\n'));
});

test('what cannot be edited safely is left alone', () => {
  expect(setSlot('use: {', 'a', 'b')).toBeUndefined();
  expect(setSlot('use: [a]', 'a', 'b')).toBeUndefined();
  expect(setSlot('x: &x {}\nuse: *x', 'a', 'b')).toBeUndefined();
  expect(appendItem('steps: a', ['steps'], 'b')).toBeUndefined();
  expect(removeValue('a: &x 1\nb: *x', ['a'])).toBeUndefined();
});

test('any edit changes its own value only, and loses no comment', () => {
  const key = fc.constantFrom('a', 'b', 'c.d', 'e f');
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom(1, true, null, 'x', '', 'a, b', 'a: b', '- x', 'two\nlines\n'),
      fc.array(tie('value'), { maxLength: 3 }),
      fc.dictionary(key, tie('value'), { maxKeys: 3, noNullPrototype: true }),
    ),
  }));
  const steps = fc.array(fc.nat(), { minLength: 1, maxLength: 3 });
  const action = fc.constantFrom('set', 'add', 'remove');
  const property = fc.property(
    value,
    value,
    value,
    steps,
    action,
    fc.boolean(),
    (a, b, fresh, picks, act, flow) => {
      const data = structuredClone({ a, b });
      let comments = 0;
      const text = stringify(data, {
        collectionStyle: flow ? 'flow' : 'any',
        lineWidth: 20,
        blockQuote: 'literal',
        minContentWidth: 40,
        doubleQuotedAsJSON: true,
      }).replace(/^.*(?:[\]},:|1]|true|null)$/gm, (line) => `${line} # note-${comments++}`);
      const path = [];
      let [parent, node] = [undefined, data];
      for (const pick of picks) {
        const keys = typeof node === 'object' && node !== null ? Object.keys(node) : [];
        if (keys.length === 0) break;
        path.push(Array.isArray(node) ? pick % keys.length : keys[pick % keys.length]);
        [parent, node] = [node, node[path.at(-1)]];
      }
      let result;
      if (act === 'remove') {
        result = edited(text, removeValue, path);
        if (Array.isArray(parent)) parent.splice(path.at(-1), 1);
        else delete parent[path.at(-1)];
      } else if (act === 'add' && Array.isArray(node)) {
        result = edited(text, appendItem, path, fresh);
        node.push(fresh);
      } else if (act === 'add' && typeof node === 'object') {
        result = edited(text, setValue, [...path, 'new', 'er'], fresh);
        parent[path.at(-1)] = { ...node, new: { er: fresh } };
      } else {
        result = edited(text, setValue, path, fresh);
        parent[path.at(-1)] = fresh;
      }
      expect(parse(result), `${text}\n${result}`).toEqual(data);
      expect(result.match(/# note-/g) ?? [], `${text}\n${result}`).toHaveLength(comments);
    },
  );
  fc.assert(property, { seed: 9, numRuns: Number(process.env.FUZZ_RUNS ?? 500) });
});
