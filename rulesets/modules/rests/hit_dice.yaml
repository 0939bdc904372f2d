module: hit_dice
slot: rests
title: Rests and hit dice
about: A short rest heals through hit dice, one for each level. A long rest heals everything and returns dice.
credits: After the System Reference Document 5.1 by Wizards of the Coast LLC, under CC BY 4.0.
needs: [hit_points]
include: [abilities, levels, spoiled-rests, falling-point]
gives_way: [falling-point, hp_to_fall, spoiled-rests, rest_spoiled, may_start_rest, rests.too_early,
            rest.settled, rest.look_ahead, rest.spoil, rest.top_up]

options:
  short_length: { type: duration, default: 1 hour, about: How long a short rest takes. }
  long_length: { type: duration, default: 8 hours, about: How long a long rest takes. }
  sleep_needed: { type: duration, default: 6 hours, ruling: true, about: The sleep that a long rest needs. }
  hp_needed: { type: int, default: 1, min: 0, about: The hit points that a creature needs as it starts to rest. }
  long_rest_gap: { type: duration, default: 24 hours, about: The least time from the end of one long rest to the next. }
  least_per_die: { type: int, default: 0, min: 0, about: The least that one hit die heals. }
  long_rest_heals:
    one_of: [fully, by_hit_dice]
    default: fully
    about: Whether a long rest heals everything, or only through the hit dice spent in it.
  dice_regained: { one_of: [half, all], default: half, about: The share of its hit dice that a long rest returns. }
  least_dice_regained: { type: int, default: 1, min: 0, about: The fewest hit dice that a long rest returns. }

fields:
  hit_dice_spent:
    type: int
    default: 0
    min: 0
    must: target.hit_dice_spent <= target.level
    or_say: "a creature of level {target.level} cannot have spent {target.hit_dice_spent} hit dice"
    display: { as: boxes, of: level }
    about: Hit dice that it has used up.
  rested_lately: { type: bool, default: false, private: true, about: Whether its last long rest is too recent for another. }
  too_early: { type: bool, default: false, private: true, about: Whether a long rest that began now would end too soon. }

events:
  rest:
    about: The creature rests. The whole time passes, and then any benefit comes.
    says: '{target} takes {if event.kind == extended then "an" else "a"} {event.kind} rest'
    takes:
      kind: { type: rest_kind, about: Short or long. }
      spend: { type: int, default: 0, min: 0, about: The hit dice to spend. }
      slept: { type: duration, default: 8 hours, about: How long it sleeps. }
      interrupted: { type: bool, default: false, about: "Whether travel, a fight or hard work breaks the rest." }
    gives:
      counts: { type: bool, default: true, hidden: true, about: Whether the rest gives its benefit. }
      settled: { type: bool, hidden: true, about: Whether it looked set to count as it began. }
    phases: [living, check, judge, pass, limit, benefit,
             { top_up: { after: benefit }, look_ahead: { after: benefit }, spoil: { after: benefit } }]
  ready_to_rest:
    about: Enough time has passed since the last long rest.
    says: "{target} is ready for another long rest"
    internal: true
    phases: [reset]
  may_start_rest:
    about: A long rest that began now would end late enough to count.
    says: "{target} can begin another long rest"
    internal: true
    phases: [reset]

rules: |
  function next_hit_die() gives int
    let spent = target.hit_dice_spent
    for class in target.classes by class.hit_die descending
      if spent < class.levels
        return class.hit_die
      end
      spent -= class.levels
    end
    return target.hit_die
  end

  rule living_only "The dead have no use for rest."
    on rest.living
    when target.lifeless
    turn_away_the_dead()
  end

  rule two_kinds "A rest is short or long."
    on rest.check
    when event.kind not in [short, long]
    refuse "this game has no {event.kind} rests"
  end

  rule no_need "A long rest that heals fully spends no hit dice."
    on rest.check
    when event.kind == long and event.spend > 0 and option.long_rest_heals == fully
    note "A long rest heals everything, so no hit dice are spent"
    event.spend = 0
  end

  rule dice_left "A creature has one hit die for each level, and cannot spend more than it has left."
    cite "SRD 5.1, Short Rest"
    on rest.check
    when event.spend > target.level - target.hit_dice_spent
    refuse "{target} cannot spend {event.spend} of {target.level - target.hit_dice_spent} hit dice left"
  end

  rule broken "A rest gives nothing if it is interrupted, or is a long one with less than {option.sleep_needed} of sleep."
    cite "SRD 5.1, Short Rest and Long Rest"
    ruling "The text sets no least amount of sleep. It limits light activity to two hours, and the remainder is read as sleep."
    on rest.judge
    when event.interrupted or event.kind == long and event.slept < option.sleep_needed
    event.counts = false
  end

  rule too_weak "A long rest gives nothing to a creature that starts it with less than {option.hp_needed} hp."
    cite "SRD 5.1, Long Rest"
    on rest.judge
    when event.kind == long and target.hp_to_fall < option.hp_needed
    event.counts = false
  end

  rule pass_time "A short rest takes {option.short_length}, and a long one {option.long_length}."
    cite "SRD 5.1, Resting"
    ruling "A rest takes its whole length even if it gives nothing."
    on rest.pass
    event.settled = event.counts and not (event.kind == long and target.rested_lately and target.too_early)
    if event.settled
      emit resting(kind: event.kind)
    end
    emit wait(for: if event.kind == short then option.short_length else option.long_length)
    event.counts = event.counts and not target.lifeless
  end

  rule too_soon "Only one long rest in {option.long_rest_gap} gives a benefit."
    cite "SRD 5.1, Long Rest"
    ruling "That time is measured from the end of one rest to the end of the next."
    on rest.limit
    when event.kind == long and event.counts and target.rested_lately
    note "This rest ends less than {option.long_rest_gap} after the last, so it gives nothing"
    event.counts = false
  end

  rule spend_hit_dice "Each hit die spent in a rest heals its roll plus the Constitution modifier, and at least {option.least_per_die}."
    cite "SRD 5.1, Short Rest"
    ruling "A creature with several classes spends its largest dice first, and regains them last."
    ruling "The dice to spend are named together, though the text lets a player see each roll first."
    on rest.benefit
    when event.counts and event.spend > 0
    let modifier = ability_modifier(target.abilities.con)
    for nth in 1 to event.spend
      let face = roll dice(1, next_hit_die()) for "Hit die"
      note "Hit die {nth} of {event.spend}: {face}, with a Constitution modifier of {modifier}"
      target.hit_dice_spent += 1
      emit heal(amount: max(face + modifier, option.least_per_die))
    end
  end

  rule heal_fully "A long rest heals all hit points."
    cite "SRD 5.1, Long Rest"
    on rest.benefit
    when event.kind == long and event.counts and option.long_rest_heals == fully and target.hp < target.current_max_hp
    emit heal(amount: target.current_max_hp - target.hp)
  end

  rule regain_hit_dice "A long rest returns {option.dice_regained} of a creature's hit dice, and at least {option.least_dice_regained}."
    cite "SRD 5.1, Long Rest"
    on rest.benefit
    when event.kind == long and event.counts
    let share = if option.dice_regained == all then target.level else floor(target.level / 2)
    target.hit_dice_spent = max(0, target.hit_dice_spent - max(share, option.least_dice_regained))
  end

  rule refresh "A rest that counts also returns whatever else comes back with rest."
    on rest.benefit
    when event.counts
    emit rested(kind: event.kind)
  end

  rule top_up "A long rest that heals fully also fills a maximum that returns with it."
    on rest.top_up
    when event.kind == long and event.counts and option.long_rest_heals == fully
      and target.hp == at_start(target.current_max_hp) and target.hp < target.current_max_hp
    emit heal(amount: target.current_max_hp - target.hp)
  end

  rule spoiled "A long rest that began well may still give nothing."
    with fatigue
    on rest.spoil
    when event.settled and not event.counts and event.kind != short and not target.lifeless
    emit rest_spoiled(kind: event.kind)
  end

  rule start_gap "A long rest starts a wait of {option.long_rest_gap} for the next."
    on rest.benefit
    when event.kind == long and event.counts
    target.rested_lately = true
    after option.long_rest_gap emit ready_to_rest()
  end

  rule too_early "A long rest that will end too soon to count keeps no fatigue away."
    with fatigue
    on rest.look_ahead
    when event.kind == long and event.counts and option.long_rest_gap > option.long_length
    target.too_early = true
    after option.long_rest_gap - option.long_length emit may_start_rest()
  end

  rule late_enough "A long rest keeps fatigue away again once it would end late enough."
    with fatigue
    on may_start_rest.reset
    target.too_early = false
  end

  rule end_gap "A long rest counts again once the wait for it is over, or after resurrection."
    on ready_to_rest.reset, resurrect.renew
    target.rested_lately = false
  end

examples:
  - name: hit dice heal in a short rest, and return with a long one
    creatures:
      mira: { max_hp: 40, hp: 10, level: 5, hit_die: 10, abilities: { con: 14 } }
    steps:
      - rest: { kind: short, spend: 2 }
        dice: [4, 9]
        expect: { mira.hp: 27, mira.hit_dice_spent: 2 }
      - rest: { kind: long }
        expect: { mira.hp: 40, mira.hit_dice_spent: 0 }
  - name: dice are spent only when there are some, and when they are needed
    creatures:
      mira: { max_hp: 40, hp: 10, level: 5, hit_dice_spent: 3 }
    steps:
      - rest: { kind: short, spend: 3 }
        expect: { result.refused: true }
      - rest: { kind: long, spend: 2 }
        expect: { mira.hp: 40, mira.hit_dice_spent: 1 }
  - name: one long rest a day, and only with sleep
    creatures:
      mira: { max_hp: 40 }
    steps:
      - rest: { kind: long }
      - damage: { amount: 15 fire }
      - rest: { kind: long }
        expect: { mira.hp: 25 }
      - rest: { kind: long, slept: 3 hours }
        expect: { mira.hp: 25 }
      - rest: { kind: long }
        expect: { mira.hp: 40 }
  - name: fatigue goes on through a rest that is too soon to count
    use: { fatigue: standard }
    creatures:
      mira: { max_hp: 40 }
    steps:
      - rest: { kind: long }
      - rest: { kind: long }
      - wait: { for: 15 hours }
        dice: []
      - wait: { for: 1 hour }
        dice: [2]
        expect: { mira.fatigue: 1 }
  - name: and after one that a house rule spoils
    ruleset:
      use: { rests: hit_dice, fatigue: standard }
      rules: |
        rule haunted "No rest counts in this house."
          on rest.limit
          event.counts = false
        end
    creatures:
      mira: { max_hp: 40 }
    steps:
      - rest: { kind: long }
      - wait: { for: 2 days }
        dice: [1, 1, 1, 1, 1, 20]
        expect: { mira.fatigue: 5 }
  - name: rests that cannot help
    creatures:
      mira: { max_hp: 9, hp: 0, life: stable }
    steps:
      - rest: { kind: long }
        expect: { mira.hp: 0 }
      - rest: { kind: extended }
        expect: { result.refused: true }
      - die
      - rest: { kind: short }
        expect: { result.refused: true }
