import { describe, expect, test } from 'vitest';
import { compile } from '../../src/check/compile.ts';
import { loadScenarioFile, sourceFile } from '../../src/load/file.ts';
import { DEFAULT_LIMITS } from '../../src/program/limits.ts';
import { prepareScenario } from '../../src/scenario/prepare.ts';
import { RulesetCache } from '../../src/scenario/ruleset.ts';
import { houserule, inFolder } from '../cli/houserule.ts';
import { DUEL, headlines, play } from './duel.ts';

const load = (text: string, name = 'a.yaml') =>
  loadScenarioFile(sourceFile(name, text), DEFAULT_LIMITS).scenarios;

test('every mistake is reported at once, in order, and nothing is played', async () => {
  const { status, stdout, stderr } = await play(
    'run',
    `creatures:
  ada: { vigor: lots, stanse: up }
  bo: {}
  imp: imp
  result: {}
steps:
  - strike: { amount: 3 }
  - strike: { target: adda, by: cy, amount: 3, kind: fier }
    dodge: {}
  - strike:
    amount: 3
  - dodge: { target: ada }
    expcet: { ada.vigor: 3 }
    times: 3
  - expect: { ada.vigor: 3 }
  - dodge: { target: ada, expect: { ada.vigor: 3 } }
  - repeat: [{ dodge: { target: [] } }]
  - strik: { target: ada }
    expect: { result.harm: 3, ada.stance: dwn }
  - strike: 5
    dice: [1, two]
  - repeat: []
    times: -1
  - repeat: [{ dodge: { target: bo } }]
    times: 10001
    expect: bo.vigor == 3
report: [result.harm]
`,
  );
  expect([status, stdout]).toEqual([1, '']);
  expect(stderr).toMatchSnapshot();
});

test('an unknown field or parameter is a warning, and the field is kept; --strict refuses it', async () => {
  const scenario = 'creatures: { ada: { hat: red } }\nsteps: [{ strike: { amount: 1, loud: true } }]';
  const lenient = await play('run', scenario, '--json');
  expect(lenient.status).toBe(0);
  expect(lenient.lines()[0].creatures.ada.hat).toBe('red');
  expect(lenient.lines()[0].warnings.map(({ line }) => line)).toEqual([2, 3]);
  const strict = await houserule('run', 'play.yaml', '--json', '--strict');
  expect([strict.status, strict.stdout]).toEqual([1, '']);
  expect(headlines(strict.stderr)).toEqual([
    expect.stringContaining('error'),
    expect.stringContaining('error'),
  ]);
});

test('an expected value is read by the type of its expression', async () => {
  const { stdout } = await play(
    'test',
    `creatures: { ada: { vigor: 1 } }
steps:
  - Strike: { Amount: 1, kind: Fire }
    expect: { ada.stance: Down, ada.rival: none, ada.marks: { Fire: 1 }, result.refused: false }
expect: { ada.pace: 1, result.harm: 1 }`,
  );
  expect(stdout).toContain('1 passed, 0 failed');
});

test.each([
  ['60 seconds', 0],
  ['10 rounds', 0],
  ['61 seconds', 1],
  ['1 scene', 1],
])('expecting 10 rounds to be %s gives status %i', async (expected, status) => {
  inFolder({
    'a.yaml': `ruleset:
  units: { round: { length: 6 seconds }, scene: { every: cut } }
  events: { cut: {} }
  fields: { spell: { type: duration, default: 10 rounds } }
creatures: { ada: {} }
expect: { ada.spell: ${expected} }`,
  });
  const outcome = await houserule('test', 'a.yaml');
  expect([outcome.status, outcome.stderr.includes('but it is 10 rounds')]).toEqual([status, status === 1]);
});

test("a scenario's own changes lie over its ruleset, and over --ruleset", async () => {
  const scenario = `set: { wounds.soak: 4 }
remove: [wounds.wound]
creatures: { ada: { armored: true } }
steps: [{ strike: { amount: 5 } }]
report: [result.harm, ada.vigor]`;
  const report = { 'result.harm': 1, 'ada.vigor': 10 };
  expect((await play('run', scenario, '--json')).lines()[0].report).toEqual(report);
  expect(
    (await houserule('run', 'play.yaml', '--json', '--ruleset', 'wounds.yaml')).lines()[0].report,
  ).toEqual(report);
});

test('a scenario with a YAML mistake is not played, though the others in its file are', async () => {
  const good = 'ruleset: duel.yaml\nname: good\ncreatures: { ada: {} }\nsteps: [dodge]\n';
  const { status, lines } = await play(
    'run',
    `creatures: { ada: { vigor: 1, vigor: 2 } }\n---\n${good}`,
    '--json',
  );
  expect([status, lines().map(({ name }) => name)]).toEqual([1, ['good']]);
  expect((await houserule('test', 'play.yaml')).stdout).toContain('0 passed, 1 failed');
});

test("JavaScript's own names are ordinary names for creatures", async () => {
  const { lines } = await play(
    'run',
    'creatures: { __proto__: {}, constructor: {} }\nsteps: [{ strike: { target: [__proto__, constructor], amount: 3 } }]',
    '--json',
  );
  expect(
    Object.entries<{ vigor: number }>(lines()[0].creatures).map(([name, { vigor }]) => [name, vigor]),
  ).toEqual([
    ['__proto__', 7],
    ['constructor', 7],
  ]);
});

describe('a bestiary', () => {
  const BEASTS =
    'creatures:\n  will_o_wisp: { most: 4, marks: { fire: 2, steel: 1 } }\n  broken: { most: many }\n';
  const run = (creatures: string, bestiary = 'shelf/beasts.yaml') => {
    inFolder({
      ...DUEL,
      'shelf/beasts.yaml': BEASTS,
      'play.yaml': `ruleset: duel.yaml\nbestiary: ${bestiary}\ncreatures: ${creatures}`,
    });
    return houserule('run', 'play.yaml', '--json');
  };

  test('gives creatures by name, with changes laid over them, and only those taken are checked', async () => {
    const { status, lines } = await run(
      `{ a: will_o_wisp, b: { from: "Will-o'-Wisp", vigor: 1, marks: { fire: 5 } } }`,
    );
    expect(status).toBe(0);
    expect(lines()[0].creatures).toMatchObject({
      a: { vigor: 4 },
      b: { most: 4, vigor: 1, marks: { fire: 5, steel: 1 } },
    });
  });

  test('shows each mistake in the file that holds it', async () => {
    const { stderr } = await run('{ a: { from: broken, armored: 7 }, b: wil_o_wisp }');
    expect(
      headlines(stderr)
        .map((line) => line.split(' ')[0])
        .sort(),
    ).toEqual(['play.yaml:3:42:', 'play.yaml:3:50:', 'shelf/beasts.yaml:3:19:']);
    expect(stderr).toContain('did you mean `will_o_wisp`?');
  });

  test.each([
    ['nowhere.yaml', 'there is no file `nowhere.yaml`'],
    ['duel.yaml', '`duel.yaml` has no `creatures:` map'],
  ])('%s is refused once', async (path, message) => {
    expect(headlines((await run('{ a: x, b: y }', path)).stderr)).toEqual([
      `play.yaml:2:11: error: ${message}`,
    ]);
  });

  test('with none, `from` is a field like any other', async () => {
    const { lines } = await play('run', 'creatures: { ada: { from: the north } }', '--json');
    expect(lines()[0].creatures.ada.from).toBe('the north');
  });
});

test('each distinct ruleset is compiled once', () => {
  const cache = new RulesetCache();
  const changed = 'ruleset: { extends: bleedout, set: { dying.boxes: 3 } }';
  const scenarios = [
    ...load(
      ['ruleset: bleedout', changed, changed, 'ruleset: bleedout\nset: { dying.boxes: 4 }'].join('\n---\n'),
    ),
    ...load('ruleset: bleedout', 'b.yaml'),
  ];
  const engines = scenarios.map((located) => prepareScenario(located, { cache }).scenario!.engine);
  expect(engines.map((engine) => engines.indexOf(engine))).toEqual([0, 1, 1, 3, 0]);
});

test('overrides reach creatures and arguments, and leave the file alone', () => {
  const [located] = load(
    'ruleset: grit\ncreatures: { ada: { max_hp: 9, abilities: { str: 7 } } }\nsteps: [{ heal: { amount: 1 } }]',
  );
  const { scenario } = prepareScenario(located!, {
    creatureOverrides: [[['ada', 'abilities', 'con'], 18]],
    argumentOverrides: [['heal', 'amount', 5]],
  });
  expect(scenario).toMatchObject({
    creatures: { ada: { abilities: { str: 7, con: 18 } } },
    steps: [{ call: { args: { amount: 5 } } }],
  });
  expect(located!.value.creatures).toEqual({ ada: { max_hp: 9, abilities: { str: 7 } } });
});

test('a precompiled game is used only as it stands', () => {
  const compilation = JSON.parse(JSON.stringify({ ...compile('bleedout'), references: [] }));
  const scenarios = load('ruleset: bleedout\n---\nruleset: bleedout\nset: { dying.boxes: 4 }');
  const programs = scenarios.map(
    (located) => prepareScenario(located, { precompiled: () => compilation }).scenario!.engine.program,
  );
  expect(programs.map((program) => program === compilation.program)).toEqual([true, false]);
});

test('a game with shipped variants may be precompiled, and one with a file is never looked for', () => {
  const asked: string[] = [];
  const precompiled = (name: string) => void asked.push(name);
  for (const located of load('ruleset: srd-5.1+combat\n---\nruleset: srd-5.1+./mine.yaml'))
    prepareScenario(located, { precompiled });
  expect(asked).toEqual(['srd-5.1+combat']);
});
