name: Mira goes down
ruleset: grit
creatures:
  mira: { max_hp: 30, hp: 9, abilities: { con: 14 }, resist: { fire: 10 } }
steps:
  - damage: { amount: 2d6+3 slashing + 14 fire, dc: 15 }
  - repeat: [turn_start]
    until: mira.life != dying
report: [mira.life]
