format: 1
name: a curse and a fall
ruleset: ./table.yaml
seed: 7
creatures:
  mira: { max_hp: 30, hp: 12, resist: [fire], abilities: { con: 14 } }
  ogre: { max_hp: 59, role: monster, vulnerable: [cold] }
steps:
  - curse: { target: [mira, ogre] }
    answers: [3, 1]
  - damage: { target: mira, amount: 2d6+9 slashing + 8 fire, by: ogre }
  - repeat: [{ turn_start: { target: mira } }]
    times: 2
  - first_aid: { target: mira, check: 12 }
report: [mira.life, mira.burden, ogre.dread]
---
format: 1
name: death saves
ruleset: srd-5.1
seed: 11
creatures:
  tam: { max_hp: 8 }
steps:
  - damage: { amount: 9 piercing }
  - repeat: [turn_start]
    until: tam.life != dying
report: [tam.life]
---
format: 1
name: stress
ruleset: fate-core
seed: 3
creatures:
  zed: {}
steps:
  - hit: { shifts: 4 }
report: [zed.stress]
