variant: exhaustion-on-dropping
base: srd-5.1
title: Exhaustion on dropping
about: Each fall adds exhaustion, so it pays to heal a friend before they go down.
gaps:
  - Levels of exhaustion are counted, and the last one kills. Their other effects are left to the table.

options:
  levels: { type: int, default: 1, min: 1, about: The levels of exhaustion from each fall. }
  deadly_level: { type: int, default: 6, min: 1, about: The level that kills. }
  rest_levels: { type: int, default: 1, min: 1, about: The levels that a long rest or resurrection removes. }

fields:
  exhaustion:
    type: int
    default: 0
    min: 0
    display: { as: boxes, of: option.deadly_level }
    about: Its levels of exhaustion.

rules: |
  rule exhausted "Each fall to 0 hit points adds {option.levels} exhaustion, and level {option.deadly_level} kills."
    on dropped.fall
    when not target.lifeless
    target.exhaustion = min(target.exhaustion + option.levels, option.deadly_level)
    if target.exhaustion == option.deadly_level
      emit die(cause: "exhaustion")
    end
  end

  rule recover "A long rest removes {option.rest_levels} exhaustion."
    on rested.recover
    when event.kind != short
    target.exhaustion = max(0, target.exhaustion - option.rest_levels)
  end

  rule raised "Resurrection removes {option.rest_levels} exhaustion."
    on resurrect.renew
    target.exhaustion = max(0, target.exhaustion - option.rest_levels)
  end

examples:
  - name: a night's sleep buys one more fall
    creatures:
      mira: { max_hp: 20, exhaustion: 5 }
    steps:
      - rest: { kind: long }
        expect: { mira.exhaustion: 4 }
      - repeat: [{ damage: { amount: 20 cold } }, { heal: { amount: 20 } }]
        times: 2
        expect: { mira.life: dead }
      - resurrect: {}
        expect: { mira.exhaustion: 5 }
