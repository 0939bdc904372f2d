import { next, own } from '../job.ts';

function finish(c, total) {
  const absorbed = Math.min(c.tempHp, total);
  const hp = Math.max(0, c.hp - (total - absorbed));
  const dead = total >= c.maxHp;
  return next(c, hp, c.tempHp - absorbed, c.conDamage + (hp === 0 ? 3 : 0), hp === 0 && !dead, dead);
}

export function resolve(c, hit) {
  let total = 0;
  for (const { type, amount } of hit.parts) {
    if (c.immunities.includes(type)) continue;
    total += Math.max(0, amount + own(c.vulnerabilities, type) - own(c.resistances, type));
  }
  return finish(c, total);
}
