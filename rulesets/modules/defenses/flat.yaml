module: flat
slot: defenses
title: Flat defenses
about: Resistance takes a fixed number off each hit, and vulnerability adds a fixed number to it.
needs: [hit_points]
include: [resistances, flat-amounts]

options:
  order:
    one_of: [vulnerability_first, resistance_first]
    default: vulnerability_first
    ruling: true
    about: Which applies first when a hit meets both.
  default_amount:
    type: int
    default: 5
    min: 0
    ruling: true
    about: The worth of a resistance or vulnerability that is written with no number.

rules: |
  function after_vulnerability(parts: list of part) gives list of part
    let raised = parts
    for entry in target.vulnerable
      let added = false
      for part in raised if not added and part.value > 0 and part matches entry.filter
        let extra = flat_worth(entry, "vulnerability", option.default_amount)
        note "{entry.filter} vulnerability adds {extra} to {part}"
        part.value += extra
        added = true
      end
    end
    return raised
  end

  rule immune "Immunity stops all damage that it matches."
    on damage.defenses
    when any(part matches target.immune for part in event.parts)
    event.parts = after_immunity(event.parts)
  end

  rule vulnerable "Before resistance, each vulnerability that a hit matches adds its number once."
    ruling "It adds to the first part that it matches, and never to one that is immune or rolled 0."
    on damage.defenses
    when option.order == vulnerability_first and any(part matches target.vulnerable for part in event.parts)
    event.parts = after_vulnerability(event.parts)
  end

  rule resist "Each resistance takes its number off the damage that it matches, once in a hit."
    ruling "Resistances do not stack: a part is covered by the largest that matches it, or on a tie the first."
    ruling "Defenses apply once to each hit, whether an attack, a spell or a hazard delivers it."
    on damage.defenses
    when any(part matches target.resist for part in event.parts)
    event.parts = spend_flat(event.parts, target.resist, "resistance", option.default_amount)
  end

  rule vulnerable_last "After resistance, each vulnerability adds its number once to damage that got through."
    ruling "It adds to the first part that it matches and that is still above 0."
    on damage.defenses
    when option.order == resistance_first and any(part matches target.vulnerable for part in event.parts)
    event.parts = after_vulnerability(event.parts)
  end

examples:
  - name: one resistance is spent once over a whole hit
    creatures:
      golem: { max_hp: 50, resist: { weapon: 5 }, vulnerable: { cold iron: 3 }, immune: [poison] }
    steps:
      - damage: { amount: 6 slashing + 6 piercing + 4 poison }
        expect: { result.taken: 7 }
      - damage: { amount: 4 slashing, tags: [cold_iron] }
        expect: { result.taken: 2 }
  - name: with resistance first, a blow that it stops finds no weakness
    set: { defenses.order: resistance_first }
    creatures:
      imp: { max_hp: 30, resist: { fire: 10 }, vulnerable: { fire: 5 } }
    steps:
      - damage: { amount: 8 fire }
        expect: { result.taken: 0 }
      - damage: { amount: 11 fire }
        expect: { result.taken: 6 }
