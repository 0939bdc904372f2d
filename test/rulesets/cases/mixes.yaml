name: a user's own dying module takes the slot in grit
ruleset: { extends: grit, use: { dying: ./own-countdown.yaml, injuries: standard } }
creatures:
  mira: { max_hp: 20, hp: 2 }
  tam: { max_hp: 20, hp: 2 }
steps:
  - damage: { target: [mira, tam], amount: 5 fire }
  - stabilize: { target: mira }
    dice: [20, 2]
  - wait: { target: mira, for: 2 hours }
  - repeat: [{ turn_start: { target: tam } }]
    times: 3
    expect: { mira.life: up, tam.life: dead }
---
name: ongoing damage that fells ticks no box, and later ticks one of its own
ruleset: { extends: bleedout, use: { ongoing_damage: standard }, set: { dying.damage_ticks: per_hit } }
creatures:
  mira: { max_hp: 20, hp: 2 }
steps:
  - damage: { amount: 3 bleed }
  - turn_start: {}
    expect: { mira.life: dying, mira.death_boxes: 0 }
  - turn_start: {}
    expect: { mira.death_boxes: 2 }
---
name: drain is harm to the countdown, even from a hit that dealt nothing
ruleset: { extends: bleedout, use: { life_drain: standard }, set: { dying.damage_ticks: per_point } }
creatures:
  mira: { max_hp: 20, hp: 0, immune: [necrotic] }
steps:
  - damage: { amount: 3 necrotic, drain: 1 }
    dice: [4]
    expect: { result.taken: 0, mira.death_boxes: 4 }
---
name: a monster dies after the drain of the same hit, and pays no Constitution
ruleset: { extends: grit, use: { monsters: die_at_zero } }
creatures:
  ogre: { max_hp: 20, hp: 2, role: monster }
steps:
  - damage: { amount: 3 necrotic, drain: 1 }
    dice: [4]
    expect: { ogre.life: dead, ogre.drained: 4, ogre.ability_damage.con: 0 }
---
name: removing the limit allows a third short rest
ruleset: { extends: grit, remove: [rests.short_rest_limit] }
creatures:
  mira: { max_hp: 20, hp: 2 }
steps:
  - repeat: [{ rest: { kind: short } }]
    times: 3
    expect: { mira.hp: 5 }
---
name: a house rule after a massive hit still runs, and what it emits does nothing
ruleset:
  extends: grit
  fields: { hits: { type: int, default: 0 } }
  rules: |
    rule tally "Each hit is counted, and heals 1."
      on damage
      emit heal(amount: 1)
      emit damage_ability(ability: first(ability) otherwise str, amount: 1)
      target.hits += 1
    end
creatures:
  mira: { max_hp: 10 }
steps:
  - damage: { amount: 10 fire }
    expect: { result.refused: false, mira.life: dead, mira.hp: 0, mira.hits: 1, mira.ability_damage.str: 0 }
