variant: week-long-rests
base: srd-5.1
title: Week-long rests
about: A short rest takes a night, and a long rest a week.

use: { rests: hit_dice }
set:
  rests.short_length: 8 hours
  rests.long_length: 7 days

examples:
  - name: a short rest outlasts a faint
    creatures:
      mira: { max_hp: 20, hp: 0 }
    steps:
      - stabilize: {}
        dice: [4]
      - rest: { kind: short }
        expect: { mira.life: up }
