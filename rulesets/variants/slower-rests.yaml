variant: slower-rests
base: grit
title: Slower rests
about: A short rest takes a night, a long rest three days, and an extended rest a week.

use: { rests: gradual }
set:
  rests.short_length: 8 hours
  rests.long_length: 3 days
  rests.extended_length: 7 days

examples:
  - name: a long rest outlasts a two-day poison
    creatures:
      mira: { max_hp: 20 }
    steps:
      - damage_ability: { ability: str, amount: 2, cause: poison, lasts: 2 days }
      - rest: { kind: long }
        expect: { mira.ability_damage.str: 1 }
