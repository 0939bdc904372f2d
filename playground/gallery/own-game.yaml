# A whole game, from nothing. Its cards, forms and odds all come from this file.
name: nerve
title: Nerve

options:
  breather: { type: duration, default: 10 minutes, about: How long the shaken take to calm down. }

fields:
  nerve: { type: int, default: 6, min: 0, max: 6, display: { as: boxes, of: 6 } }
  mood: { one_of: [calm, shaken, broken], default: calm, display: { as: badge } }

events:
  fright:
    says: '{target} faces horror {event.horror}'
    takes: { horror: dice }
    gives: { loss: int }
    phases: [resist, suffer]
  breathe:
    says: '{target} takes a breath'

rules: |
  rule resist "A d6 at or under nerve halves the horror."
    on fright.resist
    let horror = roll event.horror
    event.loss = if roll d6 <= target.nerve then floor(horror / 2) else horror
  end

  rule suffer "Lost nerve shakes a creature, and the last of it breaks one."
    on fright.suffer
    when event.loss > 0
    target.nerve = max(0, target.nerve - event.loss)
    target.mood = if target.nerve == 0 then broken else shaken
    after option.breather emit breathe()
  end

  rule settle "The shaken calm down."
    on breathe
    if target.mood == broken
      refuse "A broken mind needs more than air."
    end
    target.mood = calm
  end
