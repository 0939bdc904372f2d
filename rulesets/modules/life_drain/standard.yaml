module: standard
slot: life_drain
title: Life drain
about: Some attacks sap the maximum itself. Rest never returns it.
needs: [hit_points]
include: [stat-block, checks, restoration, initiative, spawn]

options:
  restored_hp: { type: int, default: 1, min: 1, about: The hit points of a wasting creature that is restored. }

fields:
  life: { adds: [wasting] }
  drained:
    type: int
    default: 0
    min: 0
    must: >-
      if target.life in [up, dying, stable] then target.drained < target.max_hp
      else target.drained <= target.max_hp
    or_say: "{target.drained} drained leaves nothing of the maximum of {target.max_hp} to live on"
    display: { as: number }
    about: Hit points drained from its maximum.

events:
  damage:
    takes:
      drain: { type: int, default: 0, min: 0, about: Hit dice of life drain. One is usual. }
      drain_dc: { type: optional int, label: Drain DC, about: The DC of any save that avoids the drain. }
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
      let attempt = emit check(ability: con, kind: save, dc: event.drain_dc)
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
    event.total = roll dice(event.hit_dice, target.hit_die) + event.hit_dice * bonus
    note "Life drain takes {event.total}"
    target.hp = max(0, target.hp - event.total)
    target.drained += min(event.total, target.current_max_hp)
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
