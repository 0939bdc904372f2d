# How many days of rest does a near death cost?
#
#   houserule odds examples/odds/days-of-rest.yaml
#   houserule odds examples/odds/days-of-rest.yaml --sweep rest.care=false,true
#
# An extended rest is a day, so the passes of the last `repeat` are days: nearly four, or under two and a half with care.
name: Mira nearly dies, then stays in bed until she is whole
ruleset: grit
creatures:
  mira: { max_hp: 24, hp: 5, level: 3, abilities: { con: 14 } }
steps:
  - damage: { amount: 9 slashing }
  - repeat: [turn_start]
    times: 3
  - stabilize # a friend arrives, if she has not come through by herself
  - repeat:
      - rest: { kind: extended }
    until: mira.hp == mira.max_hp and mira.ability_damage.con == 0
