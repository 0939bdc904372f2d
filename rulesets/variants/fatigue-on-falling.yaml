variant: fatigue-on-falling
base: grit
title: Fatigue on every fall
about: Being healed back up is no longer free of lasting cost.

use: { fatigue: standard }

options:
  levels: { type: int, default: 1, min: 1, about: The levels of fatigue from each fall. }

rules: |
  rule winded "Each fall to 0 hit points adds {option.levels} fatigue."
    on dropped
    when target.life != dead
    target.fatigue += option.levels
  end

examples:
  - name: two falls, two levels
    creatures:
      mira: { max_hp: 20, hp: 3 }
    steps:
      - repeat: [{ damage: { amount: 5 slashing } }, { heal: { amount: 3 } }]
        times: 2
        expect: { mira.fatigue: 2 }
