variant: slow-healing
base: srd-5.1
title: Slow healing
about: A long rest heals only through the hit dice spent in it, which are spent before any return.

use: { rests: hit_dice }
set: { rests.long_rest_heals: by_hit_dice }

examples:
  - name: a night's sleep heals what the dice roll
    creatures:
      mira: { max_hp: 40, hp: 10, level: 4 }
    steps:
      - rest: { kind: long, spend: 3 }
        dice: [6, 2, 5]
        expect: { mira.hp: 23, mira.hit_dice_spent: 1 }
