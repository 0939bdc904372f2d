name: a ruleset's rules follow its modules' within a phase
ruleset:
  use: { base: ../modules/base.yaml }
  rules: |
    rule mine on go.first
      event.log += 5
    end
creatures: { a: {} }
steps:
  - { go: {}, expect: { result.log: [1, 2, 5, 9] } }
---
name: with no phase, a rule comes after the last
ruleset:
  use: { base: ../modules/base.yaml }
  rules: |
    rule mine on go
      event.log += 5
    end
creatures: { a: {} }
steps:
  - { go: {}, expect: { result.log: [1, 2, 9, 5] } }
---
name: before a slot
ruleset:
  use: { base: ../modules/base.yaml }
  rules: |
    rule mine on go.first before base
      event.log += 5
    end
creatures: { a: {} }
steps:
  - { go: {}, expect: { result.log: [5, 1, 2, 9] } }
---
name: before one rule
ruleset:
  use: { base: ../modules/base.yaml }
  rules: |
    rule mine on go.first before base.shut
      event.log += 5
    end
creatures: { a: {} }
steps:
  - { go: {}, expect: { result.log: [1, 5, 2, 9] } }
---
name: a rule that goes early leaves the rest of its file behind
ruleset:
  use: { base: ../modules/base.yaml }
  rules: |
    rule mine on go.first
      event.log += 5
    end
    rule early on go.first before base
      event.log += 6
    end
creatures: { a: {} }
steps:
  - { go: {}, expect: { result.log: [6, 1, 2, 5, 9] } }
---
name: order settles two strangers
ruleset:
  use: { base: ../modules/base.yaml, ant: ../modules/ant.yaml, bee: ../modules/bee.yaml }
  order: { go: [bee, ant] }
creatures: { a: {} }
steps:
  - { go: {}, expect: { result.log: [1, 2, 9, 20, 10] } }
---
name: whatever the order of use
ruleset:
  use: { bee: ../modules/bee.yaml, ant: ../modules/ant.yaml, base: ../modules/base.yaml }
  order: { go: [bee, ant] }
creatures: { a: {} }
steps:
  - { go: {}, expect: { result.log: [1, 2, 9, 20, 10] } }
---
name: order carries through an empty slot
ruleset:
  use: { base: ../modules/base.yaml, ant: ../modules/ant.yaml, bee: ../modules/bee.yaml, dog: none }
  order: { go: [bee, dog, ant] }
creatures: { a: {} }
steps:
  - { go: {}, expect: { result.log: [1, 2, 9, 20, 10] } }
---
name: order carries from one pair to the next
ruleset:
  use: { base: ../modules/base.yaml, ant: ../modules/ant.yaml, bee: ../modules/bee.yaml, cat: ../modules/cat.yaml, absent: none }
  order: { go: [ant, bee] }
creatures: { a: {} }
steps:
  - { go: {}, expect: { result.log: [1, 2, 9, 30, 10, 20] } }
---
name: a replacement keeps its place, and sees the old rule's options
ruleset:
  use: { base: ../modules/base.yaml }
  rules: |
    rule mine replaces base.open
      event.log += -option.n
    end
creatures: { a: {} }
steps:
  - { go: {}, expect: { result.log: [-1, 2, 9] } }
---
name: even when it names the event again
ruleset:
  use: { base: ../modules/base.yaml }
  rules: |
    rule mine replaces base.open on go
      event.log += 5
    end
creatures: { a: {} }
steps:
  - { go: {}, expect: { result.log: [5, 2, 9] } }
---
name: added phases need no list around them
ruleset:
  extends: grit
  fields: { log: { type: list of int, default: [] } }
  events:
    damage: { phases: { late: { after: massive }, early: { before: massive } } }
  derived:
    current_speed: { phases: { haste: { before: scale } } }
  rules: |
    rule late on damage.late
      target.log += 2
    end
    rule early on damage.early
      target.log += 1
    end
    rule haste on current_speed.haste
      value += 5
    end
creatures: { a: { max_hp: 9 } }
steps:
  - { damage: { amount: 1 }, expect: { a.log: [1, 2], a.current_speed: 35 } }
