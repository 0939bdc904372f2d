module: by_damage
slot: life_drain
title: Lowered maximum
about: Some attacks lower the hit point maximum by the damage that they deal.
credits: After the System Reference Document 5.1 by Wizards of the Coast LLC, under CC BY 4.0.
needs: [hit_points]
include: [restoration]
gives_way: [damage.drains, damage.draining, damage.sift, rested.mend]

fields:
  drained:
    type: int
    default: 0
    min: 0
    must: target.drained < target.max_hp or target.current_max_hp > 0 or target.lifeless
    or_say: "{target.drained} drained leaves nothing of the maximum of {target.max_hp} to live on"
    display: { as: number }
    about: Hit points drained from its maximum.

events:
  damage:
    takes:
      lowers_maximum: { type: bool, default: false, about: Whether it drains life and any save against that failed. }
      drains: { type: optional filter, about: "The only parts that lower the maximum, such as necrotic. It implies lowers_maximum." }
    gives:
      draining: { type: optional int, hidden: true, about: What those parts dealt. }
    phases: { sift: { before: drain } }
  rested:
    phases: { mend: { before: recover } }

rules: |
  rule sift "A hit may drain with only some of its parts."
    cite "SRD 5.1, Vampire"
    on damage.sift
    when event.drains != none
    event.draining = sum(part.value for part in event.parts if part matches event.drains)
  end

  rule drain "A draining hit lowers the maximum by the damage taken from its draining parts, and a creature with no maximum left dies."
    cite "SRD 5.1, Wight and Vampire"
    on damage.drain
    when (event.lowers_maximum or event.drains != none) and not target.lifeless
    target.drained += min(event.draining otherwise event.taken, event.taken, target.current_max_hp)
    target.hp = min(target.hp, target.current_max_hp)
    if target.current_max_hp == 0
      emit die(cause: "life drain")
    end
  end

  rule lower_maximum "What is drained stays off the maximum."
    on current_max_hp.lower
    when target.drained > 0
    value = max(0, value - target.drained)
  end

  rule wear_off "A lowered maximum returns with a long rest."
    cite "SRD 5.1, Wight and Vampire"
    ruling "It returns as the rest ends, after any hit dice are spent."
    on rested.mend
    when event.kind != short and target.drained > 0
    target.drained = 0
  end

  rule restore "Restoration or resurrection returns all of the maximum."
    cite "SRD 5.1, Greater Restoration"
    ruling "Nobody is brought back to life with a lowered maximum."
    on restore.mend, resurrect.raise before hit_points
    when target.drained > 0
    target.drained = 0
  end

examples:
  - name: healing stops at the lowered maximum until it is restored
    creatures:
      mira: { max_hp: 20 }
    steps:
      - damage: { amount: 6 necrotic, lowers_maximum: true }
      - heal: { amount: 10 }
        expect: { mira.hp: 14, mira.current_max_hp: 14 }
      - restore: {}
        expect: { mira.current_max_hp: 20 }
  - name: only the necrotic part of a vampire's bite drains, and a night's sleep undoes it
    use: { rests: hit_dice }
    creatures:
      mira: { max_hp: 30 }
    steps:
      - damage: { amount: 7 piercing + 10 necrotic, drains: necrotic }
        expect: { mira.hp: 13, mira.current_max_hp: 20 }
      - rest: { kind: long }
        expect: { mira.hp: 30 }
