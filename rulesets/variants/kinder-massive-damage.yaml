variant: kinder-massive-damage
base: grit
title: Kinder massive damage
about: A blow kills outright only if what is left over after 0 hit points reaches the maximum.

use: { massive_damage: standard }
set: { massive_damage.threshold: overflow }

examples:
  - name: a blow from full health to 0 only fells
    creatures:
      mira: { max_hp: 12 }
      tam: { max_hp: 12 }
    steps:
      - damage: { target: mira, amount: 23 fire }
      - damage: { target: tam, amount: 24 fire }
        expect: { mira.life: dying, tam.life: dead }
