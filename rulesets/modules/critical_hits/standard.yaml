module: standard
slot: critical_hits
title: Critical hits
about: A critical hit deals more. Whoever rolls the attack says whether it is one.
needs: [hit_points]
gives_way: [precision, damage.aim, critical_hits.spares_precision]

tags: { traits: [precision] }

options:
  rule:
    one_of: [double_total, double_dice, as_entered]
    default: double_total
    ruling: true
    about: Whether a critical hit multiplies its total, multiplies its dice, or is entered already multiplied.
    says:
      as_entered: Whoever lands a critical hit multiplies its damage before announcing it.
  multiplier: { type: int, default: 2, min: 1, about: What a critical hit multiplies by. }
  spares_precision:
    type: bool
    default: true
    ruling: true
    about: Whether a critical hit leaves precision damage as it is.
    says: { true: A critical hit leaves precision damage as it is., false: Precision damage is multiplied too. }

events:
  damage:
    takes:
      critical: { type: bool, default: false, about: Whether it is a critical hit. }
    phases: { aim: { before: dice } }

rules: |
  rule all_precise "When a whole hit is precision damage, so is each of its parts."
    on damage.aim
    when option.rule == double_dice and option.spares_precision and precision in event.tags
    for amount in event.amount
      amount.tags += precision
    end
  end

  rule double_dice "A critical hit rolls {option.multiplier} times as many dice, and its plain numbers stand."
    on damage.dice
    when event.critical and option.rule == double_dice
    for amount in event.amount if not (option.spares_precision and precision in amount.tags)
      amount.dice = multiply_dice(amount.dice, option.multiplier)
    end
    note "A critical hit rolls {event.amount}"
  end

  rule double_total "A critical hit deals {option.multiplier} times what was rolled."
    on damage.critical
    when event.critical and option.rule == double_total
    for part in event.parts if part.value > 0 and not (option.spares_precision and part matches precision)
      note "A critical hit raises {part} to {part.value * option.multiplier}"
      part.value = part.value * option.multiplier
    end
  end

examples:
  - name: the total is doubled
    creatures:
      ogre: { max_hp: 40 }
    steps:
      - damage: { amount: 1d8+3 piercing, critical: true }
        dice: [2]
        expect: { result.taken: 10 }
  - name: but not precision damage
    creatures:
      ogre: { max_hp: 40 }
    steps:
      - damage: { amount: 4 piercing + 5 piercing precision, critical: true }
        expect: { result.taken: 13 }
  - name: or only the dice
    set: { critical_hits.rule: double_dice }
    creatures:
      ogre: { max_hp: 40 }
    steps:
      - damage: { amount: 1d8+3 piercing, critical: true }
        dice: [2, 6]
        expect: { result.taken: 11 }
  - name: and no dice of a hit that is all precision
    set: { critical_hits.rule: double_dice, critical_hits.spares_precision: true }
    creatures:
      ogre: { max_hp: 40 }
    steps:
      - damage: { amount: 1d6 piercing, tags: [precision], critical: true }
        dice: [4]
        expect: { result.taken: 4 }
