module: standard
slot: ability_damage
title: Ability damage
about: >-
  Harm to an ability, kept by its cause. It changes no score, modifier, save DC or hit points, but hinders the
  creature more as it mounts up.
needs: [hit_points]
include: [stat-block, checks, restoration, exposure]

enums:
  impairment: [none, damaged, severe, incapacitated]
  ability_group: [str, dex, con, int, wis, cha, physical, mental, all]

records:
  ability_harm:
    ability: { type: ability, about: The ability that is harmed. }
    points: { type: int, min: 0, about: By how much. }
    cause: { type: optional text, about: What keeps it from healing. }

options:
  damaged_at: { type: int, default: 3, min: 1, about: The points at which an ability is damaged. }
  severe_percent: { type: int, default: 50, min: 1, max: 100, about: The share of the score at which it is severe. }
  speed_percent: { type: int, default: 50, min: 0, max: 100, about: The speed left by severe Dexterity damage. }
  long_rest_points: { type: int, default: 1, min: 0, about: The points of each ability that a long rest heals. }
  extended_rest_points: { type: int, default: 2, min: 0, about: The same for an extended rest. }
  care_multiplier: { type: int, default: 2, min: 1, about: What care during the rest multiplies those by. }

fields:
  harms: { type: list of ability_harm, default: [], private: true, about: "Its ability damage, oldest first." }

derived:
  ability_damage:
    type: map of ability to int
    from: map(ability_points_lost(each) for each in ability)
    display: { as: number }
    about: The points of damage to each ability.
  impairment:
    type: map of ability to impairment
    from: map(impairment_of(each) for each in ability)
    about: How badly each ability is hindered. Each degree includes those before it.

events:
  damage_ability:
    about: Damages one ability, or a group of them.
    says: "{target} takes {event.amount} {event.ability} damage"
    takes:
      ability: { type: ability_group, about: "One ability, or physical, mental or all." }
      amount: { type: dice, min: 0, about: "The points for each, or the dice to roll for them." }
      cause: { type: optional text, about: "A poison, curse or the like that stops these points from healing." }
      lasts: { type: optional duration, about: How long until the cause runs its course. }
    phases: [living, record, succumb]
  remove_cause:
    about: Cures, lifts or treats a cause of ability damage, so that its points can heal.
    says: "{target} is rid of {event.cause}"
    takes:
      cause: { type: text, about: "The cause, as it was named." }
    phases: [living, lift]
  cast:
    about: The creature casts a spell.
    says: "{target} casts a spell"
    gives:
      needs_concentration: { type: bool, about: Whether it must pass a concentration check. }
    phases: [living, hinder]

tables:
  ability_groups:
    about: The abilities that each name stands for.
    key: ability_group
    type: list of ability
    rows:
      str: [str]
      dex: [dex]
      con: [con]
      int: [int]
      wis: [wis]
      cha: [cha]
      physical: [str, dex, con]
      mental: [int, wis, cha]
      all: [str, dex, con, int, wis, cha]

rules: |
  function ability_points_lost(which: ability) gives int
    return sum(harm.points for harm in target.harms if harm.ability == which)
  end

  function impairment_of(which: ability) gives impairment
    let points = ability_points_lost(which)
    let score = target.abilities[which]
    return if points == 0 then none
      else if points >= score then incapacitated
      else if points >= ceil(score * option.severe_percent / 100) then severe
      else if points >= option.damaged_at then damaged
      else none
  end

  # The oldest points go first.
  procedure heal_ability(which: ability, points: int, despite_causes: bool)
    let before = ability_points_lost(which)
    let left = points
    for harm in target.harms if harm.ability == which and (harm.cause == none or despite_causes)
      let healed = min(left, harm.points)
      harm.points -= healed
      left -= healed
    end
    if left < points
      target.harms = [harm for harm in target.harms if harm.points > 0]
      note "{which} damage {before} -> {ability_points_lost(which)}"
    end
  end

  rule living_only "The dead take no ability damage, are cured of nothing, and cast no spells."
    on damage_ability.living, remove_cause.living, cast.living
    when target.lifeless
    turn_away_the_dead()
  end

  rule record "Ability damage is kept by its cause, and each ability in a group takes the full amount."
    ruling "It can exceed the score."
    on damage_ability.record
    let points = roll event.amount
    for each in table.ability_groups[event.ability] if points > 0
      let before = ability_points_lost(each)
      target.harms += ability_harm(ability: each, points: points, cause: event.cause)
      let limit = if each == con then "dead" else "incapacitated"
      note "{each} damage {before} -> {before + points} ({limit} at {target.abilities[each]})"
    end
  end

  rule run_its_course "A cause may run its course after a time."
    on damage_ability.record
    when event.cause != none and event.lasts != none
    after event.lasts emit remove_cause(cause: event.cause)
  end

  rule succumb "Constitution damage that reaches the score kills."
    on damage_ability.succumb
    when impairment_of(con) == incapacitated
    emit die(cause: "no Constitution left")
  end

  rule hinder "From {option.damaged_at} points of damage, an ability's checks and saves have disadvantage."
    ruling "Each degree of impairment includes the milder ones."
    on check.hinder
    when event.kind in [check, save] and impairment_of(event.ability) >= damaged
    event.disadvantage = true
  end

  rule hinder_attacks "From {option.severe_percent}% of the score, Strength damage gives melee attacks disadvantage, and Dexterity damage ranged ones."
    ruling "That share of the score is rounded up."
    on check.hinder
    when event.kind == melee and impairment_of(str) >= severe
      or event.kind == ranged and impairment_of(dex) >= severe
    event.disadvantage = true
  end

  rule hinder_casting "With its casting ability severely damaged, a creature must concentrate to cast."
    on cast.hinder
    when target.casting_ability != none and impairment_of(target.casting_ability) >= severe
    event.needs_concentration = true
  end

  rule clumsy "Severe Dexterity damage leaves a creature flat-footed."
    on conditions.gather
    when impairment_of(dex) >= severe
    value += flat_footed
  end

  rule slowed "Severe Dexterity damage cuts speed to {option.speed_percent}%."
    on current_speed.scale
    when impairment_of(dex) >= severe
    value = floor(value * option.speed_percent / 100)
  end

  rule paralyzed "Dexterity damage that reaches the score leaves a creature immobile, but awake."
    on conditions.gather
    when impairment_of(dex) == incapacitated
    value += immobile
  end

  rule rooted "An immobile creature has no speed."
    on current_speed.cap
    when immobile in target.conditions
    value = 0
  end

  rule senseless "Strength, Intelligence, Wisdom or Charisma damage that reaches the score leaves a creature unconscious."
    on conditions.gather
    when any(impairment_of(each) == incapacitated for each in ability if each not in [dex, con])
    value += unconscious
  end

  rule lift "Points with a cause heal by no means until that cause is removed."
    on remove_cause.lift
    for harm in target.harms if harm.cause == event.cause
      note "{harm.points} {harm.ability} damage can now heal"
      harm.cause = none
    end
    cancel remove_cause(cause: event.cause)
  end

  rule recover "Each ability heals {option.long_rest_points} after a long rest and {option.extended_rest_points} after an extended one, times {option.care_multiplier} with care."
    on rested.recover
    when event.kind != short and count(target.harms) > 0
    let points = if event.kind == long then option.long_rest_points else option.extended_rest_points
    for each in ability
      heal_ability(each, if event.care then points * option.care_multiplier else points, despite_causes: false)
    end
  end

  rule restore "Restoration heals all ability damage that can heal."
    on restore.mend
    for each in ability
      heal_ability(each, ability_points_lost(each), despite_causes: false)
    end
  end

  rule resurrect "Resurrection lowers Constitution damage to one below the score."
    ruling "The oldest points go first, whatever their cause."
    on resurrect.renew
    when impairment_of(con) == incapacitated
    heal_ability(con, ability_points_lost(con) - target.abilities.con + 1, despite_causes: true)
  end

examples:
  - name: the three degrees
    creatures:
      mage: { max_hp: 20, abilities: { dex: 11, int: 12 }, casting_ability: int }
    steps:
      - damage_ability: { ability: dex, amount: 3 }
      - check: { ability: dex, kind: save }
        dice: [17, 4]
        expect: { result.total: 4, mage.impairment.dex: damaged }
      - damage_ability: { ability: all, amount: 6 }
      - check: { ability: dex, kind: ranged }
        expect: { result.disadvantage: true, mage.current_speed: 15, mage.conditions: [flat_footed] }
      - cast: {}
        expect: { result.needs_concentration: true }
      - damage_ability: { ability: physical, amount: 4 }
        expect: { mage.life: dead }
      - cast: {}
        expect: { result.refused: true }
      - resurrect: {}
        expect: { mage.ability_damage.con: 9, mage.current_speed: 0, unconscious in mage.conditions: true }
  - name: nothing heals while its cause lasts
    use: { rests: gradual }
    creatures:
      mira: { max_hp: 20 }
    steps:
      - damage_ability: { ability: str, amount: 4, cause: spider venom, lasts: 1 day }
      - damage_ability: { ability: str, amount: 2 }
      - restore: {}
        expect: { mira.ability_damage.str: 4 }
      - rest: { kind: extended }
        expect: { mira.ability_damage.str: 2 }
