module: boxes
slot: stress
title: Stress
about: Each track has a row of boxes worth 1, 2 and so on. They soak up hits, and clear when the conflict ends.
credits: After Fate Core System by Evil Hat Productions, LLC, under CC BY 3.0.
needs: [conflict]

options:
  boxes: { type: int, default: 2, min: 0, about: The boxes that every character has on each track. }
  extra_box_skills:
    type: list of int
    default: [1, 3]
    about: The ratings in Physique or Will that each add a box to that skill's track.

fields:
  stress:
    type: map of track to list of int
    min: 1
    default: { physical: [], mental: [] }
    must: all(all(box <= target.stress_boxes[each] for box in target.stress[each]) for each in track)
    or_say: "a box is ticked that the track does not have: the boxes go up to {target.stress_boxes}"
    display: { as: boxes, of: stress_boxes }
    about: The boxes that are ticked on each track.

derived:
  stress_boxes:
    type: map of track to int
    from: map(option.boxes for each in track)
    phases: [add]
    about: How many boxes each track has.

rules: |
  function cheapest_cover(shifts: int, covers: list of int) gives optional int
    return min(cover for cover in covers if cover >= shifts)
  end

  rule hardy "Each track has {option.boxes} boxes. Physique adds a physical box, and Will a mental one, at each of these ratings: {option.extra_box_skills}."
    cite "Fate Core, Physique and Will"
    on stress_boxes.add
    for each in track
      value[each] += count(rating for rating in option.extra_box_skills if bearing_skill(each) >= rating)
    end
  end

  # A box is offered only if consequences can cover the rest, so no answer leads to a dead end.
  rule tick "The player may tick one free box on the hit's track, which absorbs its worth in shifts."
    cite "Fate Core, Stress"
    ruling "With no answer, it is the smallest box that leaves the least for consequences."
    on hit.stress
    let free = [box for box in 1 to target.stress_boxes[event.track] if box not in target.stress[event.track]]
    let choices = [box for box in [0] + free if cheapest_cover(event.left - box, event.covers) != none]
    let thrifty = min(box for box in choices by [cheapest_cover(event.left - box, event.covers) otherwise 0, box])
    if thrifty != none
      let box = ask target "Which {event.track} box, or 0 for none?" from choices default thrifty
      if box > 0
        target.stress[event.track] = [ticked for ticked in target.stress[event.track] + [box] by ticked]
        event.left = max(0, event.left - box)
      end
    end
  end

  rule clear "All stress clears when the conflict ends."
    cite "Fate Core, Stress"
    on conflict_end.clear
    for each in track
      target.stress[each] = []
    end
  end

examples:
  - name: one box a hit, and a larger one serves when the right one is ticked
    creatures:
      guard: { physique: 1 }
    steps:
      - repeat: [{ hit: { shifts: 2 } }]
        times: 2
        expect: { guard.stress.physical: [2, 3], guard.taken_out: false }
      - conflict_end: {}
        expect: { guard.stress.physical: [] }
