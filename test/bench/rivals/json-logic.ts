// Glue: none for the rules; the five results are copied into a new creature.
// Two stages joined in JS, because JSON Logic has no cheap way to name an intermediate value.
import { LogicEngine } from 'json-logic-engine';
import { next } from '../job.ts';

const val = (...path) => ({ val: path });
const outer = (...path) => ({ val: [[2], ...path] });
const defense = (table) => ({ '??': [outer('c', table, val('type')), 0] });
const total = {
  '+': {
    map: [
      val('parts'),
      {
        if: [
          { in: [val('type'), outer('c', 'immunities')] },
          0,
          {
            max: [0, { '-': [{ '+': [val('amount'), defense('vulnerabilities')] }, defense('resistances')] }],
          },
        ],
      },
    ],
  },
};
const spill = { max: [0, { '-': [val('total'), val('c', 'tempHp')] }] };
const down = { '>=': [spill, val('c', 'hp')] };
const dead = { '>=': [val('total'), val('c', 'maxHp')] };
const outcome = [
  { max: [0, { '-': [val('c', 'hp'), spill] }] },
  { max: [0, { '-': [val('c', 'tempHp'), val('total')] }] },
  { '+': [val('c', 'conDamage'), { if: [down, 3, 0] }] },
  { and: [down, { '!': dead }] },
  dead,
];

const join = (first, second) => (c, hit) => {
  const data = { c, parts: hit.parts, total: 0 };
  data.total = first(data);
  const r = second(data);
  return next(c, r[0], r[1], r[2], r[3], r[4]);
};

export function interpreted() {
  const engine = new LogicEngine();
  return join(
    (data) => engine.run(total, data),
    (data) => engine.run(outcome, data),
  );
}

export function compiled() {
  const engine = new LogicEngine();
  return join(engine.build(total), engine.build(outcome));
}
