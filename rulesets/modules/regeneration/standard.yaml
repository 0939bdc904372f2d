module: standard
slot: regeneration
title: Regeneration
about: Some creatures heal at the start of each turn, unless they have just taken the damage that stops it.
credits: After the System Reference Documents 5.1 and 5.2 by Wizards of the Coast LLC, under CC BY 4.0.
needs: [hit_points]
include: [falling-point]
gives_way: [falling-point, is_down, enters_dead]
gaps:
  - Sunlight, running water and holy water do not stop regeneration here.

options:
  fights_on:
    type: bool
    default: false
    ruling: true
    about: >-
      Whether a fallen creature that is about to regenerate still counts as standing in a fight. If so, a side
      with no way to stop its regeneration cannot win.

fields:
  regeneration: { type: int, default: 0, min: 0, about: The hit points that it regains as each of its turns starts. }
  regeneration_stopped_by: { type: ratings, default: [], about: Damage that stops its next regeneration. }
  regenerates_at_zero:
    type: bool
    default: false
    about: Whether it regenerates even with no hit points, and dies only when it then cannot.
  seared: { type: bool, default: false, private: true, about: Whether its next regeneration is stopped. }

derived:
  is_regrowing:
    type: bool
    from: target.is_down and can_regenerate() and not target.seared
    hidden: true
    about: Whether it is down, and about to regenerate.

events:
  damage:
    phases: [{ sear: { before: massive } }]
  turn_start:
    phases: [{ regrow: { before: ongoing } }]

rules: |
  function can_regenerate() gives bool
    return target.regeneration > 0 and (target.life == up or target.regenerates_at_zero and not target.lifeless)
  end

  rule sear "Damage of a kind that stops a creature's regeneration does so for its next turn."
    cite "SRD 5.1 and 5.2, Troll"
    ruling "Damage counts even when temporary hit points absorb it."
    on damage.sear
    when target.regeneration > 0 and not target.seared
    if any(part.value > 0 and part matches target.regeneration_stopped_by for part in event.parts)
      note "{target} will not regenerate next turn"
      target.seared = true
    end
  end

  rule cling "No hit kills a creature that regenerates at 0 hit points. It only falls."
    cite "SRD 5.1 and 5.2, Troll"
    ruling "Nothing more comes of such a hit: no massive damage, no life drain and no failed death save."
    on damage.sear
    when target.is_down and target.regenerates_at_zero and can_regenerate()
    if target.life == up
      note "{target} falls, and is not dead yet"
      target.life = dying
      emit dropped(by: event.by, dc: event.dc)
    end
    stop
  end

  rule found_clinging "One that regenerates at 0 hit points may enter play fallen, and is not dead yet."
    on enters_dead.spare
    when target.regeneration > 0 and target.regenerates_at_zero
    value = false
  end

  rule regrow "A creature with hit points left regenerates as its turn starts. So does one that regenerates at 0, or else it dies."
    cite "SRD 5.1 and 5.2, Troll and Oni"
    on turn_start.regrow
    when target.regeneration > 0
    let seared = target.seared
    target.seared = false
    if not can_regenerate()
      return
    else if seared and target.is_down
      note "{target} does not regenerate"
      emit die(cause: "no regeneration at 0 hit points")
      stop
    else if seared
      note "{target} does not regenerate"
    else if target.hp < target.current_max_hp
      emit heal(amount: target.regeneration)
    end
  end

  rule fights_on "A fight goes on while a fallen creature is about to regenerate."
    with turns
    on stands
    when option.fights_on and target.is_regrowing
    value = true
  end

  rule not_for_long "A fallen creature that is about to regenerate loses the fight, but is not finished."
    with turns
    on fight.outcome after turns
    for each in event.among if each.side != event.winner and each.is_regrowing
      note "{each} is only down, and will regenerate"
      warn "a foe that is down counts as beaten, though it will regenerate: to fight on until it cannot, set `regeneration.fights_on` to true"
    end
  end

  rule in_time "As time passes, a creature regenerates once for each round of it."
    on wait.pass after life_drain
    when can_regenerate() and event.for >= 1 round
    let rounds = floor(seconds(event.for) / seconds(1 round)) - (if target.seared then 1 else 0)
    target.seared = false
    if rounds > 0 and target.hp < target.current_max_hp
      emit heal(amount: min(rounds * target.regeneration, target.current_max_hp))
    end
  end

examples:
  - name: fire stops it for one turn
    creatures:
      troll: { max_hp: 80, hp: 40, regeneration: 10, regeneration_stopped_by: [acid, fire] }
    steps:
      - damage: { amount: 9 slashing + 1 fire }
      - turn_start: {}
        expect: { troll.hp: 30 }
      - turn_start: {}
        expect: { troll.hp: 40 }
      - wait: { for: 3 rounds }
        expect: { troll.hp: 70 }
  - name: a troll gets up again until it is burned, and an oni does not
    use: { monsters: die_at_zero, massive_damage: standard, dying: death_saves }
    creatures:
      troll: { max_hp: 80, role: monster, regeneration: 10, regeneration_stopped_by: [acid, fire], regenerates_at_zero: true }
      oni: { max_hp: 80, role: monster, regeneration: 10 }
    steps:
      - damage: { target: [troll, oni], amount: 200 slashing }
        expect: { troll.life: dying, oni.life: dead }
      - turn_start: { target: troll }
        dice: []
        expect: { troll.life: up, troll.hp: 10 }
      - damage: { target: troll, amount: 10 slashing }
      - damage: { target: troll, amount: 1 acid }
        expect: { troll.life: dying, troll.death_failures: 0 }
      - turn_start: { target: troll }
        expect: { troll.life: dead }
  - name: a fight may go on until the fallen troll is burned
    use: { attacks: d20, turns: initiative, tactics: simple }
    set: { regeneration.fights_on: true }
    creatures:
      ada:
        max_hp: 20
        initiative: 9
        attacks: [{ name: sword, to_hit: 5, damage: 10 slashing }, { name: torch, to_hit: 5, damage: 1 fire }]
      troll: { max_hp: 10, role: monster, initiative: 1, regeneration: 10, regeneration_stopped_by: [fire], regenerates_at_zero: true }
    steps:
      - damage: { target: troll, amount: 10 slashing }
      - fight: {}
        dice: [10, 10, 2, 3, 10, 10, 10]
        expect: { result.rounds: 2, troll.life: dead }
  - name: a troll that enters play at 0 gets up
    use: { monsters: die_at_zero }
    creatures:
      troll: { max_hp: 80, hp: 0, role: monster, regeneration: 10, regenerates_at_zero: true }
    steps:
      - turn_start: {}
        expect: { troll.life: up, troll.hp: 10 }
