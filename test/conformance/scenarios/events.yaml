name: refuse undoes, stop keeps, and try confines a refusal
ruleset:
  fields: { n: { type: int, default: 0 } }
  events: { stops: {}, refuses: {}, plain: {}, tries: { gives: { child: bool } }, around_stop: {} }
  rules: |
    rule stops on stops
      target.n += 1
      stop
    end
    rule refuses on refuses
      target.n += 10
      refuse "Not at {target.n}."
    end
    rule plain on plain
      target.n += 100
      emit refuses()
    end
    rule tries on tries
      target.n += 1000
      event.child = (try emit plain()).refused
    end
    rule around_stop on around_stop
      emit stops()
      target.n += 10000
    end
creatures: { a: {} }
steps:
  - { stops: {}, expect: { a.n: 1, result.refused: false } }
  - { refuses: {}, expect: { a.n: 1, result.refused: true, result.reason: Not at 11. } }
  - { plain: {}, expect: { a.n: 1, result.refused: true } }
  - { tries: {}, expect: { a.n: 1001, result.child: true, result.refused: false } }
  - { around_stop: {}, expect: { a.n: 11002 } }
---
name: dice stay rolled after a refusal
ruleset:
  events: { go: { gives: { kept: int } }, fumble: {} }
  rules: |
    rule fumble on fumble
      let wasted = roll d6
      refuse "Fumbled on {wasted}."
    end
    rule go on go
      try emit fumble()
      event.kept = roll d6
    end
creatures: { a: {} }
steps: [{ go: {}, dice: [1, 5], expect: { result.kept: 5 } }]
---
name: a rule reaches another creature, and a refusal undoes that too
ruleset:
  fields: { coins: { type: int, default: 5, min: 0 } }
  events: { pay: { takes: { to: creature, sum: int } }, receive: { takes: { sum: int } } }
  rules: |
    rule pay on pay
      emit receive(target: event.to, sum: event.sum)
      event.to.coins += 1
      if event.sum > target.coins
        refuse "Too poor."
      end
      target.coins -= event.sum
    end
    rule receive on receive
      target.coins += event.sum
    end
creatures: { a: {}, b: {} }
steps:
  - { pay: { target: a, to: b, sum: 2 }, expect: { a.coins: 3, b.coins: 8 } }
  - { pay: { target: a, to: b, sum: 4 }, expect: { a.coins: 3, b.coins: 8 } }
  - { pay: { target: a, to: a, sum: 1 }, expect: { a.coins: 4 } }
---
name: at_start looks back to the outermost event
ruleset:
  fields: { n: { type: int, default: 1 } }
  events: { outer: { gives: { seen: int } }, inner: { gives: { seen: int } } }
  rules: |
    rule outer on outer
      target.n += 1
      event.seen = emit inner().seen
    end
    rule inner on inner
      target.n += 1
      event.seen = at_start(target.n) * 10 + target.n
    end
creatures: { a: {} }
steps: [{ outer: {}, expect: { result.seen: 13 } }]
---
name: one rule on two events, and parameters that default from others
ruleset:
  events:
    left: { takes: { n: int, m: { type: int, default_from: event.n + 1 } }, gives: { out: int } }
    right: { takes: { m: { type: int, default: 7 } }, gives: { out: int } }
  rules: |
    rule both on left, right
      event.out = event.m
    end
creatures: { a: {} }
steps:
  - { left: { n: 1 }, expect: { result.out: 2 } }
  - { right: {}, expect: { result.out: 7 } }
---
name: a stored creature may be absent
ruleset:
  fields: { ally: optional creature, n: { type: int, default: 4 } }
  events: { call: { gives: { help: int } } }
  rules: |
    rule call on call
      when present(target.ally)
      event.help = target.ally.n
    end
creatures: { a: { ally: b }, b: { ally: gone } }
steps:
  - { call: { target: a }, expect: { result.help: 4 } }
  - { call: { target: b }, expect: { result.help: 0 } }
---
name: words that other languages keep are free here
ruleset:
  fields: { type: { one_of: [rest, round, damage, ask], default: rest }, constructor: { type: int, default: 0 } }
  events: { damage: { takes: { for: int, end: int }, phases: [round] } }
  rules: |
    rule rest on damage.round
      let note = event.for + event.end
      target.constructor = note
      target.type = ask
    end
creatures: { a: {} }
steps: [{ damage: { for: 1, end: 2 }, expect: { a.constructor: 3, a.type: ask } }]
