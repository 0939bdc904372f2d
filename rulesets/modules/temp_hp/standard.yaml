module: standard
slot: temp_hp
title: Temporary hit points
about: A separate pool that damage empties first. They are not healing, so they wake nobody.
needs: [hit_points]

options:
  keep:
    one_of: [higher, newer, ask]
    default: higher
    ruling: true
    about: Which pool stays when a creature that has one is granted another.

fields:
  temp_hp:
    type: int
    default: 0
    min: 0
    label: Temporary hit points
    display: { as: number }
    about: What is left of its temporary hit points.

events:
  grant_temp_hp:
    about: Grants temporary hit points.
    says: "{target} is granted {event.amount} temporary hit points"
    takes:
      amount: { type: dice, min: 0, about: "How many, or the dice to roll for them." }
    phases: [living, grant]

rules: |
  rule living_only "The dead gain no temporary hit points."
    on grant_temp_hp.living
    when target.lifeless
    turn_away_the_dead()
  end

  rule grant "Temporary hit points never add up: of two pools, one is kept ({option.keep})."
    on grant_temp_hp.grant
    let held = target.temp_hp
    let offered = max(0, roll event.amount)
    let higher = max(held, offered)
    if option.keep == newer
      target.temp_hp = offered
    else if option.keep == ask and held > 0 and offered > 0 and held != offered
      target.temp_hp = ask target "Keep which temporary hit points?" from [held, offered] default higher
    else
      target.temp_hp = higher
    end
  end

  rule absorb "Temporary hit points take damage first, though it still counts as taken."
    on damage.absorb
    when target.temp_hp > 0
    event.absorbed = min(target.temp_hp, event.taken)
    target.temp_hp -= event.absorbed
  end

  rule fade "Death ends temporary hit points."
    on died.clear
    when target.temp_hp > 0
    target.temp_hp = 0
  end

examples:
  - name: they go first, never add up, and end at death
    creatures:
      mira: { max_hp: 20, temp_hp: 7 }
    steps:
      - grant_temp_hp: { amount: 5 }
      - damage: { amount: 9 cold }
        expect: { result.absorbed: 7, mira.temp_hp: 0, mira.hp: 18 }
      - grant_temp_hp: { amount: 5 }
      - die
      - grant_temp_hp: { amount: 5 }
        expect: { result.refused: true, mira.temp_hp: 0 }
  - name: the player may be asked which to keep
    set: { temp_hp.keep: ask }
    creatures:
      mira: { max_hp: 20, temp_hp: 7 }
    steps:
      - grant_temp_hp: { amount: 5 }
        answers: [5]
        expect: { mira.temp_hp: 5 }
