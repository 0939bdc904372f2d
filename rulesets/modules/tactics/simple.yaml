module: simple
slot: tactics
title: Simple tactics
about: A creature gets a fallen ally up if it can, uses a power if one is ready, and otherwise attacks.
needs: [hit_points, attacks, turns]
include: [abilities, resistances]

enums:
  preference: [random, weakest, strongest]

options:
  prefers: { type: preference, default: random, about: Whom a creature picks on unless it says otherwise. }
  finishes: { type: bool, default: false, about: Whether a creature attacks the dying unless it says otherwise. }

records:
  strike:
    name: { type: text, about: What it is called. }
    to_hit: { type: int, about: The bonus to the roll. }
    damage: { type: amounts, about: What a hit deals. }
    count: { type: int, default: 1, min: 0, about: How many times it is made in a turn. }
    ranged: { type: bool, default: false, about: Whether it is made from a distance. }
    tags: { type: tags, default: [], about: "Its sources, such as silver or magic." }
    dc: { type: optional int, label: DC, about: The DC of the effect behind it. }
  power:
    name: { type: text, about: What it is called. }
    save: { type: ability, about: The ability that its targets save with. }
    dc: { type: int, label: DC, about: The total that a save must reach. }
    damage: { type: amounts, about: What it deals. }
    half: { type: bool, default: true, about: "Whether a successful save takes half, or else nothing." }
    targets: { type: int, default: 1, min: 1, about: How many foes it catches. }
    tags: { type: tags, default: [], about: "Its sources, such as spell." }
    uses: { type: optional int, min: 0, about: How often it can be used between long rests. }
    recharge: { type: optional int, min: 1, max: 6, about: The least roll of a d6 that makes it ready again. }
    used: { type: int, default: 0, min: 0, about: The uses that are spent. }
  remedy:
    name: { type: text, about: What it is called. }
    amount: { type: dice, min: 0, about: The hit points that it gives back. }
    uses: { type: int, default: 1, min: 0, about: How often it can be used between long rests. }
    bonus: { type: bool, default: false, about: Whether it leaves the rest of the turn free. }
    used: { type: int, default: 0, min: 0, about: The uses that are spent. }

fields:
  attacks: { type: list of strike, default: [], about: All that it does on an ordinary turn. }
  powers: { type: list of power, default: [], about: "Its blasts, best first. One with no uses or recharge is at will." }
  heals: { type: list of remedy, default: [], about: "Its ways to get a fallen ally up, best first." }
  prefers: { type: preference, default_from: option.prefers, about: Whom it picks on. }
  finishes: { type: bool, default_from: option.finishes, about: Whether it attacks the dying. }

events:
  usual_attack:
    about: A creature makes the attacks on its sheet, at a target that you choose.
    says: "{event.by} goes for {target}"
    routine: true
    takes:
      by: { type: creature, about: The attacker. }
      using: { type: optional text, about: "The name of one attack, which is made once. Left out, it makes them all." }
    phases: [living, choose, strike]
  take_turn:
    gives:
      spent: { type: bool, hidden: true, about: Whether the turn's action has been used. }
    phases: { recharge: { before: act } }
  choose_target:
    about: The creature picks one foe from among some.
    internal: true
    takes:
      foes: { type: list of creature, about: "The candidates, by name. There is at least one." }
    gives:
      foe: { type: creature, default_from: "event.foes[1] otherwise target", about: The one that it picks. }
    phases: [pick]

rules: |
  function is_limited(power: power) gives bool
    return power.uses != none or power.recharge != none
  end

  function is_ready(power: power) gives bool
    return power.used < (power.uses otherwise 1)
  end

  function standing_foes(among: list of creature) gives list of creature
    return [each for each in among if each.side != target.side and each.stands]
  end

  function is_meant(strike: strike, name: optional text) gives bool
    return name == none or strike.name == name
  end

  rule pick_on "A creature picks the foe with the fewest hit points, or the most, or one by lot, as it prefers."
    ruling "Ties go by name, and so do the faces of the die."
    on choose_target.pick
    when count(event.foes) > 1
    if target.prefers == weakest
      event.foe = min(foe for foe in event.foes by foe.hp)
    else if target.prefers == strongest
      event.foe = max(foe for foe in event.foes by foe.hp)
    else
      event.foe = event.foes[roll dice(1, count(event.foes))] otherwise event.foe for "Whom to attack"
      note "{target} picks on {event.foe}"
    end
  end

  rule start_ready "A power that recharges starts each fight ready."
    ruling "Other uses that were spent stay spent from fight to fight."
    on fight.muster after turns
    for each in event.among
      for power in each.powers if power.recharge != none and power.used > 0
        note "{each} has {power.name} back"
        power.used = 0
      end
    end
  end

  rule recharge "As a turn begins, each spent power that recharges rolls a d6, and is ready if that is high enough."
    on take_turn.recharge
    for power in target.powers if power.recharge != none and not is_ready(power)
      let face = roll d6 for "Recharging {power.name}"
      if face >= (power.recharge otherwise 0)
        note "{target} has {power.name} back"
        power.used = 0
      else
        note "{target} is still without {power.name}"
      end
    end
  end

  rule aid "The first heal with a use left goes to the first fallen ally. That takes the turn, unless it is a bonus."
    on take_turn.act
    for remedy in target.heals if remedy.used < remedy.uses
      let ally = first(each for each in event.among if each.life in [dying, stable] and each.side == target.side)
      if ally != none
        note "{target} uses {remedy.name} ({remedy.uses - remedy.used - 1} left)"
        remedy.used += 1
        try emit heal(target: ally, amount: remedy.amount, by: target)
        event.spent = not remedy.bonus
      end
      return
    end
  end

  rule unleash "Otherwise, the first power that is ready catches as many standing foes as it can, and takes the turn."
    on take_turn.act
    for power in target.powers if is_ready(power) and not event.spent
      let foes = standing_foes(event.among)
      let caught: list of creature = []
      for each in 1 to min(power.targets, count(foes))
        let foe = (emit choose_target(foes: foes)).foe
        foes -= foe
        caught += foe
      end
      if is_limited(power)
        note "{target} uses {power.name}{if power.uses == none then "" else " ({power.uses - power.used - 1} left)"}"
        power.used += 1
      end
      event.spent = true
      try emit blast(targets: caught, amount: power.damage, save: power.save, dc: power.dc, half: power.half,
        tags: power.tags, by: target, using: power.name)
    end
  end

  rule attack "Otherwise it makes all its attacks, choosing a target afresh for each, for as long as any foe stands."
    ruling "One that finishes the fallen attacks a dying foe, if there is one."
    on take_turn.act
    when not event.spent
    for strike in target.attacks
      for each in 1 to strike.count
        let foes = standing_foes(event.among)
        if count(foes) == 0
          return
        end
        if target.finishes and any(foe.life == dying and foe.side != target.side for foe in event.among)
          foes = [foe for foe in event.among if foe.life == dying and foe.side != target.side]
        end
        let choice = emit choose_target(foes: foes)
        try emit attack(target: choice.foe, by: target, to_hit: strike.to_hit, amount: strike.damage,
          ranged: strike.ranged, tags: strike.tags, dc: strike.dc, using: strike.name)
      end
    end
  end

  rule living_foe "Nobody goes for the dead."
    on usual_attack.living
    when target.lifeless
    turn_away_the_dead()
  end

  rule armed "A creature can only make an attack that it has."
    on usual_attack.choose
    when not any(is_meant(strike, event.using) for strike in event.by.attacks)
    refuse "{event.by} has no attack{if event.using == none then "" else " called {event.using}"}"
  end

  rule as_told "It makes the attack that is named, or else all that it has, for as long as the target lives."
    on usual_attack.strike
    for strike in event.by.attacks if is_meant(strike, event.using)
      for each in 1 to (if event.using == none then strike.count else 1) until target.lifeless
        emit attack(by: event.by, to_hit: strike.to_hit, amount: strike.damage,
          ranged: strike.ranged, tags: strike.tags, dc: strike.dc, using: strike.name)
      end
    end
  end

  rule regain "A long rest gives back every use of a creature's powers and heals."
    on rested
    when event.kind != short
    for power in target.powers
      power.used = 0
    end
    for remedy in target.heals
      remedy.used = 0
    end
  end

  function gets_through(damage: amounts, sources: tags, foe: creature) gives bool
    return any(highest(each.dice) > 0
      and not (part(type: each.type, tags: each.tags + sources, value: 0) matches foe.immune) for each in damage)
  end

  function threatens(each: creature, foe: creature) gives bool
    return any(strike.count > 0 and gets_through(strike.damage, strike.tags, foe) for strike in each.attacks)
      or any((is_ready(power) or power.recharge != none) and gets_through(power.damage, power.tags, foe) for power in each.powers)
  end

  # Any other rule may still do harm, so it is for the engine to find that the fight gets nowhere.
  rule futile "To win by attacks or powers, someone needs a way past a foe's immunities."
    on fight.muster after turns
    when not any(any(each.side != foe.side and threatens(each, foe) for foe in event.among) for each in event.among)
    if count(unique([each.side for each in event.among if each.stands])) > 1
      warn "this fight cannot end by attacks or powers: nobody has one that can harm a foe"
    end
  end

examples:
  - name: a breath that comes back, and a prayer that waits for a night's rest
    use: { rests: hit_dice, monsters: die_at_zero }
    set: { tactics.prefers: weakest }
    creatures:
      ada: { max_hp: 30, hp: 4, initiative: 5, attacks: [{ name: sword, to_hit: 5, damage: 6 slashing }] }
      bo: { max_hp: 30, initiative: 9, heals: [{ name: prayer, amount: 20 }] }
      wyrm:
        { role: monster, max_hp: 12, initiative: 20, powers: [{ name: breath, save: dex, dc: 13, damage: 8 fire, recharge: 5 }] }
    steps:
      - fight: {}
        dice: [3, 10, 5, 15, 10]
        expect: { result.winner: party, ada.hp: 16, "bo.heals[1].used": 1 }
      - rest: { target: bo, kind: long }
        expect: { "bo.heals[1].used": 0 }
  - name: a fight that nobody can win is called off
    use: { defenses: halving }
    creatures:
      mage: { max_hp: 9, initiative: 2, attacks: [{ name: fire bolt, to_hit: 5, damage: 4 fire }] }
      ember: { max_hp: 9, initiative: 1, side: foes, immune: [fire] }
    steps:
      - fight: {}
        expect: { result.winner: none, ember.hp: 9 }
  - name: at the table, a creature's attacks come from its sheet
    creatures:
      ada: { max_hp: 30 }
      bear: { max_hp: 30, attacks: [{ name: bite, to_hit: 5, damage: 4 piercing }, { name: claw, to_hit: 5, damage: 3 slashing, count: 2 }] }
    steps:
      - usual_attack: { target: ada, by: bear }
        dice: [10, 2, 10]
        expect: { ada.hp: 23 }
      - usual_attack: { target: ada, by: bear, using: claw }
        dice: [10]
        expect: { ada.hp: 20 }
      - usual_attack: { target: bear, by: ada }
        expect: { result.refused: true }
      - die: { target: ada }
      - usual_attack: { target: ada, by: bear }
        expect: { result.refused: true }
