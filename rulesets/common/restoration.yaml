common: restoration
title: Restoration
about: Magic that undoes lasting harm, such as ability damage and life drain.
needs: [hit_points]

events:
  restore:
    about: Casts restoration, or a miracle or a wish to the same end.
    says: "{target} is restored"
    takes:
      spell: { type: spell_power, default: ordinary, about: The magic that is used. }
    phases: [living, mend, rouse]

rules: |
  rule living_only "Restoration does nothing for the dead."
    on restore.living
    when target.lifeless
    turn_away_the_dead()
  end

examples:
  - name: the dead cannot be restored
    creatures:
      mira: { max_hp: 9, life: dead }
    steps:
      - restore: {}
        expect: { result.refused: true }
