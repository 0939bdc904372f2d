import fc from 'fast-check';
import { loadRuleset } from '../../src/index.ts';

/** Random games over random mixes of the modules that grit and bleedout are made of. */

const MODULES = {
  temp_hp: ['standard'],
  defenses: ['flat', 'halving'],
  dying: ['constitution', 'countdown'],
  rests: ['gradual'],
  monsters: ['die_at_zero'],
  injuries: ['standard'],
  critical_hits: ['standard'],
  massive_damage: ['standard'],
  ongoing_damage: ['standard'],
  ability_damage: ['standard'],
  life_drain: ['standard'],
  spell_resistance: ['standard'],
  sneak_attack: ['standard'],
  fatigue: ['standard'],
};

/** Each row is a module, one of its options, and the values to try. */
const OPTIONS = [
  ['standard', 'temp_hp.keep', 'higher', 'newer'],
  ['flat', 'defenses.order', 'vulnerability_first', 'resistance_first'],
  ['halving', 'defenses.order', 'halve_first', 'cancel'],
  ['halving', 'defenses.rounding', 'down', 'up'],
  ['constitution', 'dying.con_cost', 1, 3],
  ['constitution', 'dying.harmless_hits_count', true, false],
  ['countdown', 'dying.boxes', 3, 10],
  ['countdown', 'dying.damage_ticks', 'none', 'per_hit', 'per_point'],
  ['countdown', 'dying.relapse', 'restart', 'resume'],
  ['gradual', 'rests.negative_con', 'ignored', 'counts'],
  ['standard', 'critical_hits.rule', 'double_total', 'double_dice', 'as_entered'],
  ['standard', 'massive_damage.threshold', 'max_hp', 'double_max_hp', 'overflow'],
  ['standard', 'massive_damage.measure', 'taken', 'after_temp_hp'],
  ['standard', 'ongoing_damage.stabilizing_stops_bleed', true, false],
];

export const NAMES = ['mira', 'tam'];

const one = (...values) => fc.constantFrom(...values);
const int = (min, max) => fc.integer({ min, max });
const sometimes = (arbitrary) => fc.oneof({ arbitrary: fc.constant(undefined), weight: 3 }, arbitrary);
/** Through JSON, which leaves out whatever was not drawn. */
const shape = (members) => fc.record(members).map((value) => JSON.parse(JSON.stringify(value)));

export const anyUse = shape(
  Object.fromEntries(
    Object.entries(MODULES).map(([slot, modules]) => [slot, one(...modules, ...modules, 'none')]),
  ),
);

export const lacksNeededModule = (use) => use.dying === 'constitution' && use.ability_damage === 'none';

const specs = anyUse
  .filter((use) => !lacksNeededModule(use))
  .chain((use) => {
    const options = OPTIONS.filter(([module, id]) => use[id.split('.')[0]] === module);
    const set = shape(Object.fromEntries(options.map(([, id, ...values]) => [id, one(...values)])));
    return shape({ extends: one('grit', 'bleedout'), use: fc.constant(use), set });
  });

const type = one('slashing', 'fire', 'cold', 'necrotic');
const dice = one(0, 1, 3, 8, '1d6', '2d6+3', '1d4-2');
const ratings = fc.dictionary(one('weapon', 'fire', 'magic', 'any'), int(1, 6), { maxKeys: 2 });
const by = sometimes(one(...NAMES));
const tags = sometimes(one(['spell'], ['magic'], ['silver']));
const flag = sometimes(fc.constant(true));
const cause = one('a curse', 'venom');
const hours = int(1, 72).map((count) => `${count} hours`);

const creature = shape({
  max_hp: int(6, 30),
  abilities: shape({ con: int(4, 18), dex: int(4, 18) }),
  role: one('character', 'character', 'villain', 'monster'),
  resist: ratings,
  vulnerable: ratings,
  immune: sometimes(one(['fire'], ['weapon'])),
  undead: fc.boolean(),
  spell_resistance: sometimes(int(8, 16)),
  sneak_attack: sometimes(one('1d6')),
});

function events(use) {
  const has = (slot) => use[slot] !== 'none';
  const wound = has('ongoing_damage') ? fc.oneof(type, type, type, one('bleed')) : type;
  const part = fc.tuple(dice, wound).map((words) => words.join(' '));
  const amount = fc.array(part, { minLength: 1, maxLength: 2 }).map((parts) => parts.join(' + '));
  const drain = sometimes(int(1, 2));
  // Each row is a weight (0 or false leaves it out), an event, and its parameters.
  const rows = [
    [10, 'damage', { amount, by, tags, drain, critical: flag, coup_de_grace: flag, flanked: flag }],
    [has('life_drain'), 'damage', { amount: one(1), by: one(...NAMES), drain: one(4) }],
    [3, 'heal', { amount: dice, by, tags }],
    [6, 'turn_start', {}],
    [4, 'wait', { for: hours }],
    [3, 'resurrect', { spell: one('ordinary', 'wish') }],
    [has('temp_hp'), 'grant_temp_hp', { amount: dice }],
    [has('rests') * 3, 'rest', { kind: one('short', 'long', 'extended'), interrupted: flag, care: flag }],
    [has('dying') * 2, 'stabilize', {}],
    [has('dying'), 'first_aid', { check: one('d20'), by }],
    [has('injuries'), 'treat_injury', {}],
    [has('ongoing_damage'), 'start_ongoing', { amount }],
    [has('ongoing_damage') * 3, 'end_ongoing', {}],
    [
      has('ability_damage'),
      'damage_ability',
      { ability: one('con', 'dex', 'all'), amount: dice, cause, lasts: sometimes(hours) },
    ],
    [has('ability_damage'), 'remove_cause', { cause }],
    [has('ability_damage'), 'start_exposure', { dc: int(5, 15), every: one('12 hours'), amount: one(1) }],
    [has('ability_damage') || has('life_drain'), 'restore', {}],
    [has('spell_resistance'), 'lower_spell_resistance', {}],
    [has('spell_resistance'), 'grant_spell_resistance', { amount: int(8, 16), for: hours }],
  ];
  return fc.oneof(
    ...rows.map(([weight, name, parameters]) => ({
      weight: Number(weight),
      arbitrary: shape({ [name]: shape({ target: one(...NAMES), ...parameters }) }),
    })),
  );
}

const games = specs.chain((spec) =>
  fc.record({
    spec: fc.constant(spec),
    creatures: shape(Object.fromEntries(NAMES.map((name) => [name, creature]))),
    steps: fc.array(events(spec.use), { minLength: 100, maxLength: 100 }),
  }),
);

export const sampleGames = (numRuns, seed) => fc.sample(games, { numRuns, seed, unbiased: true });

/** Plays a game, and gives what happened at each step. Step `n` is seeded with `n`, counting from `first`. */
export function play({ spec, creatures, steps, first = 0 }) {
  const rules = loadRuleset(spec);
  let now = Object.fromEntries(NAMES.map((name) => [name, rules.creature(creatures[name])]));
  return steps.map((step, index) => {
    const [[event, { target }]] = Object.entries(step);
    const before = now;
    const seed = first + index;
    const out = rules.apply(before, step, { seed });
    now = out.creatures;
    return { rules, step, event, target, seed, before, after: now, out };
  });
}

/** All that a host sees of a move. */
export const outcomeOf = ({ after, out }) => ({ creatures: after, result: out.result, dice: out.dice });
