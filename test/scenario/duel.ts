import { houserule, inFolder } from '../cli/houserule.ts';

/** A small game of its own, so that these tests do not change whenever a shipped one does. */
export const DUEL = {
  'wounds.yaml': `module: simple
slot: wounds
title: Wounds
about: Blows wear down vigor.
tags: { types: [fire, steel], groups: { hot: [fire] } }
words: { steel: cold steel }
options:
  soak: { type: int, default: 2, ruling: true, about: What armor stops. }
  rally_after: { type: duration, default: 1 hour, about: How long the fallen stay down. }
  grim: { type: bool, default: false, about: Whether falling is final. }
fields:
  most: { type: int, default: 10 }
  vigor: { type: int, default_from: target.most, min: 0, display: { as: bar, of: most } }
  stance: { one_of: [up, down], default: up, display: { as: badge } }
  armored: { type: bool, default: false }
  rival: optional creature
  marks: { type: map of type_tag to int, default: {} }
  blows: { type: int, default: 0, private: true }
derived:
  pace: { type: int, from: 6, phases: [slow] }
events:
  strike:
    says: "{target} is struck for {event.amount}"
    takes: { amount: dice, kind: { type: type_tag, default: steel }, by: optional creature }
    gives: { harm: int }
    phases: [check, roll, armor, wound, fall]
  fell: { internal: true }
  rally: { says: "{target} rallies", internal: true }
  dodge: { gives: { away: bool } }
tables:
  omen: { title: Omens, roll: d4, type: text, rows: { 1: a crow, 2-4: nothing } }
rules: |
  rule standing "The fallen are left alone."
    on strike.check
    when target.stance == down
    refuse "{target} is already down"
  end

  rule tally "Blows are counted."
    on fell
    target.blows += 1
  end

  rule roll_harm "Harm is rolled."
    on strike.roll
    event.harm = roll event.amount
  end

  rule armor "Armor stops {option.soak}."
    cite "page 4"
    ruling "It stops fire too."
    on strike.armor
    when target.armored
    event.harm = max(0, event.harm - option.soak)
  end

  rule wound "Harm comes off vigor."
    on strike.wound
    target.vigor = max(0, target.vigor - event.harm)
    target.marks[event.kind] += 1
  end

  rule fall "With no vigor, a creature falls."
    on strike.fall
    when target.vigor == 0
    note "{target} falls"
    target.stance = down
    emit fell()
  end

  rule wait_to_rally "The fallen rally after {option.rally_after}."
    on fell
    when not option.grim
    after option.rally_after emit rally()
  end

  rule final "The fallen lose a point for good."
    on fell
    when option.grim
    target.most -= 1
  end

  rule rally "A creature rallies with 1 vigor."
    on rally
    target.stance = up
    target.vigor = 1
  end

  rule dodge "A dodge gets away on a d6 of 5 or more, in a direction of the dodger's choice."
    on dodge
    event.away = roll d6 >= 5
    if event.away
      let way = ask target "Which way?" from ["left", "right"]
      note "{target} leaps {way}"
    end
  end

  rule crawl "The fallen crawl."
    on pace.slow
    when target.stance == down
    value = 1
  end
examples:
  - name: armor stops two
    creatures:
      ada: { armored: true }
    steps:
      - strike: { amount: 1d6 }
        dice: [5]
        expect: { ada.vigor: 7 }
`,
  'duel.yaml': 'name: duel\ntitle: Duel\nuse: { wounds: ./wounds.yaml }\n',
};

/** Runs a command on `play.yaml`, which holds this scenario under the duel. */
export function play(command: string, scenario: string, ...options: string[]) {
  inFolder({ ...DUEL, 'play.yaml': `ruleset: duel.yaml\n${scenario}` });
  return houserule(command, 'play.yaml', ...options);
}

/** The first line of each diagnostic. */
export function headlines(stderr: string) {
  return stderr.split('\n').filter((line) => /^(\S+ )?(error|warning): /.test(line));
}
