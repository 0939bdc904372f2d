common: spawn
title: Undead spawn
about: Those whom the undead drain dry rise again, and serve their killer.
needs: [hit_points]
include: [stat-block]

options:
  rise_after: { type: dice duration, default: 1d4 days, about: How long a victim of the undead lies dead. }
  hit_dice: { type: int, default: 1, min: 1, ruling: true, about: The hit dice that a spawn rises with. }

records:
  undead_spawn:
    kind: { type: text, about: The kind of undead that it is. }
    master: { type: optional creature, about: The creature that controls it. }
    hit_dice: { type: int, min: 1, about: The hit dice that it has. }
    usual_hit_dice: { type: int, min: 1, about: The hit dice that it can grow to. }

fields:
  life: { adds: [undead] }
  undead_kind: { type: optional text, about: "Its kind, such as wight. Left out, its name serves." }
  spawn: { type: optional undead_spawn, about: "What it has risen as, if it has." }

events:
  life_drained:
    about: The creature has just been drained, and may have died of it.
    internal: true
    takes:
      hit_dice: { type: int, min: 1, about: How many hit dice were drained. }
      by: { type: optional creature, about: The attacker. }
    phases: [spawn]
  rise_as_spawn:
    about: A victim of the undead rises.
    says: "{target} rises as a spawn of {event.spawn.kind}"
    internal: true
    takes:
      spawn: { type: undead_spawn, about: What it rises as. }
    phases: [rise]

rules: |
  rule doom "Whoever an undead creature drains to death rises after {option.rise_after}, as its spawn."
    ruling "Only a maximum drained to 0 counts as death by drain."
    ruling "The usual hit dice of a kind are the level of the first killer."
    on life_drained.spawn
    when target.life == dead and event.by != none and (event.by.undead or event.by.life == undead)
    let spawn = undead_spawn(
      kind: event.by.spawn.kind otherwise event.by.undead_kind otherwise "{event.by}",
      master: event.by,
      hit_dice: option.hit_dice,
      usual_hit_dice: event.by.spawn.usual_hit_dice otherwise event.by.level)
    after roll option.rise_after emit rise_as_spawn(spawn: spawn) by game_master for "Time to rise as a spawn"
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
    ruling "A master that is not in play is taken to be alive."
    on life_drained.spawn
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
  - name: a wight's victim rises
    use: { life_drain: standard }
    creatures:
      wight: { max_hp: 26, level: 4, undead: true }
      mira: { max_hp: 6 }
    steps:
      - damage: { target: mira, by: wight, amount: 1 necrotic, drain: 1 }
        dice: [7, 2]
      - wait: { target: mira, for: 2 days }
        expect: { mira.life: undead, mira.spawn.master: wight, mira.spawn.hit_dice: 1 }
  - name: a spawn with no master grows, and only a miracle or a wish brings it back
    use: { life_drain: standard }
    creatures:
      mira: { max_hp: 6, life: undead, spawn: { kind: wight, hit_dice: 1, usual_hit_dice: 4 } }
      tam: { max_hp: 30 }
    steps:
      - damage: { target: tam, by: mira, amount: 1 necrotic, drain: 2 }
        expect: { mira.spawn.hit_dice: 3 }
      - resurrect: { target: mira }
        expect: { result.refused: true }
      - resurrect: { target: mira, spell: wish }
        expect: { mira.life: up, mira.spawn: none }
