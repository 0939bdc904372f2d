module: base
slot: base
options:
  n: { type: int, default: 1 }
fields:
  mood: { one_of: [calm], default: calm }
  secret: { type: int, default: 0, private: true }
tables:
  ending: { type: int, rows: { 1: 9 } }
events:
  go: { gives: { log: list of int }, phases: [first, last] }
rules: |
  rule open on go.first
    event.log += option.n
  end
  rule shut on go.first
    event.log += option.n + 1
    target.secret += 1
  end
  rule finish on go.last
    event.log += table.ending[1]
  end
