name: grit
title: Grit
about: >-
  Flat resistance, death by Constitution and slow rests. Every fall costs Constitution, which takes days to
  come back. As the rules are written, a blow that takes a creature from full health to 0 always kills.
gaps:
  - The text announces rules for precision damage, and gives none.
  - It announces further conditions for sneak attacks, and gives none.
  - It asks for Medicine checks to care for the resting, and gives no DCs.
  - It gives levels of fatigue no effect.

include: [stat-block, checks]
words: { lightning: electricity, thunder: sonic }

use:
  damage_types: standard
  hit_points: standard
  temp_hp: standard
  spell_resistance: standard
  critical_hits: standard
  sneak_attack: standard
  defenses: flat
  massive_damage: standard
  life_drain: standard
  ongoing_damage: standard
  ability_damage: standard
  dying: constitution
  rests: gradual
  fatigue: standard
