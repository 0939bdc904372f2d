name: a ruleset builds on its base
ruleset:
  extends: ../modules/table.yaml
  rules: |
    rule mine on go.first
      event.log += option.extra + 1
    end
creatures: { a: {} }
steps:
  - { go: {}, expect: { result.log: [3, 4, 7, 8] } }
---
name: and may set and remove what the base wrote
ruleset:
  extends: ../modules/table.yaml
  set: { base.n: 6 }
  remove: [table.extra]
creatures: { a: {} }
steps:
  - { go: {}, expect: { result.log: [6, 7] } }
---
name: a name alone will do where it is the only one
ruleset:
  extends: ../modules/table.yaml
  set: { extra: 0 }
creatures: { a: {} }
steps:
  - { go: {}, expect: { result.log: [3, 4, 0] } }
---
name: set may nest
ruleset:
  extends: ../modules/table.yaml
  set: { base: { n: 6 } }
creatures: { a: {} }
steps:
  - { go: {}, expect: { result.log: [6, 7, 7] } }
---
name: a swap drops what the base set and removed in the old module
ruleset:
  extends: ../modules/table.yaml
  use: { base: ../modules/base-other.yaml }
creatures: { a: {} }
steps:
  - { go: {}, expect: { result.log: [100, 7] } }
---
name: naming the same module again is no swap
ruleset:
  extends: ../modules/table.yaml
  use: { base: ../modules/base.yaml }
creatures: { a: {} }
steps:
  - { go: {}, expect: { result.log: [3, 4, 7] } }
---
name: a replacement brings back a removed rule
ruleset:
  extends: ../modules/table.yaml
  rules: |
    rule mine replaces base.finish
      event.log += 0
    end
creatures: { a: {} }
steps:
  - { go: {}, expect: { result.log: [3, 4, 7, 0] } }
---
name: a ruleset replaces a table
ruleset:
  use: { base: ../modules/base.yaml }
  tables: { ending: { type: int, rows: { 1: 8 } } }
creatures: { a: {} }
steps:
  - { go: {}, expect: { result.log: [1, 2, 8] } }
---
name: another slot's option
ruleset:
  use: { base: ../modules/base.yaml }
  rules: |
    rule mine on go
      event.log += option.base.n
    end
creatures: { a: {} }
steps:
  - { go: {}, expect: { result.log: [1, 2, 9, 1] } }
---
name: a variant changes the base
ruleset:
  extends: ../modules/table.yaml
  variants: [../modules/louder.yaml]
creatures: { a: {} }
steps:
  - { go: {}, expect: { result.log: [50, 51, 7] } }
---
name: a variant's settings meet the module that its ruleset swaps in
ruleset:
  extends: ../modules/table.yaml
  variants: [../modules/louder.yaml]
  use: { base: ../modules/base-other.yaml }
creatures: { a: {} }
steps:
  - { go: {}, expect: { result.log: [5000, 7] } }
---
name: the ruleset settles its variants' clash
ruleset:
  extends: ../modules/table.yaml
  variants: [../modules/louder.yaml, ../modules/softer.yaml]
  set: { base.n: 8 }
creatures: { a: {} }
steps:
  - { go: {}, expect: { result.log: [8, 9, 7] } }
---
name: a variant alone changes its own base
ruleset: ../modules/softer.yaml
creatures: { a: {} }
steps:
  - { go: {}, expect: { result.log: [0, 1, 7] } }
---
name: a plus adds a variant
ruleset: ../modules/table.yaml+../modules/louder.yaml
creatures: { a: {} }
steps:
  - { go: {}, expect: { result.log: [50, 51, 7] } }
---
name: a module adds a parameter, a phase and a value
ruleset:
  use: { base: ../modules/base.yaml, guest: ../modules/guest.yaml }
creatures: { a: {} }
steps:
  - { go: { gift: 4 }, expect: { result.log: [1, 2, 4, 9], a.mood: glad } }
---
name: and is harmless without the slot that it works with
ruleset:
  use: { guest: ../modules/guest.yaml, base: none }
creatures: { a: {} }
steps:
  - { wait: { for: 1 hour }, expect: { result.refused: false } }
---
name: a private field is apart from a public one of the same name
ruleset:
  use: { base: ../modules/base.yaml }
  fields: { secret: text }
creatures: { a: { secret: hush } }
steps:
  - { go: {}, expect: { a.secret: hush } }
