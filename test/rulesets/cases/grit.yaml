name: an attack for nothing costs the dying Constitution, and a spell for nothing does not
ruleset: grit
creatures:
  mira: { max_hp: 20, hp: 0, immune: [fire] }
  ogre: { max_hp: 20 }
steps:
  - damage: { target: mira, by: ogre, amount: 4 fire, tags: [spell] }
  - damage: { target: mira, by: ogre, amount: 4 fire spell }
    expect: { mira.ability_damage.con: 0 }
  - damage: { target: mira, by: ogre, amount: 0 }
    expect: { mira.ability_damage.con: 3 }
---
name: a spell that is resisted rolls no damage, however it is tagged
ruleset: grit
creatures:
  drow: { max_hp: 20, spell_resistance: 12 }
steps:
  - damage: { amount: 2d6 fire spell }
    dice: [11]
    expect: { drow.hp: 20 }
---
name: a critical doubles the dice of bleed, since they are rolled with the rest
ruleset: { extends: grit, set: { critical_hits.rule: double_dice } }
creatures:
  mira: { max_hp: 40 }
steps:
  - damage: { amount: 1d4+1 bleed, critical: true }
    dice: [2, 3]
    expect: { mira.ongoing.bleed: 6, result.taken: 0 }
---
name: a hit of bleed alone is not doubled, and has nothing for a sneak attack to join
ruleset: grit
creatures:
  mira: { max_hp: 40 }
  rogue: { max_hp: 10, sneak_attack: 1d6 }
steps:
  - damage: { target: mira, by: rogue, amount: 3 bleed, critical: true, flanked: true }
    dice: []
    expect: { mira.ongoing.bleed: 3, result.taken: 0 }
---
name: ongoing damage lands in alphabetical order, with the highest DC
ruleset: grit
creatures:
  mira: { max_hp: 40, hp: 1, resist: { any: 2, fire: 1 }, vulnerable: { elemental: 1 } }
steps:
  - start_ongoing: { amount: 2 fire, dc: 8 }
  - start_ongoing: { amount: 1 acid, dc: 12 }
  - turn_start
  - first_aid: { check: 11 }
    expect: { mira.life: dying }
  - first_aid: { check: 12 }
    expect: { mira.life: stable }
---
name: the day of short rests ends 24 hours after the first one ended
ruleset: { extends: grit, use: { fatigue: none } }
creatures:
  mira: { max_hp: 20, hp: 1 }
steps:
  - rest: { kind: short, interrupted: true }
  - rest: { kind: short }
  - rest: { kind: short }
  - wait: { for: 21 hours }
  - rest: { kind: short }
    expect: { mira.hp: 3 }
  - rest: { kind: short }
    expect: { mira.hp: 4 }
---
name: a negative Constitution modifier may count, down to 1
ruleset: { extends: grit, set: { rests.negative_con: counts } }
creatures:
  mira: { max_hp: 20, hp: 1, level: 2, abilities: { con: 4 } }
steps:
  - rest: { kind: extended }
    expect: { mira.hp: 3 }
---
name: resurrection takes the oldest Constitution damage, whatever its cause
ruleset: grit
creatures:
  mira: { max_hp: 20 }
steps:
  - damage_ability: { ability: con, amount: 2 }
  - damage_ability: { ability: con, amount: 4, cause: plague }
  - damage_ability: { ability: con, amount: 6 }
  - resurrect
  - restore: {}
    expect: { mira.ability_damage.con: 3 }
---
name: with a low score, severe damage comes before 3 points and includes disadvantage
ruleset: grit
creatures:
  rat: { max_hp: 2, abilities: { str: 3 } }
steps:
  - damage_ability: { ability: str, amount: 2 }
  - check: { ability: str }
    expect: { rat.impairment.str: severe, result.disadvantage: true }
  - check: { ability: dex, kind: melee }
    expect: { result.disadvantage: true }
---
name: a shorter grant of the same spell resistance does not cut a longer one short
ruleset: grit
creatures:
  mira: { max_hp: 20 }
steps:
  - grant_spell_resistance: { amount: 15, for: 2 hours }
  - grant_spell_resistance: { amount: 15, for: 1 hour }
  - wait: { for: 90 minutes }
    expect: { mira.current_spell_resistance: 15 }
---
name: a spawn grows only once its master is dead, and only to the usual size
ruleset: grit
creatures:
  wight: { max_hp: 26, level: 3, undead: true, undead_kind: barrow wight }
  mira: { max_hp: 6 }
  tam: { max_hp: 99 }
steps:
  - damage: { target: mira, by: wight, amount: 1 necrotic, drain: 1 }
    dice: [7, 1]
  - wait: { target: mira, for: 1 day }
  - damage: { target: tam, by: mira, amount: 1 necrotic, drain: 1 }
    expect: { mira.spawn.kind: barrow wight, mira.spawn.hit_dice: 1 }
  - die: { target: wight }
  - damage: { target: tam, by: mira, amount: 1 necrotic, drain: 5 }
    expect: { mira.spawn.hit_dice: 3 }
