module: guest
slot: guest
fields:
  mood: { adds: [glad] }
events:
  go:
    takes: { gift: { type: int, default: 5 } }
    phases: [{ middle: { after: first } }]
rules: |
  rule visit with base on go.middle
    event.log += event.gift
    target.mood = glad
  end
