variant: quick-rests
base: srd-5.1
title: Quick rests
about: A short rest takes five minutes and a long rest an hour, with no sleep and no wait between them.

use: { rests: hit_dice }
set:
  rests.short_length: 5 minutes
  rests.long_length: 1 hour
  rests.sleep_needed: 0 hours
  rests.long_rest_gap: 0 hours

examples:
  - name: two long rests in two hours
    creatures:
      mira: { max_hp: 20 }
    steps:
      - repeat: [{ damage: { amount: 15 fire } }, { rest: { kind: long } }]
        times: 2
        expect: { mira.hp: 20 }
