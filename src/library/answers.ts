import {
  readChoice,
  readFace,
  readRoll,
  rollDice,
  seededFaces,
  type Asker,
  type Oracle,
  type Question,
  type Roll,
  type SeededFaces,
} from '../engine/oracle.ts';
import { countDice, diceText, type Dice } from '../values/dice.ts';
import type { Lexicon } from '../values/lexicon.ts';
import type { Value } from '../values/type.ts';
import type { Answer, ApplyOptions, Request, RollRequest } from './types.ts';

/** Unwinds a call that needs an answer. Not an `Error`, since it is an ordinary outcome. */
export class Pause {
  readonly request: Request;

  constructor(request: Request) {
    this.request = request;
  }
}

export const NONE: readonly never[] = [];

/** Answers the rules during one `apply`, from whatever the host has supplied. */
export class Answers implements Oracle {
  readonly faces: number[] = [];
  /** With the host's own dice: each answer taken from them or from `answers`. */
  readonly transcript: Answer[] | undefined;
  readonly options: ApplyOptions;
  readonly #lexicon: Lexicon;
  readonly #choicesOnly: boolean;
  #seeded: SeededFaces | undefined;
  #answersUsed = 0;
  #diceUsed = 0;
  #choicesUsed = 0;

  /** With `choicesOnly`, rolls leave `answers` alone. */
  constructor(options: ApplyOptions, lexicon: Lexicon, choicesOnly: boolean) {
    this.options = options;
    this.#lexicon = lexicon;
    this.#choicesOnly = choicesOnly;
    this.transcript = options.roll && [];
  }

  nextSeed(): number | undefined {
    return this.#seeded ? this.#seeded.nextSeed() : this.options.seed;
  }

  answersLeft(): number {
    return (this.options.answers ?? NONE).length - this.#answersUsed;
  }

  /** How many of `answers`, `dice` and `choices` nothing has asked for. */
  leftOver(): number {
    const { dice = NONE, choices = NONE } = this.options;
    return this.answersLeft() + dice.length - this.#diceUsed + choices.length - this.#choicesUsed;
  }

  roll(dice: Dice, asker: Asker): Roll {
    const roll = this.#roll(dice, asker);
    this.faces.push(...roll.faces);
    return roll;
  }

  #roll(dice: Dice, asker: Asker): Roll {
    const { dice: faces = NONE, seed, roll } = this.options;
    if (faces.length - this.#diceUsed < countDice(dice)) {
      const answer =
        this.answersLeft() > 0 && !this.#choicesOnly ? this.#take() : roll?.(rollRequest(dice, asker));
      if (answer !== undefined) {
        this.transcript?.push(answer);
        return readRoll(answer, dice);
      }
      // oxlint-disable-next-line typescript/only-throw-error -- see Pause
      if (seed === undefined) throw new Pause(rollRequest(dice, asker));
    }
    return rollDice(dice, (sides) =>
      this.#diceUsed < faces.length
        ? readFace(faces[this.#diceUsed++], sides)
        : (this.#seeded ??= seededFaces(seed!)).face(sides),
    );
  }

  choose(question: Question): Value {
    const { choices = NONE, defaults } = this.options;
    if (this.#choicesUsed < choices.length)
      return readChoice(choices[this.#choicesUsed++], question, this.#lexicon);
    const { type: _, ...request } = question;
    // oxlint-disable-next-line typescript/only-throw-error -- see Pause
    if (this.answersLeft() === 0 && !defaults) throw new Pause({ kind: 'choice', ...request });
    const answer = this.answersLeft() > 0 ? this.#take() : question.default;
    this.transcript?.push(answer);
    return readChoice(answer, question, this.#lexicon);
  }

  #take(): Answer {
    return this.options.answers![this.#answersUsed++] ?? null;
  }
}

function rollRequest(dice: Dice, { rule, who }: Asker): RollRequest {
  const text = diceText(dice);
  return { kind: 'roll', rule, who, prompt: `Roll ${text}`, dice: text };
}
