module: own_countdown
slot: dying
title: A user's own countdown
needs: [hit_points]

options:
  boxes: { type: int, default: 3, min: 1, about: Rounds from falling to death. }
  wake_after: { type: dice duration, default: 1d4 hours }

fields:
  death_boxes: { type: int, default: 0, about: Boxes ticked so far. }

events:
  stabilize: {}
  wake: {}

rules: |
  rule tick "A dying creature ticks a box each round, and dies on box {option.boxes}."
    on turn_start.survival
    when target.life == dying
    target.death_boxes += 1
    if target.death_boxes >= option.boxes
      emit die(cause: "bled out")
    end
  end

  rule settle "Help makes it stable."
    on stabilize
    target.life = stable
    emit stabilized()
  end

  rule come_round "Left alone, a stable creature wakes after {option.wake_after}."
    on stabilized.recovery
    after roll option.wake_after emit wake()
  end

  rule rise "It wakes with 1 hit point."
    on wake
    emit heal(amount: 1)
  end
