name: The ambush at the ford
ruleset:
  extends: grit
  use: { defenses: flat } # try `defenses: halving`, or `dying: countdown`
seed: 11

creatures:
  mira: { max_hp: 30, hp: 14, abilities: { con: 14 }, resist: { fire: 10 } }
  shaman: { max_hp: 16, role: monster, save_dc: 14 }

steps:
  - damage: { target: mira, by: shaman, amount: 14 fire }
  - damage: { target: mira, by: shaman, amount: 2d6+6 slashing }
  - repeat:
      - turn_start: { target: mira }
    until: mira.life != dying

report: [mira.life]
