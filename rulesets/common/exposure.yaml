common: exposure
title: Exposure
about: Harsh surroundings wear down the body until the creature finds protection.
needs: [hit_points, ability_damage]
include: [checks]

records:
  exposure_terms:
    dc: { type: int, about: The DC of each Constitution save. }
    every: { type: duration, about: The time between saves. }
    amount: { type: dice, about: The physical ability damage from a failure. }

fields:
  exposed_to: { type: list of text, default: [], display: { as: badge }, about: What it has no protection from. }

events:
  start_exposure:
    about: The creature is out in conditions that it is not prepared for.
    says: "{target} is exposed to {event.cause}"
    takes:
      dc: { type: int, label: DC, about: The DC of each Constitution save. }
      every: { type: duration, about: The time between saves. }
      amount: { type: dice, min: 0, about: The damage to each physical ability from a failure. }
      cause: { type: text, default: the elements, about: What it is exposed to. }
    phases: [living, begin]
  end_exposure:
    about: The creature finds protection.
    says: "{target} is protected from {event.cause}"
    takes:
      cause: { type: text, default: the elements, about: What it was exposed to. }
    phases: [living, protect]
  endure_exposure:
    about: A save against exposure falls due.
    says: "{target} endures {event.cause}"
    internal: true
    takes:
      cause: { type: text, about: What it is exposed to. }
      terms: { type: exposure_terms, about: How harsh it is. }
    phases: [endure]

rules: |
  rule living_only "The weather does not trouble the dead."
    on start_exposure.living, end_exposure.living
    when target.lifeless
    turn_away_the_dead()
  end

  rule begin "The game master sets the DC of exposure, its damage, and the time between saves."
    on start_exposure.begin
    if seconds(event.every) == 0
      refuse "exposure needs some time between its saves"
    end
    let terms = exposure_terms(dc: event.dc, every: event.every, amount: event.amount)
    target.exposed_to = unique(target.exposed_to + [event.cause])
    cancel endure_exposure(cause: event.cause)
    after event.every emit endure_exposure(cause: event.cause, terms: terms)
  end

  rule endure "Each failed Constitution save against exposure damages the three physical abilities."
    on endure_exposure.endure
    after event.terms.every emit endure_exposure(cause: event.cause, terms: event.terms)
    let attempt = emit check(ability: con, kind: save, dc: event.terms.dc)
    if not attempt.passed
      emit damage_ability(ability: physical, amount: event.terms.amount, cause: event.cause)
    end
  end

  rule protect "Protection ends the saves, and only then can the damage heal."
    on end_exposure.protect
    if event.cause not in target.exposed_to
      refuse "{target} is not exposed to {event.cause}"
    end
    target.exposed_to -= event.cause
    cancel endure_exposure(cause: event.cause)
    if event.cause in ability_damage_causes()
      emit remove_cause(cause: event.cause)
    end
  end

  rule fade "Death ends exposure."
    on died.clear
    when count(target.exposed_to) > 0
    target.exposed_to = []
  end

examples:
  - name: a night in the snow
    creatures:
      mira: { max_hp: 20 }
    steps:
      - start_exposure: { dc: 12, every: 4 hours, amount: 2, cause: the cold }
      - wait: { for: 8 hours }
        dice: [12, 11]
        expect: { mira.ability_damage.str: 2, mira.ability_damage.con: 2 }
      - end_exposure: { cause: the cold }
  - name: protection ends the saves and lets the damage heal, and death ends them too
    creatures:
      mira: { max_hp: 20 }
    steps:
      - start_exposure: { dc: 30, every: 1 hour, amount: 2 }
      - wait: { for: 1 hour }
      - end_exposure
      - wait: { for: 1 hour }
      - restore: {}
        expect: { mira.ability_damage.con: 0 }
      - start_exposure: { dc: 12, every: 1 day, amount: 2, cause: thirst }
      - die
      - end_exposure: { cause: thirst }
        expect: { result.refused: true, mira.exposed_to: [] }
