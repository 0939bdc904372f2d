name: 50 exploding d10, counted
ruleset:
  events: { test: { gives: { hits: int } } }
  rules: |
    rule pool "Eights and up are hits, and tens explode."
      on test
      event.hits = roll 50d10!cs>=8
    end
creatures: { it: {} }
steps: [test]
report: [result.hits]
---
name: The largest set in 12d6, through `roll_pool`
ruleset:
  events: { test: { gives: { width: int } } }
  rules: |
    rule pool "A roll is as wide as its largest set."
      on test
      let faces = roll_pool(12d6)
      event.width = max(count(other for other in faces if other == face) for face in faces)
    end
creatures: { it: {} }
steps: [test]
report: [result.width]
---
name: The largest set in 8d10, through `roll_pool`
ruleset:
  events: { test: { gives: { width: int } } }
  rules: |
    rule pool "A roll is as wide as its largest set."
      on test
      let faces = roll_pool(8d10)
      event.width = max(count(other for other in faces if other == face) for face in faces)
    end
creatures: { it: {} }
steps: [test]
report: [result.width]
---
name: The largest set in 12d6, as a list of single rolls
ruleset:
  events: { test: { gives: { width: int } } }
  rules: |
    rule pool "A roll is as wide as its largest set."
      on test
      let faces = [roll d6 for die in 1 to 12]
      event.width = max(count(other for other in faces if other == face) for face in faces)
    end
creatures: { it: {} }
steps: [test]
report: [result.width]
---
name: The largest set in 8d10, in loops
ruleset:
  events: { test: { gives: { width: int } } }
  rules: |
    rule pool "A roll is as wide as its largest set."
      on test
      let faces: list of int = []
      for die in 1 to 8
        faces += roll d10
      end
      for face in faces
        let width = count(other for other in faces if other == face)
        if width > event.width
          event.width = width
        end
      end
    end
creatures: { it: {} }
steps: [test]
report: [result.width]
---
name: Nine dice, pushed
ruleset:
  fields:
    attribute: { type: int, default: 4 }
    skill: { type: int, default: 3 }
    gear: { type: int, default: 2 }
  events: { test: { gives: { sixes: int } } }
  rules: |
    rule push "Count sixes. A push rerolls all but ones and sixes, and then ones hurt."
      on test
      let base = [roll d6 for i in 1 to target.attribute]
      let skill = [roll d6 for i in 1 to target.skill]
      let gear = [roll d6 for i in 1 to target.gear]
      if not any(f == 6 for f in base + skill + gear) and (ask target "Push?" from [true, false])
        base = [if f == 1 or f == 6 then f else roll d6 for f in base]
        skill = [if f == 6 then f else roll d6 for f in skill]
        gear = [if f == 1 or f == 6 then f else roll d6 for f in gear]
        target.attribute -= count(f for f in base if f == 1)
        target.gear -= count(f for f in gear if f == 1)
      end
      event.sixes = count(f for f in base + skill + gear if f == 6)
    end
creatures: { it: {} }
steps: [test]
report: [result.sixes, it.attribute, it.gear]
---
name: A duel at 60 hit points each, under `srd-5.1`
ruleset:
  extends: srd-5.1
  events: { swing: { takes: { by: creature } } }
  rules: |
    rule swing "A d20 hits from 10, for 1d8+3, and a 20 is critical."
      on swing
      when event.by.life == up
      let face = roll d20
      if face >= 10
        emit damage(amount: 1d8+3 slashing, by: event.by, critical: face == 20)
      end
    end
creatures: { ada: { max_hp: 60 }, bo: { max_hp: 60 } }
steps:
  - repeat: [{ swing: { target: bo, by: ada } }, { swing: { target: ada, by: bo } }]
    until: ada.life != up or bo.life != up
report: [ada.life == up]
---
name: A duel at 60 hit points each, under `grit`
ruleset:
  extends: grit
  events: { swing: { takes: { by: creature } } }
  rules: |
    rule swing "A d20 hits from 10, for 1d8+3, and a 20 is critical."
      on swing
      when event.by.life == up
      let face = roll d20
      if face >= 10
        emit damage(amount: 1d8+3 slashing, by: event.by, critical: face == 20)
      end
    end
creatures: { ada: { max_hp: 60 }, bo: { max_hp: 60 } }
steps:
  - repeat: [{ swing: { target: bo, by: ada } }, { swing: { target: ada, by: bo } }]
    until: ada.life != up or bo.life != up
report: [ada.life == up]
---
name: A duel of 120 hit points against 138, as one event
ruleset:
  extends: srd-5.1
  events:
    duel: { gives: { winner: optional creature, rounds: int } }
    turn: {}
    swing: { takes: { by: creature } }
  rules: |
    function standing() gives list of creature
      return [each for each in creatures if each.life == up]
    end

    rule duel "They take turns until one falls."
      on duel
      for round in 1 to 1000000 until count(standing()) < 2
        event.rounds = round
        for fighter in creatures until count(standing()) < 2
          emit turn(target: fighter)
        end
      end
      event.winner = first(standing())
    end

    rule turn "A turn is one swing."
      on turn
      emit turn_start()
      for foe in standing() if foe != target
        emit swing(target: foe, by: target)
      end
    end

    rule swing "A d20 hits from 10, for 2d8+4, and a 20 is critical."
      on swing
      let face = roll d20
      if face >= 10
        emit damage(amount: 2d8+4 slashing, by: event.by, critical: face == 20)
      end
    end
creatures: { ada: { max_hp: 120 }, bo: { max_hp: 138 } }
steps: [{ duel: { target: ada } }]
report: [result.winner]
---
name: Seven hit locations, struck until a vital one gives out
ruleset:
  enums:
    location: [right_leg, left_leg, abdomen, chest, right_arm, left_arm, head]
  fields:
    parts:
      type: map of location to int
      min: 0
      default: { right_leg: 6, left_leg: 6, abdomen: 7, chest: 8, right_arm: 5, left_arm: 5, head: 6 }
    down: { type: bool, default: false }
  tables:
    struck:
      roll: d20
      type: location
      rows: { 1-4: right_leg, 5-8: left_leg, 9-11: abdomen, 12: chest, 13-15: right_arm, 16-18: left_arm, 19-20: head }
  events: { strike: {} }
  rules: |
    rule strike "A blow does 1d8 to one location. The head, the chest or the abdomen at 0 is a fall."
      on strike
      let where = table.struck[roll d20]
      target.parts[where] = max(0, target.parts[where] - roll d8)
      if target.parts[where] == 0 and where in [head, chest, abdomen]
        target.down = true
      end
    end
creatures: { it: {} }
steps: [{ repeat: [strike], until: it.down }]
report: [it.parts.head == 0]
---
name: Seven hit locations, struck until any gives out
ruleset:
  enums:
    location: [right_leg, left_leg, abdomen, chest, right_arm, left_arm, head]
  fields:
    parts:
      type: map of location to int
      default: { right_leg: 4, left_leg: 4, abdomen: 4, chest: 5, right_arm: 3, left_arm: 3, head: 4 }
    lost: optional location
  tables:
    struck:
      roll: d20
      type: location
      rows: { 1-4: right_leg, 5-8: left_leg, 9-11: abdomen, 12: chest, 13-15: right_arm, 16-18: left_arm, 19-20: head }
  events: { strike: {} }
  rules: |
    rule strike "A blow does 1d6 to one location. Any of them at 0 is a fall."
      on strike
      let where = table.struck[roll d20]
      target.parts[where] = max(0, target.parts[where] - roll d6)
      if target.parts[where] == 0
        target.lost = where
      end
    end
creatures: { it: {} }
steps: [{ repeat: [strike], until: it.lost != none }]
report: [it.lost]
---
name: A walk through 5,000 states
ruleset:
  fields: { n: { type: int, default: 2500 } }
  events: { step: {} }
  rules: |
    rule step "Up or down by one, and a little more often up."
      on step
      target.n += if roll d10000 <= 5001 then 1 else -1
    end
creatures: { it: {} }
steps: [{ repeat: [step], until: it.n == 0 or it.n == 5001 }]
report: [it.n]
---
name: A ring of 5,000 states
ruleset:
  fields: { n: { type: int, default: 1 } }
  events: { step: {} }
  rules: |
    rule step "On by 2d6, round and round."
      on step
      target.n += roll 2d6
      if target.n >= 5000
        target.n -= 5000
      end
    end
creatures: { it: {} }
steps: [{ repeat: [step], until: it.n == 0 }]
report: [it.n]
---
name: A duel of 31 hit points against 59
ruleset: srd-5.1+combat
creatures:
  fighter: { max_hp: 31, ac: 18, abilities: { dex: 12 }, attacks: [{ name: longsword, to_hit: 5, damage: 1d8+5 slashing }] }
  ogre: { role: monster, max_hp: 59, ac: 11, abilities: { dex: 8 }, attacks: [{ name: greatclub, to_hit: 6, damage: 2d8+4 bludgeoning }] }
steps: [fight]
report: [result.winner, fighter.life]
---
name: A duel of 31 hit points against 59, with the whole digest
ruleset: srd-5.1+combat
creatures:
  fighter: { max_hp: 31, ac: 18, abilities: { dex: 12 }, attacks: [{ name: longsword, to_hit: 5, damage: 1d8+5 slashing }] }
  ogre: { role: monster, max_hp: 59, ac: 11, abilities: { dex: 8 }, attacks: [{ name: greatclub, to_hit: 6, damage: 2d8+4 bludgeoning }] }
steps: [fight]
---
name: A duel of 120 hit points against 138, two attacks each
ruleset: srd-5.1+combat
creatures:
  fighter: { max_hp: 120, ac: 18, abilities: { dex: 12 }, attacks: [{ name: longsword, to_hit: 5, damage: 1d8+5 slashing, count: 2 }] }
  ogre: { role: monster, max_hp: 138, ac: 11, abilities: { dex: 8 }, attacks: [{ name: greatclub, to_hit: 6, damage: 3d6+4 bludgeoning, count: 2 }] }
steps: [fight]
report: [result.winner, fighter.life]
