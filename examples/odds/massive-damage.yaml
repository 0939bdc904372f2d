# What does each reading of massive damage do to a first-level character?
#
#   houserule odds examples/odds/massive-damage.yaml --sweep massive_damage.threshold=max_hp,double_max_hp,overflow
#
# As written it kills two times in three. Counting only the overflow, it kills one time in four; doubled, never.
name: A greataxe finds a wounded first-level character
ruleset: grit
creatures:
  mira: { max_hp: 8, hp: 5 }
steps:
  - damage: { amount: 1d12+3 slashing }
report: [mira.life]
expect_odds:
  mira.life: { up: 1/12, dying: 1/4, dead: 2/3 }
