// Glue: sum, min and max are host functions. Numbers are CEL doubles, which avoids BigInt conversion.
import { Environment } from '@marcbachmann/cel-js';
import { next } from '../job.ts';

const program = new Environment({ homogeneousAggregateLiterals: false })
  .registerVariable('hp', 'double')
  .registerVariable('maxHp', 'double')
  .registerVariable('tempHp', 'double')
  .registerVariable('conDamage', 'double')
  .registerVariable('resistances', 'map<string, double>')
  .registerVariable('vulnerabilities', 'map<string, double>')
  .registerVariable('immunities', 'list<string>')
  .registerVariable('parts', 'list<map<string, dyn>>')
  .registerFunction('sum(list<double>): double', (xs) => xs.reduce((a, b) => a + b, 0))
  .registerFunction('max(double, double): double', (a, b) => Math.max(a, b))
  .registerFunction('min(double, double): double', (a, b) => Math.min(a, b)).parse(`
    cel.bind(total, sum(parts.map(p, cel.bind(t, string(p.type), t in immunities ? 0.0 : max(0.0,
        double(p.amount) + (t in vulnerabilities ? vulnerabilities[t] : 0.0)
                         - (t in resistances ? resistances[t] : 0.0))))),
    cel.bind(absorbed, min(tempHp, total),
    cel.bind(left, max(0.0, hp - (total - absorbed)),
      [left, tempHp - absorbed, conDamage + (left == 0.0 ? 3.0 : 0.0),
       left == 0.0 && total < maxHp, total >= maxHp])))`);

export function resolve(c, hit) {
  const r = program({
    hp: c.hp,
    maxHp: c.maxHp,
    tempHp: c.tempHp,
    conDamage: c.conDamage,
    resistances: c.resistances,
    vulnerabilities: c.vulnerabilities,
    immunities: c.immunities,
    parts: hit.parts,
  });
  return next(c, r[0], r[1], r[2], r[3], r[4]);
}
