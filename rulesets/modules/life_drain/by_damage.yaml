module: by_damage
slot: life_drain
title: Lowered maximum
about: Some attacks lower the hit point maximum by the damage that they deal.
credits: After the System Reference Document 5.1 by Wizards of the Coast LLC, under CC BY 4.0.
needs: [hit_points]
include: [restoration]

fields:
  drained:
    type: int
    default: 0
    min: 0
    must: target.drained < target.max_hp or target.lifeless
    or_say: "{target.drained} drained leaves nothing of the maximum of {target.max_hp} to live on"
    display: { as: number }
    about: Hit points drained from its maximum.

events:
  damage:
    takes:
      lowers_maximum: { type: bool, default: false, about: Whether it drains life and any save against that failed. }

rules: |
  rule drain "A draining hit lowers the maximum by the damage taken, and a creature with no maximum left dies."
    cite "SRD 5.1, Wight"
    on damage.drain
    when event.lowers_maximum and not target.lifeless
    target.drained += min(event.taken, target.current_max_hp)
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
