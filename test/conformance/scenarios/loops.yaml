name: until ends a loop, and a rule can tell whether it did
ruleset:
  events: { climb: { takes: { tries: int }, gives: { height: int, made_it: bool, last: int } } }
  rules: |
    rule climb on climb
      for attempt in 1 to event.tries until event.height >= 10
        event.height += roll d6
        event.last = attempt
      end
      event.made_it = event.height >= 10
    end
creatures: { a: {} }
steps:
  - { climb: { tries: 1000000000 }, dice: [6, 3, 1], expect: { result.last: 3, result.made_it: true } }
  - { climb: { tries: 2 }, dice: [6, 3], expect: { result.last: 2, result.made_it: false } }
  - { climb: { tries: 0 }, expect: { result.last: 0, result.made_it: false } }
---
name: until is tested before the first pass, and goes with if and by over any list
ruleset:
  fields: { xs: { type: list of int, default: [3, 9, 1, 5] } }
  events: { pay: { takes: { owed: int } } }
  rules: |
    rule pay on pay
      for x in target.xs if x != 9 by x descending
        until event.owed <= 0
        event.owed -= x
        x = 0
      end
    end
creatures: { a: {} }
steps:
  - { pay: { owed: 0 }, expect: { a.xs: [3, 9, 1, 5] } }
  - { pay: { owed: 6 }, expect: { a.xs: [0, 9, 1, 0] } }
---
name: assigning the variable does not change the count, and return leaves the loop
ruleset:
  events: { go: { gives: { seen: list of int } } }
  rules: |
    rule go on go
      for n in 2 to 9 if n != 3 until false
        n = n * 10
        event.seen += n
        if n == 50
          return
        end
      end
    end
creatures: { a: {} }
steps: [{ go: {}, expect: { result.seen: [20, 40, 50] } }]
---
name: exact odds follow a loop to its until or its bound
ruleset:
  fields: { hits: { type: int, default: 0 } }
  events: { go: {} }
  rules: |
    rule go on go
      for n in 1 to 3 until target.hits == 2
        target.hits += roll d2 - 1
      end
    end
creatures: { a: {} }
steps: [{ go: {} }]
report: [a.hits]
expect_odds: { a.hits: { 0: 1/8, 1: 3/8, 2: 1/2 } }
---
name: until and the directions give way to a ruleset's own names
ruleset:
  tags: { types: [until] }
  units: { descending: { length: 2 seconds } }
  events: { go: { gives: { seen: list of int } } }
  rules: |
    procedure until(n: int)
      note "{n}"
    end

    rule go on go
      let until = [2, 1]
      let ascending = 1
      for x in until by x descending
        until(x)
        until += x
        event.seen += x * ascending
      end
      for part in roll (3 until) if part.value > 0
        event.seen += part.value
      end
      for amount in 4 until + 5 until
        event.seen += roll amount.dice
      end
    end
creatures: { a: {} }
steps: [{ go: {}, expect: { result.seen: [1, 2, 3, 4, 5] } }]
---
name: a trait called until may come before another tag, and the keyword still works
ruleset:
  extends: srd-5.1+combat
  tags: { traits: [until] }
  events: { go: { gives: { seen: list of int } } }
  rules: |
    rule go on go
      for part in roll (3 until fire)
        event.seen += part.value
      end
      for amount in 4 until fire + 5 cold until magic if until in amount.tags
        event.seen += roll amount.dice
      end
      for n in [6] if 1 until not in [2 fire]
        event.seen += n
      end
      let done = false
      for n in 7 to 9 until done
        event.seen += n
        done = true
      end
    end
creatures: { a: { max_hp: 1 } }
steps: [{ go: {}, expect: { result.seen: [3, 4, 5, 6, 7] } }]
---
name: a count with no until is settled before its first pass, and may be empty
ruleset:
  events: { go: { takes: { from: int, last: int }, gives: { seen: list of int } } }
  rules: |
    rule go on go
      for n in event.from to event.last if n != 3
        event.last += 1
        n = n * 10
        event.seen += n
      end
    end
creatures: { a: {} }
steps:
  - { go: { from: 2, last: 5 }, expect: { result.seen: [20, 40, 50] } }
  - { go: { from: 2, last: 1 }, expect: { result.seen: [] } }
---
name: min and max take the first of equals, among those that pass the test
ruleset:
  fields: { n: int }
  events: { go: { gives: { least: optional creature, most: optional creature, nobody: optional creature } } }
  rules: |
    rule go on go
      event.least = min(each for each in creatures if each != target by each.n)
      event.most = max(each for each in creatures by each.n)
      event.nobody = max(each for each in creatures if each.n > 9 by each.n)
    end
creatures: { a: { n: -5 }, b: { n: 0 }, c: { n: -2 }, d: { n: -2 }, e: { n: 0 } }
steps:
  - { go: { target: a }, expect: { result.least: c, result.most: b, result.nobody: none } }
---
name: a loop's variable or a parameter that is given another creature reads that one
ruleset:
  fields: { n: int }
  events: { go: { gives: { seen: list of int } } }
  rules: |
    function both(one: creature, other: creature) gives int
      let total = one.n
      one = other
      return total + one.n
    end

    rule go on go
      for each in creatures
        event.seen += each.n
        event.seen += both(each, target)
        each = target
        event.seen += each.n
      end
    end
creatures: { a: { n: 1 }, b: { n: 20 } }
steps:
  - { go: { target: a }, expect: { result.seen: [1, 2, 1, 20, 21, 1] } }
