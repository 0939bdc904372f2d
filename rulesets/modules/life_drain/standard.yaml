module: standard
slot: life_drain
title: Life drain
about: Some attacks sap the maximum itself. Rest never returns it, and those whom the undead drain dry rise again.
needs: [hit_points]
include: [stat-block, checks, restoration, initiative]

options:
  rise_after: { type: dice duration, default: 1d4 days, about: How long a victim of the undead lies dead. }
  spawn_hit_dice: { type: int, default: 1, min: 1, ruling: true, about: The hit dice that a spawn rises with. }
  restored_hp: { type: int, default: 1, min: 1, about: The hit points of a wasting creature that is restored. }

records:
  undead_spawn:
    kind: { type: text, about: The kind of undead that it is. }
    master: { type: optional creature, about: The creature that controls it. }
    hit_dice: { type: int, min: 1, about: The hit dice that it has. }
    usual_hit_dice: { type: int, min: 1, about: The hit dice that it can grow to. }

fields:
  life: { adds: [wasting, undead] }
  drained:
    type: int
    default: 0
    min: 0
    must: target.drained < target.max_hp or target.drained == target.max_hp and target.life not in [up, dying, stable]
    or_say: "{target.drained} drained leaves nothing of the maximum of {target.max_hp} to live on"
    display: { as: number }
    about: Hit points drained from its maximum.
  undead_kind: { type: optional text, about: "The kind of undead that it is, such as wight. Left out, its name serves." }
  spawn: { type: optional undead_spawn, about: "What it has risen as, if it has." }

events:
  damage:
    takes:
      drain: { type: int, default: 0, min: 0, about: Hit dice of life drain. One is usual. }
      drain_dc: { type: optional int, label: Drain DC, about: "The DC of a save that avoids the drain, if it allows one." }
  drain_life:
    about: Life drain takes hold.
    says: "{target} is drained of life"
    internal: true
    takes:
      hit_dice: { type: int, min: 1, about: How many hit dice are rolled. }
      by: { type: optional creature, about: The attacker. }
    gives:
      total: { type: int, about: What the dice came to. }
    phases: [sap, feed, succumb]
  rise_as_spawn:
    about: A victim of the undead rises.
    says: "{target} rises as a spawn of {event.spawn.kind}"
    internal: true
    takes:
      spawn: { type: undead_spawn, about: What it rises as. }
    phases: [rise]

rules: |
  rule drain "A draining hit saps life even if it dealt nothing, unless it allows a Constitution save and that succeeds."
    ruling "Drain bypasses defenses and temporary hit points, and one hit die is the usual amount."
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
  end

  rule sap "For each die of drain, the victim's hit die plus its Constitution bonus comes off its hit points and its maximum."
    ruling "A negative Constitution modifier adds nothing."
    on drain_life.sap
    let bonus = max(0, ability_modifier(target.abilities.con))
    event.total = roll dice(event.hit_dice, target.hit_die) + event.hit_dice * bonus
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

  rule doom "Whoever an undead creature drains to death rises after {option.rise_after}, as its spawn."
    ruling "Only a maximum drained to 0 counts as death by drain."
    ruling "The usual hit dice of a kind are the level of the first killer."
    on drain_life.succumb
    when target.life == dead and event.by != none and (event.by.undead or event.by.life == undead)
    let spawn = undead_spawn(
      kind: event.by.spawn.kind otherwise event.by.undead_kind otherwise "{event.by}",
      master: event.by,
      hit_dice: option.spawn_hit_dice,
      usual_hit_dice: event.by.spawn.usual_hit_dice otherwise event.by.level)
    after roll option.rise_after emit rise_as_spawn(spawn: spawn)
  end

  rule rise "A spawn is undead, of its killer's kind and under its control."
    on rise_as_spawn.rise
    when target.life == dead
    target.life = undead
    target.spawn = event.spawn
  end

  rule beyond_help "A spawn is as far from help as the dead."
    on lifeless.extend
    when target.life == undead
    value = true
  end

  rule grow "Once its master is dead, a spawn gains each hit die that it drains, up to the usual number for its kind."
    on drain_life.feed
    when event.by != none
    let spawn = event.by.spawn
    if spawn != none and spawn.hit_dice < spawn.usual_hit_dice
      and (spawn.master == none or present(spawn.master) and spawn.master.life == dead)
      spawn.hit_dice = min(spawn.hit_dice + event.hit_dice, spawn.usual_hit_dice)
      event.by.spawn = spawn
    end
  end

  rule too_late "Once a spawn has risen, only a miracle or a wish brings it back to life."
    on resurrect.check
    when target.life == undead and event.spell == ordinary
    refuse "{target} has risen, and needs a miracle or a wish"
  end

  rule reclaim "A resurrected creature is no spawn, and will not rise as one."
    on resurrect.renew
    cancel rise_as_spawn
    target.spawn = none
  end

examples:
  - name: the drained dead waste away unless restored
    creatures:
      mira: { max_hp: 12, abilities: { con: 14 } }
    steps:
      - damage: { amount: 2 necrotic, drain: 1 }
        dice: [5]
        expect: { mira.hp: 3, mira.current_max_hp: 5 }
      - damage: { amount: 2 necrotic, drain: 1, drain_dc: 13 }
        dice: [10, 3]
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
  - name: a spawn rises, and grows once its master is dead
    creatures:
      wight: { max_hp: 26, level: 4, undead: true }
      mira: { max_hp: 6 }
      tam: { max_hp: 30 }
    steps:
      - damage: { target: mira, by: wight, amount: 1 necrotic, drain: 1 }
        dice: [7, 2]
      - wait: { target: mira, for: 2 days }
        expect: { mira.life: undead, mira.spawn.master: wight, mira.spawn.hit_dice: 1 }
      - die: { target: wight }
      - damage: { target: tam, by: mira, amount: 1 necrotic, drain: 2 }
        expect: { mira.spawn.hit_dice: 3 }
      - resurrect: { target: mira }
        expect: { result.refused: true }
