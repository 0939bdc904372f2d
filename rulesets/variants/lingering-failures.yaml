variant: lingering-failures
base: srd-5.1
title: Lingering failures
about: Failed death saves last until a rest, so each fall is more dangerous than the one before.

use: { dying: death_saves }
set: { dying.failures_last_until: any_rest }

examples:
  - name: healing leaves the failures, and a rest clears them
    creatures:
      mira: { max_hp: 20, hp: 0, death_failures: 2 }
    steps:
      - heal: { amount: 5 }
        expect: { mira.death_failures: 2 }
      - rest: { kind: short }
        expect: { mira.death_failures: 0 }
