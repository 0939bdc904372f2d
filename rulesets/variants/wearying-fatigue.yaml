variant: wearying-fatigue
base: grit
title: Fatigue with effects
about: The text gives fatigue no effect. Here it slows a creature, and then spoils its rolls.

use: { fatigue: standard }
include: [stat-block]

options:
  speed_lost: { type: int, default: 5, min: 0, about: The speed lost for each level of fatigue. }
  hinders_at: { type: int, default: 3, min: 1, about: The level of fatigue that gives disadvantage. }

rules: |
  rule trudge "Each level of fatigue takes {option.speed_lost} off speed."
    on current_speed.cap
    when target.fatigue > 0
    value = max(0, value - target.fatigue * option.speed_lost)
  end

  rule fumble "From {option.hinders_at} levels of fatigue, checks and attacks have disadvantage."
    on check.hinder
    when target.fatigue >= option.hinders_at and event.kind != save
    event.disadvantage = true
  end

examples:
  - name: three levels
    creatures:
      mira: { max_hp: 20, fatigue: 3 }
    steps:
      - check: { ability: wis }
        expect: { result.disadvantage: true, mira.current_speed: 15 }
