variant: hastened-countdown
base: bleedout
title: A countdown that blows hasten
about: Each hit on a dying creature ticks a box, and being stabilized only pauses the count.

use: { dying: countdown }
set: { dying.damage_ticks: per_hit, dying.relapse: resume }

examples:
  - name: a round and a blow tick two boxes
    creatures:
      mira: { max_hp: 12, hp: 0 }
    steps:
      - turn_start
      - damage: { amount: 5 fire }
        expect: { mira.death_boxes: 2 }
