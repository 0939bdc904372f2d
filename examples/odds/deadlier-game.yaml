# Which game kills more often, by Constitution?
#
#   houserule compare examples/odds/deadlier-game.yaml grit bleedout srd-5.1 --sweep mira.abilities.con=8..18
#
# Only grit cares about Constitution. It is the deadliest of the three up to Con 12, and from 13 srd-5.1 is.
name: Mira falls, and help takes two rounds to come
ruleset: grit
creatures:
  mira: { max_hp: 30, hp: 5, abilities: { con: 14 } }
steps:
  - damage: { amount: 9 slashing }
  - repeat: [turn_start]
    times: 2
  - repeat:
      - first_aid: { check: d20 + 1 }
      - turn_start
    until: mira.life != dying
report: [mira.life == dead]
