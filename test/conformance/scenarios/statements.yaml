name: a local holds a copy
ruleset:
  fields: { xs: { type: list of int, default: [1] } }
  events: { go: { gives: { mine: list of int } } }
  rules: |
    rule go on go
      let copy = target.xs
      copy += 2
      event.mine = copy
    end
creatures: { a: {} }
steps: [{ go: {}, expect: { a.xs: [1], result.mine: [1, 2] } }]
---
name: assigning through a loop changes the list, at any depth
ruleset:
  records: { bag: { coins: list of int } }
  fields: { bags: { type: list of bag, default: [{ coins: [1, 2] }, { coins: [3] }] } }
  events: { go: {} }
  rules: |
    rule go on go
      for bag in target.bags
        for coin in bag.coins if coin != 2
          coin += 10
        end
      end
    end
creatures: { a: {} }
steps: [{ go: {}, expect: { a.bags: [{ coins: [11, 2] }, { coins: [13] }] } }]
---
name: a sorted loop changes each item where it stands, and a stop keeps what it has changed
ruleset:
  fields: { xs: { type: list of int, default: [3, 1, 2] } }
  events: { go: {} }
  rules: |
    rule go on go
      let turn = 0
      for x in target.xs by x
        turn += 1
        x = turn * 100
        if turn == 2
          stop
        end
      end
    end
creatures: { a: {} }
steps: [{ go: {}, expect: { a.xs: [3, 100, 200] } }]
---
name: a loop goes over the list as it was
ruleset:
  fields: { xs: { type: list of int, default: [1, 2] } }
  events: { go: {} }
  rules: |
    rule go on go
      for x in target.xs
        target.xs += x
      end
    end
creatures: { a: {} }
steps: [{ go: {}, expect: { a.xs: [1, 2, 1, 2] } }]
---
name: a set has no repeats, and keeps its enumeration's order
ruleset:
  enums: { mark: [one, two, three] }
  fields: { marks: { type: set of mark, default: [three] } }
  events: { add: {}, drop: {} }
  rules: |
    rule add on add
      target.marks += one
      target.marks += [three, two]
    end
    rule drop on drop
      target.marks -= two
    end
creatures: { a: {} }
steps:
  - { add: {}, expect: { 'first(a.marks)': one, count(a.marks): 3, 'a.marks == [three, two, one]': true } }
  - { drop: {}, expect: { a.marks: [one, three] } }
---
name: maps and records change a key at a time
ruleset:
  enums: { side: [left, right] }
  records: { pet: { name: text, age: { type: int, default: 0 } } }
  fields:
    grip: { type: map of side to int, default: { left: 1 } }
    debts: { type: map of text to int, default: {} }
    pet: optional pet
  events: { go: { takes: { side: side, who: text } } }
  rules: |
    rule go on go
      target.grip[event.side] += 5
      target.debts[event.who] = (target.debts[event.who] otherwise 0) + 1
      if target.pet == none
        target.pet = pet(name: event.who)
      end
      target.pet.age += 1
    end
creatures: { a: {} }
steps:
  - go: { side: Right, who: __proto__ }
  - go: { side: left, who: __proto__ }
    expect: { a.grip: { left: 6, right: 5 }, 'a.debts["__proto__"]': 2, a.pet.age: 2 }
---
name: an event on the right of `-=` happens before the old value is read
ruleset:
  fields: { n: { type: int, default: 10 } }
  events: { go: {}, grow: { gives: { cost: { type: int, default: 1 } } } }
  rules: |
    rule go on go
      target.n -= emit grow().cost
    end
    rule grow on grow
      target.n += 100
    end
creatures: { a: {} }
steps: [{ go: {}, expect: { a.n: 109 } }]
---
name: return ends one rule, and a procedure's stop ends the event
ruleset:
  events: { go: { gives: { log: list of int } } }
  rules: |
    procedure halt_if(it: bool)
      if it
        stop
      end
    end
    rule first on go
      if true
        return
      end
      event.log += 1
    end
    rule second on go
      halt_if(false)
      event.log += 2
      halt_if(true)
      event.log += 3
    end
    rule third on go
      event.log += 4
    end
creatures: { a: {} }
steps: [{ go: {}, expect: { result.log: [2], result.refused: false } }]
---
name: a condition may roll, and rolls once
ruleset:
  fields: { n: { type: int, default: 0 } }
  events: { go: {} }
  rules: |
    rule go on go
      when roll d6 > 3
      target.n += 1
    end
creatures: { a: {} }
steps:
  - { go: {}, dice: [3], expect: { a.n: 0 } }
  - { go: {}, dice: [4], expect: { a.n: 1 } }
---
name: choices are answered in order, and default when they are not
ruleset:
  events: { go: { gives: { one: int, several: list of int } } }
  rules: |
    rule go on go
      event.one = ask target "One?" from 1 to 3 default 3
      event.several = ask target "Some?" some of 1 to 3
    end
creatures: { a: {} }
steps:
  - { go: {}, answers: [2, [1, 3]], expect: { result.one: 2, result.several: [1, 3] } }
  - { go: {}, expect: { result.one: 3, result.several: [] } }
---
name: a derived value passes through its phases, and a default may read it
ruleset:
  fields:
    now: { type: int, default_from: target.most }
    base: { type: int, default: 30 }
  derived: { most: { type: int, from: target.base, phases: [scale, cap] } }
  rules: |
    rule cap on most.cap
      value = min(value, 50)
    end
    rule scale on most.scale
      value = value * 2
    end
creatures: { a: {}, b: { base: 10 } }
steps: [{ wait: { target: a, for: 1 second }, expect: { a.now: 50, b.now: 20, b.most: 20 } }]
