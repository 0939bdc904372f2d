common: impairment
title: Impairment
about: An ability is damaged, then severely damaged, then incapacitated, as damage to it mounts up.
needs: [hit_points, ability_damage]
include: [stat-block, checks]

enums:
  impairment: [none, damaged, severe, incapacitated]

options:
  damaged_at: { type: int, default: 3, min: 1, about: The points at which an ability is damaged. }
  severe_percent: { type: int, default: 50, min: 1, max: 100, about: The percent of a score that is severe damage. }
  speed_percent: { type: int, default: 50, min: 0, max: 100, about: The percent of speed that severe damage leaves. }

derived:
  impairment:
    type: map of ability to impairment
    from: map(impairment_of(each) for each in ability)
    about: How badly each ability is hindered. Each degree includes those before it.

events:
  cast:
    about: The creature casts a spell.
    says: "{target} casts a spell"
    gives:
      needs_concentration: { type: bool, about: Whether it must pass a concentration check. }
    phases: [living, hinder]

rules: |
  function impairment_of(which: ability) gives impairment
    let points = ability_points_lost(which)
    let score = target.abilities[which]
    return if points == 0 then none
      else if points >= score then incapacitated
      else if points >= ceil(score * option.severe_percent / 100) then severe
      else if points >= option.damaged_at then damaged
      else none
  end

  rule living_only "The dead cast no spells."
    on cast.living
    when target.lifeless
    turn_away_the_dead()
  end

  rule hinder "From {option.damaged_at} points of damage, an ability's checks and saves have disadvantage."
    ruling "Each degree of impairment includes the milder ones."
    on check.hinder
    when event.kind in [check, save] and impairment_of(event.ability) >= damaged
    note "{event.ability} damage gives disadvantage"
    event.disadvantage = true
  end

  rule hinder_attacks "Severe Strength damage gives melee attacks disadvantage, and severe Dexterity damage ranged ones."
    ruling "Damage is severe from {option.severe_percent}% of the score, rounded up."
    on check.hinder
    when event.kind == melee and impairment_of(str) >= severe
      or event.kind == ranged and impairment_of(dex) >= severe
    note "Severe ability damage gives the attack disadvantage"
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

  rule senseless "Damage that reaches the Strength score, or any mental one, leaves a creature unconscious."
    on conditions.gather
    when any(impairment_of(each) == incapacitated for each in ability if each not in [dex, con])
    value += unconscious
  end

examples:
  - name: Dexterity damage mounts up
    creatures:
      mira: { max_hp: 20, abilities: { dex: 11 } }
    steps:
      - damage_ability: { ability: dex, amount: 3 }
      - check: { ability: dex, kind: save }
        dice: [17, 4]
        expect: { result.total: 4, mira.impairment.dex: damaged }
      - damage_ability: { ability: dex, amount: 3 }
        expect: { mira.impairment.dex: severe, mira.current_speed: 15, mira.conditions: [flat_footed] }
  - name: from severe to incapacitated
    creatures:
      mage: { max_hp: 20, abilities: { con: 14 }, casting_ability: int }
    steps:
      - damage_ability: { ability: all, amount: 5 }
      - check: { ability: dex, kind: ranged }
        expect: { result.disadvantage: true }
      - cast: {}
        expect: { result.needs_concentration: true }
      - damage_ability: { ability: physical, amount: 5 }
        expect: { mage.current_speed: 0, mage.conditions: [flat_footed, immobile, unconscious] }
      - die
      - cast: {}
        expect: { result.refused: true }
