import type { Span } from '../../grammar/source.ts';
import {
  type Asker,
  type Oracle,
  type Question,
  readChoice,
  readFace,
  type Roll,
  rollDice,
} from '../engine/oracle.ts';
import { toDiagnostic } from '../load/problems.ts';
import { HouseruleError } from '../program/diagnostic.ts';
import type { Policy } from '../scenario/scenario.ts';
import { type Dice, type DiceTerm, diceText } from '../values/dice.ts';
import type { Lexicon } from '../values/lexicon.ts';
import { Mistake } from '../values/mistake.ts';
import type { Value } from '../values/type.ts';
import { type Given, NOTHING_GIVEN } from './given.ts';
import { byRank, keyOf, rankOf } from './order.ts';

const NO_FACES: readonly number[] = [];

/**
 * Plays for the absent players. It takes faces and answers from the step's own lists while they last, makes other
 * choices by the policy or their default, and leaves the rest of the dice to chance.
 */
export class StandIn implements Oracle {
  given: Given = NOTHING_GIVEN;
  readonly #policy: Policy;
  readonly #lexicon: Lexicon;
  readonly #chance: (dice: Dice) => number;

  /** `chance` gives the total of a roll. */
  constructor(policy: Policy, lexicon: Lexicon, chance: (dice: Dice) => number) {
    this.#policy = policy;
    this.#lexicon = lexicon;
    this.#chance = chance;
  }

  roll(dice: Dice, asker: Asker): Roll {
    if (this.#facesLeft() === 0) return { total: this.#chance(dice), faces: NO_FACES };
    const hint = `\`${asker.rule}\` rolls \`${diceText(dice)}\` here`;
    const total = dice.terms.reduce((sum, term) => sum + this.#rollTerm(term, hint), dice.constant);
    return { total, faces: NO_FACES };
  }

  choose(question: Question): Value {
    const { answers } = this.given;
    const written = answers?.items[answers.used];
    if (written) this.given = { ...this.given, answers: { ...answers, used: answers.used + 1 } };
    const rule = written ?? this.#policy.get(question.rule);
    if (!rule) return question.default;
    const picked = written ? undefined : this.#byHabit(rule.value, question);
    return picked === undefined
      ? readAt(rule.span, () => readChoice(rule.value, question, this.#lexicon))
      : picked;
  }

  #facesLeft(): number {
    const { dice } = this.given;
    return dice ? dice.items.length - dice.used : 0;
  }

  #rollTerm(term: DiceTerm, hint: string): number {
    const fixed = Math.min(term.count, this.#facesLeft());
    // Which dice are kept depends on every face, so a term that keeps some cannot be cut in two.
    const oneByOne = term.keep && fixed > 0 ? term.count : fixed;
    const { total } = rollDice(alone({ ...term, count: oneByOne }), (sides) => this.#face(sides, hint));
    return oneByOne === term.count
      ? total
      : total + this.#chance(alone({ ...term, count: term.count - fixed }));
  }

  #face(sides: DiceTerm['sides'], hint: string): number {
    const { dice } = this.given;
    const written = dice?.items[dice.used];
    if (!written) return this.#rollOne(sides);
    this.given = { ...this.given, dice: { ...dice, used: dice.used + 1 } };
    return readAt(written.span, () => readFace(written.value, sides), hint);
  }

  #rollOne(sides: DiceTerm['sides']): number {
    return this.#chance(alone({ sign: 1, count: 1, sides }));
  }

  /** Nothing, unless `habit` is one of the words that a policy knows. */
  #byHabit(habit: unknown, { choices, many, type, default: usual }: Question): Value | undefined {
    const only = (choice: Value): Value => (many ? [choice] : choice);
    const rising = (): Value[] =>
      choices
        .map((value) => ({ value, key: keyOf(value), rank: rankOf(value, type, this.#lexicon) }))
        .sort(byRank)
        .map(({ value }) => value);
    switch (habit) {
      case 'default':
        return usual;
      case 'first':
        return only(choices[0]!);
      case 'last':
        return only(choices.at(-1)!);
      case 'lowest':
        return only(rising()[0]!);
      case 'highest':
        return only(rising().at(-1)!);
      case 'all':
        return many ? choices : undefined;
      case 'random':
        return many
          ? choices.filter(() => this.#rollOne(2) === 1)
          : choices[this.#rollOne(choices.length) - 1];
      default:
        return undefined;
    }
  }
}

function alone(term: DiceTerm): Dice {
  return { terms: [term], constant: 0 };
}

/** A bad face or answer is shown where it was written, not at the rule that asked. */
function readAt<T>(span: Span, read: () => T, fallbackHint?: string): T {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof Mistake)) throw error;
    const { code, message, hint = fallbackHint } = error.complaint;
    throw new HouseruleError([toDiagnostic({ severity: 'error', code, message, hint, span })]);
  }
}
