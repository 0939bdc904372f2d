name: srd-5.2
extends: srd-5.1
include: [falling-point]
gives_way: [falling-point, hp_to_fall]
title: Fifth edition (SRD 5.2)
about: >-
  Damage, dying and rests as the 2024 rules have them. Rests are kinder than in SRD 5.1, and a foe who is knocked
  out keeps a hit point.
license: CC-BY-4.0
credits: >-
  This work includes material from the System Reference Document 5.2 ("SRD 5.2") by Wizards of the Coast LLC,
  available at https://www.dndbeyond.com/srd. The SRD 5.2 is licensed under the Creative Commons Attribution 4.0
  International License, available at https://creativecommons.org/licenses/by/4.0/legalcode. Its mechanics are
  restated here in other words.
gaps:
  - A long rest that is interrupted cannot be resumed here. Play its first part as a short rest.

use:
  knockout: unconscious

set:
  rests.least_per_die: 1
  rests.dice_regained: all
  rests.long_rest_gap: 16 hours

# Here the maximum returns before the rest heals.
remove: [life_drain.wear_off]

stated: [rests.broken, rests.sleep_needed]

cites:
  critical_hits.double_dice: SRD 5.2, Critical Hits
  defenses.immune: SRD 5.2, Immunity
  defenses.resist: SRD 5.2, Resistance and Vulnerability
  defenses.vulnerable: SRD 5.2, Resistance and Vulnerability
  dying.clear: SRD 5.2, Death Saving Throws
  dying.clear_failures: SRD 5.2, Death Saving Throws
  dying.come_round: SRD 5.2, Stabilizing a Character
  dying.death_save: SRD 5.2, Death Saving Throws
  dying.first_aid_dc: SRD 5.2, Stabilizing a Character
  dying.struck: SRD 5.2, Death Saving Throws
  hit_points.gain: SRD 5.2, Healing
  hit_points.lose: SRD 5.2, Hit Points
  hit_points.relapse: SRD 5.2, Stabilizing a Character
  hit_points.senseless: SRD 5.2, Falling Unconscious
  life_drain.sift: SRD 5.2, Vampire
  life_drain.drain: SRD 5.2, Wight, Vampire and Instant Death
  life_drain.restore: SRD 5.2, Greater Restoration
  massive_damage.overflow: SRD 5.2, Instant Death
  monsters.slain: SRD 5.2, Instant Death
  reduction.reduce: SRD 5.2, Order of Application
  rests.broken: SRD 5.2, Short Rest and Long Rest
  rests.dice_left: SRD 5.2, Short Rest
  rests.heal_fully: SRD 5.2, Long Rest
  rests.pass_time: SRD 5.2, Short Rest and Long Rest
  rests.regain_hit_dice: SRD 5.2, Long Rest
  rests.spend_hit_dice: SRD 5.2, Short Rest
  srd-5.1.temp_hp_ends: SRD 5.2, Temporary Hit Points
  temp_hp.absorb: SRD 5.2, Temporary Hit Points
  temp_hp.keep_chosen: SRD 5.2, Temporary Hit Points

rules: |
  rule too_weak "A creature needs {option.hp_needed} hp to start a rest, short or long."
    replaces rests.too_weak
    cite "SRD 5.2, Short Rest and Long Rest"
    on rest.check
    when target.hp_to_fall < option.hp_needed
    refuse "{target} needs {option.hp_needed} hp to start a rest"
  end

  rule too_soon "A long rest cannot start until {option.long_rest_gap} after the end of the last."
    replaces rests.too_soon
    cite "SRD 5.2, Long Rest"
    on rest.check
    when event.kind == long and target.rested_lately
    refuse "{target} finished a long rest less than {option.long_rest_gap} ago"
  end

  rule maximum_returns "A long rest returns a lowered maximum, before it heals."
    with life_drain, rests
    cite "SRD 5.2, Long Rest"
    on rest.benefit before rests
    when event.kind != short and event.counts and target.drained > 0
    target.drained = 0
  end

examples:
  - name: a long rest returns everything, and the next must wait
    creatures:
      mira: { max_hp: 40, hp: 3, drained: 12, level: 6, hit_dice_spent: 6 }
    steps:
      - rest: { kind: long }
        expect: { mira.hp: 40, mira.hit_dice_spent: 0 }
      - wait: { for: 15 hours }
      - rest: { kind: long }
        expect: { result.refused: true }
      - wait: { for: 1 hour }
      - rest: { kind: long }
        expect: { result.refused: false }
  - name: a hit die always heals, but the fallen cannot rest
    creatures:
      mira: { max_hp: 9, hp: 2, abilities: { con: 6 } }
      tam: { max_hp: 9, hp: 0, life: stable }
    steps:
      - rest: { target: mira, kind: short, spend: 1 }
        dice: [1]
        expect: { mira.hp: 3 }
      - rest: { target: tam, kind: short }
        expect: { result.refused: true }
