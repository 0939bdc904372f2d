module: standard
slot: massive_damage
title: Massive damage
about: >-
  One great blow kills outright, whatever state its victim is in. With the threshold at `max_hp`, a blow that
  takes a creature from full health to 0 always kills.
needs: [hit_points]

options:
  threshold:
    one_of: [max_hp, double_max_hp, overflow]
    default: max_hp
    ruling: true
    about: >-
      What a hit must reach to kill: the maximum, twice the maximum, or the maximum with only what is left over
      after temporary and real hit points.
  measure:
    one_of: [taken, after_temp_hp]
    default: taken
    ruling: true
    about: Whether damage that temporary hit points absorb counts toward the threshold.

rules: |
  rule kill "A single hit that reaches the massive damage threshold ({option.threshold}) kills outright."
    ruling "The maximum that counts is the current one, after any life drain."
    on damage.massive
    when event.taken >= target.current_max_hp and event.taken > 0
    let limit = if option.threshold == double_max_hp then 2 * target.current_max_hp else target.current_max_hp
    let blow = event.taken
    if option.threshold == overflow
      blow -= event.absorbed + event.lost
    else if option.measure == after_temp_hp
      blow -= event.absorbed
    end
    note "{blow} counts as massive damage, and {limit} kills"
    if blow >= limit
      emit die(cause: "massive damage")
    end
  end

examples:
  - name: a blow of the whole maximum kills
    creatures:
      mira: { max_hp: 12, hp: 6 }
    steps:
      - damage: { amount: 11 fire }
        expect: { mira.life: dying }
      - damage: { amount: 12 fire }
        expect: { mira.life: dead }
