module: clock
slot: clock
units:
  round: { length: 6 seconds, every: turn }
  scene: { every: curtain }
fields:
  log: { type: list of int, default: [] }
events:
  turn: {}
  curtain: {}
  ring: { takes: { n: int, again: { type: bool, default: false } } }
  arm: { takes: { n: int, in: duration, again: { type: bool, default: false } } }
  disarm: { takes: { n: optional int } }
  silence: {}
rules: |
  rule arm on arm
    after event.in emit ring(n: event.n, again: event.again)
  end
  rule ring on ring
    target.log += event.n
    if event.n < 0
      refuse "Cracked."
    else if event.again
      after 1 hour emit ring(n: event.n + 1, again: true)
    end
  end
  rule disarm on disarm
    if event.n == none
      cancel ring
    else
      cancel ring(n: event.n)
    end
  end
  rule silence on silence
    cancel all
  end
