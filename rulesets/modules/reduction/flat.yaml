module: flat
slot: reduction
title: Flat reduction
about: Wards and heavy armor take a fixed amount off a hit, before resistance or vulnerability has its say.
needs: [hit_points]
include: [flat-amounts]

options:
  default_amount: { type: int, default: 5, min: 0, ruling: true, about: The worth of a reduction that has no number. }

fields:
  reduce: { type: ratings, default: [], label: Reductions, about: "What comes off each hit, such as weapon 3." }

rules: |
  rule reduce "A reduction comes off the damage that it matches, before any resistance or vulnerability."
    cite "SRD 5.1, Damage Resistance and Vulnerability"
    ruling "Reductions do not stack: each part of a hit meets the largest that matches it, and each is spent once a hit."
    on damage.reduce
    when any(part matches target.reduce for part in event.parts)
    event.parts = spend_flat(event.parts, target.reduce, "reduction", option.default_amount)
  end

examples:
  - name: a reduction is spent once, and comes before halving
    use: { defenses: halving }
    creatures:
      knight: { max_hp: 40, reduce: { weapon: 3 }, resist: [slashing] }
    steps:
      - damage: { amount: 11 slashing + 4 piercing }
        expect: { result.taken: 8 }
