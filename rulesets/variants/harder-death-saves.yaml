variant: harder-death-saves
base: srd-5.1
title: Harder death saves
about: Death saves are DC 15, so the fallen seldom pull through alone.

use: { dying: death_saves }
set: { dying.dc: 15 }

examples:
  - name: a 14 fails
    creatures:
      mira: { max_hp: 20, hp: 0 }
    steps:
      - turn_start: {}
        dice: [14]
        expect: { mira.death_failures: 1 }
