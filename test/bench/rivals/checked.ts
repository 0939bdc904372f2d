// The least that any back end could do for the small ruleset: check the whole creature, play the hit, and build an outcome.
const isWhole = Number.isInteger;

function holdsDefenses(table) {
  const { acid, bleed, bludgeoning, cold, electricity, fire, force } = table;
  const { necrotic, piercing, poison, psychic, radiant, slashing, sonic } = table;
  return (
    isWhole(acid) &&
    isWhole(bleed) &&
    isWhole(bludgeoning) &&
    isWhole(cold) &&
    isWhole(electricity) &&
    isWhole(fire) &&
    isWhole(force) &&
    isWhole(necrotic) &&
    isWhole(piercing) &&
    isWhole(poison) &&
    isWhole(psychic) &&
    isWhole(radiant) &&
    isWhole(slashing) &&
    isWhole(sonic) &&
    Object.keys(table).length === 14
  );
}

function holds(c) {
  return (
    isWhole(c.hp) &&
    isWhole(c.max_hp) &&
    isWhole(c.temp_hp) &&
    isWhole(c.con_damage) &&
    typeof c.dying === 'boolean' &&
    typeof c.dead === 'boolean' &&
    holdsDefenses(c.resist) &&
    holdsDefenses(c.vulnerable) &&
    c.immune.every((type) => type in c.resist) &&
    c._engine.format === 1 &&
    c._engine.started.length === 0 &&
    c._engine.timers.length === 0 &&
    Object.keys(c).length === 10
  );
}

function apply(creatures, { target, parts }) {
  const c = creatures[target];
  if (!holds(c)) throw new Error('this creature needs reading');
  let total = 0;
  for (const { type, value } of parts)
    if (!c.immune.includes(type)) total += Math.max(0, value + c.vulnerable[type] - c.resist[type]);
  const absorbed = Math.min(c.temp_hp, total);
  const hp = Math.max(0, c.hp - (total - absorbed));
  const dead = total >= c.max_hp;
  const after = { ...creatures };
  after[target] = {
    hp,
    max_hp: c.max_hp,
    temp_hp: c.temp_hp - absorbed,
    con_damage: c.con_damage + (hp === 0 ? 3 : 0),
    dying: hp === 0 && !dead,
    dead,
    resist: c.resist,
    vulnerable: c.vulnerable,
    immune: c.immune,
    _engine: c._engine,
  };
  return {
    status: 'done',
    creatures: after,
    result: { refused: false },
    dice: [],
    emitted: [],
    warnings: [],
  };
}

/** It plays the creatures that these rules read. */
export function inPlaceOf(rules) {
  return { creature: (data) => rules.creature(data), event: ({ hit }) => hit, apply };
}
