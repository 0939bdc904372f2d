module: standard
slot: life_drain
title: Life drain
about: Some attacks sap the maximum itself. Rest never returns it.
needs: [hit_points]
include: [stat-block, checks, restoration, initiative, spawn, falling-point]
gives_way: [falling-point, in_play, out_of_play, lifeless.risen, current_max_hp.risen, rise_as_spawn.stand,
            damage.crumble, resurrect.unmake, is_down, keeps_maximum, life_drain.spawn]

options:
  restored_hp: { type: int, default: 1, min: 1, about: The hit points of a wasting creature that is restored. }
  spawn:
    one_of: [out_of_play, in_play]
    default: out_of_play
    ruling: true
    about: Whether a risen spawn is as far from play as the dead, or has hit points and takes turns.

fields:
  life: { adds: [wasting] }
  drained:
    type: int
    default: 0
    min: 0
    must: >-
      if target.life in [up, dying, stable] then target.drained < target.max_hp or target.current_max_hp > 0
      else target.drained <= target.max_hp
    or_say: "{target.drained} drained leaves nothing of the maximum of {target.max_hp} to live on"
    display: { as: number }
    about: Hit points drained from its maximum.

derived:
  lifeless: { phases: { risen: { after: extend } } }
  current_max_hp: { phases: { risen: { after: lower } } }
  keeps_maximum: { type: bool, from: "false", hidden: true, about: Whether drain takes only its hit points. }

events:
  damage:
    takes:
      drain: { type: int, default: 0, min: 0, about: Hit dice of life drain. One is usual. }
      drain_dc: { type: optional int, label: Drain DC, about: The DC of any save that avoids the drain. }
    phases: { crumble: { before: react } }
  rise_as_spawn:
    phases: { stand: { after: rise } }
  resurrect:
    phases: { unmake: { before: check } }
  drain_life:
    about: Life drain takes hold.
    internal: true
    takes:
      hit_dice: { type: int, min: 1, about: How many hit dice are rolled. }
      by: { type: optional creature, about: The attacker. }
    gives:
      total: { type: int, about: What the dice came to. }
    phases: [sap, succumb]

rules: |
  rule drain "A draining hit saps life, unless it allows a Constitution save and that succeeds."
    ruling "Drain bypasses defenses and temporary hit points, and works even if the hit dealt nothing."
    ruling "One hit die is the usual amount."
    on damage.drain
    when event.drain > 0 and target.life != dead
    if event.drain_dc != none
      let attempt = emit check(ability: con, kind: save, dc: event.drain_dc) for "Save against life drain"
      if attempt.passed
        return
      end
    end
    let drained = emit drain_life(hit_dice: event.drain, by: event.by)
    event.harm += drained.total
    emit life_drained(hit_dice: event.drain, by: event.by)
  end

  rule sap "Each die of drain takes the victim's hit die plus its Constitution bonus off its hit points and its maximum."
    ruling "A negative Constitution modifier adds nothing."
    on drain_life.sap
    let bonus = max(0, ability_modifier(target.abilities.con))
    event.total = roll dice(event.hit_dice, target.hit_die) + event.hit_dice * bonus by event.by for "Life drain"
    note "Life drain takes {event.total}"
    target.hp = max(0, target.hp - event.total)
    if not target.keeps_maximum
      target.drained += min(event.total, target.current_max_hp)
    end
  end

  rule lower_maximum "What is drained stays off the maximum, through rest and even resurrection."
    on current_max_hp.lower
    when target.drained > 0
    value = max(0, value - target.drained)
  end

  rule succumb "A creature whose maximum is drained to 0 dies."
    on drain_life.succumb
    when target.current_max_hp == 0
    emit die(cause: "life drain")
  end

  rule restore "Restoration returns all of the drained maximum."
    ruling "It does not return the hit points that went with it."
    on restore.mend
    when target.drained > 0
    target.drained = 0
  end

  rule linger "A creature resurrected with no maximum is wasting away, and its initiative moves as if it had fallen."
    on resurrect.linger
    when target.current_max_hp == 0
    target.life = wasting
    emit move_initiative()
  end

  rule senseless "A wasting creature is unconscious."
    on conditions.gather
    when target.life == wasting
    value += unconscious
  end

  rule waste_away "A wasting creature dies as its next turn starts."
    on turn_start.expire
    when target.life == wasting
    emit die(cause: "wasted away")
  end

  rule waste_in_time "A wasting creature dies if any time passes."
    on wait.pass
    when target.life == wasting and seconds(event.for) > 0
    emit die(cause: "wasted away")
  end

  rule rescue "Restoration in time leaves a wasting creature up, with {option.restored_hp} hp."
    on restore.rouse
    when target.life == wasting
    target.life = up
    target.hp = min(option.restored_hp, target.current_max_hp)
    emit revived()
  end

  rule spawn_acts "A spawn takes turns, damage and healing."
    on lifeless.risen
    when option.spawn == in_play and target.life == undead
    value = false
  end

  rule spawn_maximum "A spawn's maximum is the average roll of its hit dice."
    ruling "It keeps the hit die that it had in life, and the total is rounded down."
    on current_max_hp.risen
    when option.spawn == in_play and target.spawn != none
    value = floor(target.spawn.hit_dice * (target.hit_die + 1) / 2)
  end

  rule spawn_undrained "Drain takes a spawn's hit points, and leaves its maximum."
    on keeps_maximum
    when option.spawn == in_play and target.life == undead
    value = true
  end

  rule spawn_stands "A spawn rises at its maximum."
    on rise_as_spawn.stand
    when option.spawn == in_play and target.life == undead
    target.hp = target.current_max_hp
  end

  rule spawn_destroyed "A spawn is destroyed at 0 hit points."
    on damage.crumble
    when option.spawn == in_play and target.life == undead and target.is_down
    emit die(cause: "destroyed")
  end

  rule spawn_lost "A spawn that is destroyed still needs a miracle or a wish."
    on resurrect.unmake
    when option.spawn == in_play and event.spell == ordinary and target.life == dead and target.spawn != none
    refuse "{target} has risen, and needs a miracle or a wish"
  end

  rule spawn_unmade "A miracle or a wish ends a spawn, to bring back who it was."
    on resurrect.unmake
    when option.spawn == in_play and event.spell != ordinary and (target.life == undead or target.spawn != none)
    if target.life == undead
      emit die(cause: "unmade")
    end
    target.spawn = none
  end

examples:
  - name: drain lowers both totals, and restoration returns the maximum
    creatures:
      mira: { max_hp: 12, abilities: { con: 14 } }
    steps:
      - damage: { amount: 2 necrotic, drain: 1 }
        dice: [5]
        expect: { mira.hp: 3, mira.current_max_hp: 5 }
      - restore: {}
        expect: { mira.hp: 3, mira.current_max_hp: 12 }
  - name: the drained dead waste away unless restored
    creatures:
      mira: { max_hp: 12, drained: 7 }
    steps:
      - damage: { amount: 2 necrotic, drain: 1, drain_dc: 13 }
        dice: [12, 5]
        expect: { mira.life: dead }
      - resurrect: {}
        expect: { mira.life: wasting, mira.conditions: [unconscious] }
      - turn_start
      - resurrect
      - wait: { for: 1 minute }
        expect: { mira.life: dead }
      - resurrect
      - restore: {}
        expect: { mira.life: up, mira.hp: 1, mira.current_max_hp: 12 }
  - name: a spawn in play is hurt, unmade or destroyed
    set: { life_drain.spawn: in_play }
    creatures:
      wight: { max_hp: 26, level: 4, undead: true }
      mira: { max_hp: 6, hit_die: 10 }
      tam: { max_hp: 20, life: undead, spawn: { kind: wight, hit_dice: 2, usual_hit_dice: 4 } }
    steps:
      - damage: { target: mira, by: wight, amount: 1 necrotic, drain: 1 }
        dice: [7, 1]
      - wait: { target: mira, for: 1 day }
        expect: { mira.life: undead, mira.hp: 5, tam.hp: 9 }
      - damage: { target: [mira, tam], amount: 3 fire }
      - damage: { target: mira, amount: 2 fire }
        expect: { mira.life: dead, tam.hp: 6 }
      - resurrect: { target: mira }
        expect: { result.refused: true }
      - damage: { target: tam, amount: 0 necrotic, drain: 1 }
        dice: [2]
        expect: { tam.hp: 4, tam.drained: 0 }
      - resurrect: { target: tam, spell: wish }
        expect: { tam.life: up, tam.current_max_hp: 20 }
