format: 1
module: lingering
slot: curses
needs: [hit_points]
include: [./omens.yaml]
options:
  lasts: { type: dice duration, default: 1d4 watches, ruling: true }
fields:
  curses: { type: list of curse, default: [], private: true }
  dread: { type: int, default: 0 }
derived:
  burden: { type: int, from: sum(c.weight for c in target.curses) }
events:
  curse: { gives: { omen: omen } }
  lift: { takes: { omen: omen }, internal: true }
  calm: { internal: true }
tables:
  signs: { roll: d6, type: omen, rows: { 1-3: crow, 4-5: comet, 6+: frost } }
rules: |
  rule afflict "A curse lasts {option.lasts}, and its dread two scenes."
    on curse
    event.omen = roll table.signs
    target.curses += curse(omen: event.omen, weight: ask target "How heavy?" from 1 to 3 default 2)
    target.dread += 1
    after roll option.lasts emit lift(omen: event.omen)
    after 2 scenes emit calm()
  end

  rule lift "A curse hurts as it lifts."
    on lift
    for c in target.curses if c.omen == event.omen
      emit damage(amount: dice(c.weight, 4) necrotic)
    end
    target.curses = [c for c in target.curses if c.omen != event.omen]
  end

  rule calm "Dread passes."
    on calm
    target.dread = 0
  end
