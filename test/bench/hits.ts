import assert from 'node:assert/strict';
import { loadRuleset } from '../../src/node.ts';
import { built } from './built.ts';
import { makePairs, next } from './job.ts';
import { interleave, printTable } from './measure.ts';
import * as cel from './rivals/cel.ts';
import * as checked from './rivals/checked.ts';
import * as jsonLogic from './rivals/json-logic.ts';
import * as plain from './rivals/plain.ts';

const PAIRS = makePairs(10_000);
const ROUNDS = 40;

function rival(name, resolve) {
  return { name, resolve: (index) => resolve(PAIRS[index].creature, PAIRS[index].hit) };
}

/** Like the rivals, it gets its input in its own form, made before the clock starts. */
function houserule(name, rules, more, event, options) {
  const inputs = PAIRS.map(({ creature, hit }) => ({
    creatures: {
      it: rules.creature({
        hp: creature.hp,
        max_hp: creature.maxHp,
        temp_hp: creature.tempHp,
        resist: creature.resistances,
        vulnerable: creature.vulnerabilities,
        immune: creature.immunities,
        ...more(creature),
      }),
    },
    event: rules.event(event(hit.parts.map(({ type, amount }) => ({ type, value: amount })))),
  }));
  return { name, resolve: (index) => rules.apply(inputs[index].creatures, inputs[index].event, options) };
}

function small(name, rules) {
  const more = ({ conDamage, dying, dead }) => ({ con_damage: conDamage, dying, dead });
  return houserule(name, rules, more, (parts) => ({ hit: { target: 'it', parts } }), {});
}

function grit(name, rules, options) {
  const damage = (parts) => ({
    damage: { target: 'it', amount: parts.map(({ type, value }) => `${value} ${type}`) },
  });
  return houserule(name, rules, () => ({}), damage, options);
}

export async function run() {
  const rivals = [
    rival('Plain JavaScript', plain.resolve),
    rival('json-logic-engine `build()`, which needs eval', jsonLogic.compiled()),
    rival('json-logic-engine `run()`', jsonLogic.interpreted()),
    rival('@marcbachmann/cel-js', cel.resolve),
  ];
  const [oneHit, whole] = [loadRuleset('test/bench/one-hit.yaml'), loadRuleset('grit')];
  const smalls = [
    small('Plain JavaScript that checks and gives what `apply` does', checked.inPlaceOf(oneHit)),
    small('The job as a small ruleset, generated', await built(oneHit)),
    small('The same, interpreted', oneHit),
  ];
  const grits = [
    grit('The whole of `grit`, generated', await built(whole), { seed: 1 }),
    grit('The same, interpreted', whole, { seed: 1 }),
    grit('The same, interpreted with the trace', whole, { seed: 1, trace: true }),
  ];

  PAIRS.forEach(({ creature }, index) => {
    const [expected, ...others] = rivals.map(({ resolve }) => resolve(index));
    for (const other of others) assert.deepEqual(other, expected);
    for (const { resolve } of smalls) {
      const { it } = resolve(index).creatures;
      assert.deepEqual(next(creature, it.hp, it.temp_hp, it.con_damage, it.dying, it.dead), expected);
    }
    const [generated, interpreted, { trace, ...traced }] = grits.map(({ resolve }) => resolve(index));
    assert.deepEqual(interpreted, generated);
    assert.deepEqual(traced, generated);
    assert.equal(trace.length, 1);
  });

  // It admits the creature, and then has next to nothing to do.
  const door = await built(whole);
  const admitting = {
    creature: (data) => door.creature(data),
    event: () => null,
    apply: ({ it }) => door.timers(it),
  };
  const contenders = [...rivals, ...smalls, ...grits, grit('Generated `grit`, only `timers`', admitting)];
  const last = [];
  const times = interleave(
    contenders.map(({ resolve }) => () => {
      // Keeping a result stops the compiler from dropping the work.
      for (let index = 0; index < PAIRS.length; index++) last[0] = resolve(index);
    }),
    ROUNDS,
  );
  printTable(
    'One hit',
    ['', 'ns a hit', 'Times plain JavaScript', 'Times `run()`'],
    contenders.map(({ name }, index) => [
      name,
      Math.round((times[index] * 1e6) / PAIRS.length),
      (times[index] / times[0]).toFixed(1),
      (times[index] / times[2]).toFixed(2),
    ]),
  );
}
