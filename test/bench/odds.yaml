name: Death saves under `srd-5.1`
ruleset: srd-5.1
creatures:
  mira: { max_hp: 30, hp: 5 }
steps:
  - damage: { amount: 5 cold }
  - repeat: [turn_start]
    until: mira.life != dying
report: [mira.life]
---
name: A rolled hit, then death saves, under `grit`
ruleset: grit
creatures:
  mira: { max_hp: 30, hp: 5, abilities: { con: 14 } }
steps:
  - damage: { amount: 2d6+3 slashing }
  - repeat: [turn_start]
    until: mira.life != dying
report: [mira.life]
---
name: A hit of 500d6, with the chance of every total
ruleset: bleedout
creatures:
  mira: { max_hp: 5000 }
steps:
  - damage: { amount: 500d6 fire }
report: [mira.hp]
---
name: Thirty days awake under `grit`, which is 88 saves
ruleset: grit
creatures:
  mira: { max_hp: 30 }
steps:
  - wait: { for: 30 days }
report: [mira.fatigue]
