# At what size of hit does a flat resistance of 10 stop beating halving?
#
#   houserule compare examples/odds/flat-or-halving.yaml grit bleedout --sweep 'damage.amount=16..24 fire'
#   houserule compare examples/odds/flat-or-halving.yaml grit bleedout --sweep 'damage.amount=1..10d6 fire'
#
# Flat 10 is better up to 18 points, they tie at 19 and 20, and halving is better from 21. In dice, that is from 6d6.
name: Fire on a creature that resists it
ruleset: grit
creatures:
  mira: { max_hp: 100, resist: { fire: 10 } }
steps:
  - damage: { amount: 8d6 fire }
report: [result.taken]
