module: standard
slot: fatigue
title: Fatigue
about: Going without a long rest brings levels of fatigue. They have no effect until a house rule gives them one.
needs: [hit_points]
include: [checks]

options:
  first_save_after: { type: duration, default: 24 hours, about: How long a creature can go without a long rest. }
  save_every: { type: duration, default: 8 hours, about: The time between saves after that. }
  dc: { type: int, default: 15, about: The DC of each Constitution save. }
  long_rest_levels: { type: int, default: 1, min: 0, ruling: true, about: The levels that a long rest removes. }
  extended_rest_levels: { type: int, default: 2, min: 0, ruling: true, about: The levels that an extended rest removes. }

fields:
  fatigue: { type: int, default: 0, min: 0, display: { as: number }, about: Its levels of fatigue. }

events:
  fatigue_save:
    about: A save against fatigue falls due.
    says: "{target} has gone too long without rest"
    internal: true
    phases: [endure]

rules: |
  rule fresh "A new or resurrected creature starts rested."
    on created, resurrect.renew
    when not target.lifeless
    after option.first_save_after emit fatigue_save()
  end

  rule tire "After {option.first_save_after} without a long rest, and every {option.save_every} from then, a failed DC {option.dc} Constitution save adds a level of fatigue."
    on fatigue_save.endure
    after option.save_every emit fatigue_save()
    let attempt = emit check(ability: con, kind: save, dc: option.dc)
    if not attempt.passed
      target.fatigue += 1
    end
  end

  rule asleep "No save falls due during a long or extended rest that counts."
    ruling "Beginning such a rest in time is enough."
    on resting.settle
    when event.kind != short
    cancel fatigue_save
  end

  rule recover "A long rest removes {option.long_rest_levels} fatigue and an extended one {option.extended_rest_levels}, and either restarts the clock."
    on rested.recover
    when event.kind != short and not target.lifeless
    let levels = if event.kind == long then option.long_rest_levels else option.extended_rest_levels
    target.fatigue = max(0, target.fatigue - levels)
    after option.first_save_after emit fatigue_save()
  end

examples:
  - name: saves fall due at 24 hours and every 8 after
    use: { rests: gradual }
    creatures:
      mira: { max_hp: 30 }
    steps:
      - wait: { for: 47 hours }
        dice: [14, 15, 2]
        expect: { mira.fatigue: 2 }
      - rest: { kind: long }
        dice: []
        expect: { mira.fatigue: 1 }
