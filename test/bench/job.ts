// The shared job: seeded inputs, and the one constructor every peer uses for its result.
const TYPES = [
  'acid',
  'bleed',
  'bludgeoning',
  'cold',
  'radiant',
  'electricity',
  'fire',
  'force',
  'necrotic',
  'piercing',
  'poison',
  'psychic',
  'slashing',
  'sonic',
];

function seeded(seed) {
  let x = seed | 0;
  return (lo, hi) => {
    x ^= x << 13;
    x ^= x >>> 17;
    x ^= x << 5;
    return (lo + ((x >>> 0) % (hi - lo + 1))) | 0;
  };
}

export function makePairs(count, seed = 20240607) {
  const int = seeded(seed);
  const type = () => TYPES[int(0, TYPES.length - 1)];
  const some = (most, make) => Array.from({ length: int(0, most) }, make);
  const table = (most) => Object.fromEntries(some(most, () => [type(), 5 * int(1, 3)]));
  return Array.from({ length: count }, () => {
    const maxHp = int(8, 120);
    const creature = {
      hp: int(1, maxHp),
      maxHp,
      tempHp: int(0, 2) ? 0 : int(1, 15),
      conDamage: int(0, 4),
      dying: false,
      dead: false,
      resistances: table(4),
      vulnerabilities: table(2),
      immunities: some(2, type),
    };
    const parts = Array.from({ length: int(1, 3) }, () => ({ type: type(), amount: int(1, 24) }));
    return { creature, hit: { parts } };
  });
}

// Defenses never change in this job, so the new state shares them with the old one.
export const next = (c, hp, tempHp, conDamage, dying, dead) => ({
  hp,
  maxHp: c.maxHp,
  tempHp,
  conDamage,
  dying,
  dead,
  resistances: c.resistances,
  vulnerabilities: c.vulnerabilities,
  immunities: c.immunities,
});

// Faster than `table[type] ?? 0` when tables come in thousands of shapes.
export const own = (table, type) => (Object.prototype.hasOwnProperty.call(table, type) ? table[type] : 0);
