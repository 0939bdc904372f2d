/** What `houserule init` writes. Each value arrives as YAML, already quoted if it must be. */
export interface Blanks {
  readonly name: string;
  readonly title: string;
  readonly base: string;
  /** The least that the base's creatures need, as a flow map. */
  readonly creature: string;
}

/** The first whose example passes under the base is the one to write. */
export const HOUSE_RULES: readonly ((blanks: Blanks) => string)[] = [
  (blanks) => `${headOf(blanks)}
options:
  most_scars: { type: int, default: 3, min: 1, about: The scar that kills. }

fields:
  scars: { type: int, default: 0, min: 0, display: { as: number }, about: One for each fall. }

rules: |
  rule scarred "Each fall leaves a scar, and scar {option.most_scars} is the last."
    on dropped
    target.scars += 1
    if target.scars >= option.most_scars
      emit die(cause: "one scar too many")
    end
  end

# \`houserule test\` plays these, and \`houserule handout\` prints them.
examples:
  - name: a fall leaves a scar
    creatures:
      mira: { max_hp: 20, hp: 4 }
    steps:
      - damage: { amount: 1d6+2 slashing }
        dice: [3]
        expect: { mira.life: dying, mira.scars: 1 }
`,
  (blanks) => `${headOf(blanks)}
fields:
  favors: { type: int, default: 1, min: 0, display: { as: number }, about: Favors left to call in. }

events:
  call_favor:
    about: Someone owes the character, and pays up.
    says: "{target} calls in a favor"

rules: |
  rule spend_favor "A favor can be called in only once."
    on call_favor
    if target.favors == 0
      refuse "nobody owes {target} a favor"
    end
    target.favors -= 1
  end

# \`houserule test\` plays these, and \`houserule handout\` prints them.
examples:
  - name: one favor, and no more
    creatures:
      mira: ${blanks.creature}
    steps:
      - call_favor: {}
        expect: { mira.favors: 0 }
      - call_favor: {}
        expect: { result.refused: true }
`,
];

function headOf({ name, title, base }: Blanks): string {
  return `name: ${name}
title: ${title}
extends: ${base}

# \`houserule show\` lists the slots, options and rules that you can change:
# use: { SLOT: MODULE }
# set: { SLOT.OPTION: VALUE }
# remove: [SLOT.RULE]
`;
}

export function newSystem({ name, title }: Pick<Blanks, 'name' | 'title'>): string {
  return `name: ${name}
title: ${title}
about: A game of holding your nerve.

options:
  nerve: { type: int, default: 4, min: 1, about: The nerve that everyone starts with. }

# What a creature is.
fields:
  nerve: { type: int, default_from: option.nerve, min: 0, display: { as: boxes, of: option.nerve } }
  mood: { one_of: [calm, shaken, broken], default: calm, display: { as: badge } }

# What can happen to it. Rules run phase by phase.
events:
  fright:
    says: "{target} faces horror {event.horror}"
    takes:
      horror: { type: int, min: 1 }
    gives:
      loss: int
    phases: [resist, suffer]

rules: |
  rule resist "Roll a d6 against a fright: above your nerve, you lose the whole horror, and otherwise half."
    on fright.resist
    event.loss = if roll d6 > target.nerve then event.horror else floor(event.horror / 2)
  end

  rule suffer "Lost nerve leaves you shaken, and the last of it leaves you broken."
    on fright.suffer
    when event.loss > 0
    target.nerve = max(0, target.nerve - event.loss)
    target.mood = if target.nerve == 0 then broken else shaken
  end

# \`houserule test\` plays these, and \`houserule handout\` prints them.
examples:
  - name: shaken, then broken
    creatures:
      ada: {}
    steps:
      - fright: { horror: 3 }
        dice: [2]
        expect: { ada.nerve: 3, ada.mood: shaken }
      - fright: { horror: 3 }
        dice: [6]
        expect: { ada.mood: broken }
`;
}
