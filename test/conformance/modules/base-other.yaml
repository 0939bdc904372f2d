module: base-other
slot: base
options:
  n: { type: int, default: 1 }
events:
  go: { gives: { log: list of int }, phases: [first, last] }
rules: |
  rule open on go.first
    event.log += option.n * 100
  end
