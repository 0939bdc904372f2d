import { isData } from '../../values/data.ts';
import { countDice, type Dice, diceText } from '../../values/dice.ts';
import type { Lexicon } from '../../values/lexicon.ts';
import { type UnplacedDiagnostic, UnplacedError, within } from '../../values/fail.ts';
import type { Value } from '../../values/type.ts';
import type { Run } from '../run.ts';
import type { Oracle, Question, Roll, RollRequest } from './oracle.ts';
import { readChoice, readFace, readRoll } from './read.ts';
import { isPlain, NO_FACES, plainRoll, Rolling } from './roll.ts';

/** Faces or choices that were settled beforehand, as they were written. */
export interface Supply {
  readonly values: readonly unknown[];
}

/** Stands among supplied faces for a whole roll, of which only the total is known. */
export interface Total {
  readonly total: number;
}

/** How much of a supply has been used. */
export interface Cursor<S extends Supply = Supply> {
  readonly supply: S;
  readonly used: number;
  /** The one that this hides, which carries on afterwards. */
  readonly outer?: Cursor<S>;
}

/** It never changes, so exact odds can keep it as part of a state. */
export interface Supplied<S extends Supply = Supply> {
  readonly faces?: Cursor<S>;
  readonly choices?: Cursor<S>;
}

export const NOTHING_SUPPLIED: Supplied<never> = {};

/** Answers whatever was not supplied: from a seed, a host's dice, a policy or chance, or by pausing. */
export interface Fallback<S extends Supply = Supply> {
  /**
   * May give all the faces that are due, or the roll's total, when too few supplied faces are left. That keeps
   * those for a later roll.
   */
  answer?(request: RollRequest): readonly number[] | number | undefined;
  /** Finishes a roll whose first faces, if it has any yet, are known. */
  roll(request: RollRequest, first: readonly number[]): Roll;
  /** Rolls dice with no modifiers, if it has no use for their faces. */
  total?(dice: Dice): number;
  choose(question: Question, run: Run): Value;
  /** The error for a bad supplied value, to show it where it was written and not at the rule that asked. */
  blame?(diagnostic: UnplacedDiagnostic, at: Cursor<S>): Error;
}

type RollFallback = Pick<Fallback, 'answer' | 'roll'>;

export function remaining(cursor: Cursor | undefined): number {
  return cursor ? cursor.supply.values.length - cursor.used : 0;
}

/** The one source of dice and answers: what was supplied while it lasts, and then the fallback. */
export class Answerer<S extends Supply = Supply> implements Oracle {
  supplied: Supplied<S>;
  /** Set either to a list to have each face, or each choice, added to it. */
  facesRolled: (number | Total)[] | undefined;
  choicesMade: Value[] | undefined;
  readonly #fallback: Fallback<S>;
  readonly #lexicon: Lexicon;

  constructor(fallback: Fallback<S>, lexicon: Lexicon, supplied: Supplied<S> = NOTHING_SUPPLIED) {
    this.supplied = supplied;
    this.#fallback = fallback;
    this.#lexicon = lexicon;
  }

  /** A `fallback` stands in for the usual one, for this roll. */
  roll(request: RollRequest, fallback: RollFallback = this.#fallback): Roll {
    const roll = this.#roll(request, fallback);
    if (this.facesRolled) for (const face of roll.faces) this.facesRolled.push(face);
    return roll;
  }

  total(dice: Dice): number | undefined {
    return this.facesRolled || remaining(this.supplied.faces) > 0 ? undefined : this.#fallback.total?.(dice);
  }

  choose(question: Question, run: Run): Value {
    const choice =
      remaining(this.supplied.choices) > 0
        ? this.#takeChoice(question, run)
        : this.#fallback.choose(question, run);
    this.choicesMade?.push(choice);
    return choice;
  }

  #roll(request: RollRequest, fallback: RollFallback): Roll {
    const { dice } = request;
    const opening = this.#given(request, fallback);
    if (opening === undefined) return fallback.roll(request, this.#takeFaces(request));
    if (typeof opening === 'number') return { total: opening, faces: NO_FACES };
    if (isPlain(dice)) return plainRoll(dice, opening);
    const rolling = new Rolling(dice, opening);
    while (rolling.wave) {
      within(this.#lexicon.limits, 'list_length', rolling.faces.length - opening.length, 'this roll');
      const next = { ...request, wave: rolling.wave, rolled: rolling.faces };
      const faces = this.#given(next, fallback);
      if (typeof faces !== 'object') return fallback.roll(next, [...rolling.faces, ...this.#takeFaces(next)]);
      rolling.add(faces);
    }
    return rolling.result();
  }

  #given(request: RollRequest, fallback: RollFallback): readonly number[] | number | undefined {
    const left = remaining(this.supplied.faces);
    if (left > 0 && isData(this.supplied.faces!.supply.values[this.supplied.faces!.used]))
      return this.#takeTotal(request);
    const suffices = left > 0 && left >= countDice(request.wave ?? request.dice);
    return suffices ? this.#takeFaces(request) : fallback.answer?.(request);
  }

  #takeTotal(request: RollRequest): readonly number[] | number {
    const { faces: cursor, choices } = this.supplied;
    const { supply, used, outer } = cursor!;
    this.supplied = { faces: { supply, used: used + 1, outer }, choices };
    try {
      const read = readRoll((supply.values[used] as Total).total, request);
      if (typeof read === 'number') this.facesRolled?.push({ total: read });
      return read;
    } catch (error) {
      throw this.#blamed(error, cursor!);
    }
  }

  /** One for each die that is due, or as many as are left. */
  #takeFaces({ rule, dice, wave = dice }: RollRequest): readonly number[] {
    const { faces: cursor, choices } = this.supplied;
    const left = remaining(cursor);
    if (left === 0) return NO_FACES;
    const { supply, used, outer } = cursor!;
    const faces: number[] = [];
    try {
      for (const { count, sides } of wave.terms) {
        for (let die = 0; die < count && faces.length < left; die++)
          faces.push(readFace(supply.values[used + faces.length], sides));
      }
    } catch (error) {
      const hint = `\`${rule}\` rolls \`${diceText(dice)}\` here`;
      throw this.#blamed(error, { supply, used: used + faces.length }, hint);
    }
    this.supplied = { faces: { supply, used: used + faces.length, outer }, choices };
    return faces;
  }

  #takeChoice(question: Question, run: Run): Value {
    const { faces, choices: cursor } = this.supplied;
    const { supply, used, outer } = cursor!;
    this.supplied = { faces, choices: { supply, used: used + 1, outer } };
    try {
      return readChoice(supply.values[used], question, run);
    } catch (error) {
      throw this.#blamed(error, cursor!);
    }
  }

  #blamed(error: unknown, at: Cursor<S>, hint?: string): unknown {
    if (!(error instanceof UnplacedError)) return error;
    return this.#fallback.blame?.({ hint, ...error.diagnostic }, at) ?? error;
  }
}
