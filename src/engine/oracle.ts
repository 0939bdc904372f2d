import { congruential32 } from 'pure-rand/generator/congruential32';

import { equal, isList, plainName } from '../values/data.ts';
import { countDice, diceText, faceRange, totalRange, type Dice, type DiceTerm } from '../values/dice.ts';
import type { Lexicon } from '../values/lexicon.ts';
import { fail, Mistake, quote } from '../values/mistake.ts';
import { readValue } from '../values/read.ts';
import type { Type, Value } from '../values/type.ts';
import type { Signal, Stepwise } from './frame.ts';

/**
 * Whatever the rules cannot work out for themselves. Either method may throw its own error to pause the step.
 * A `Mistake`, which the functions below throw, comes out of the step as an error at the rule that asked.
 */
export interface Oracle {
  /** Never asked for dice with no dice in them. */
  roll(dice: Dice, asker: Asker): Roll;
  choose(question: Question): Value;
  /** Takes over the engine's loops, so that exact odds can merge states. Make one with `sequenced`. */
  readonly sequence?: (loop: Stepwise) => Signal;
}

export interface Asker {
  /** The id of the rule that asks. */
  readonly rule: string;
  readonly who: string;
}

export interface Roll {
  readonly total: number;
  /** Empty when only the total is known. */
  readonly faces: readonly number[];
}

export interface Question extends Asker {
  readonly prompt: string;
  readonly choices: readonly Value[];
  /** Each choice as people read it. */
  readonly shown: readonly string[];
  /** The answer is a list of any of the choices, in their order. */
  readonly many: boolean;
  readonly default: Value;
  /** The type of one choice. */
  readonly type: Type;
}

export type FaceSource = (sides: DiceTerm['sides']) => number;

export interface SeededFaces {
  readonly face: FaceSource;
  /** The seed that carries on from here. */
  nextSeed(): number;
}

/** The generator's whole state is one 32-bit number, so a seed can resume it exactly. */
export function seededFaces(seed: number): SeededFaces {
  const generator = congruential32(seed | 0);
  return {
    face(sides) {
      const [least, most] = faceRange(sides);
      // With 32 bits, no face of the largest die is favored by more than three parts in a million.
      return least + ((scramble(generator.next()) >>> 0) % (most - least + 1));
    },
    nextSeed: () => generator.getState()[0]! >>> 0,
  };
}

/** MurmurHash3's finalizer. Without it, nearby seeds would give related faces. */
function scramble(bits: number): number {
  bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return bits ^ (bits >>> 16);
}

/** Takes a face for each die, from left to right. */
export function rollDice({ terms, constant }: Dice, source: FaceSource): Roll {
  const faces: number[] = [];
  let total = constant;
  for (const { sign, count, sides, keep } of terms) {
    let kept: number[] = [];
    for (let die = 0; die < count; die++) {
      const face = source(sides);
      faces.push(face);
      kept.push(face);
    }
    if (keep) kept = kept.sort((a, b) => (keep.highest ? b - a : a - b)).slice(0, keep.count);
    for (const face of kept) total += sign * face;
  }
  return { total, faces };
}

function isBetween(data: unknown, [least, most]: readonly [number, number]): data is number {
  return Number.isInteger(data) && (data as number) >= least && (data as number) <= most;
}

/** Fails unless the die has that face. */
export function readFace(face: unknown, sides: DiceTerm['sides']): number {
  return isBetween(face, faceRange(sides))
    ? face
    : fail('bad_answer', `a d${sides} has no face ${quote(face)}`);
}

/** Reads a list of faces, or a number: the total, with any modifier. */
export function readRoll(answer: unknown, dice: Dice): Roll {
  const count = countDice(dice);
  const range = totalRange(dice);
  let next = 0;
  if (isList(answer) && answer.length === count)
    return rollDice(dice, (sides) => readFace(answer[next++], sides));
  if (!isBetween(answer, range)) {
    fail(
      'bad_answer',
      `the answer to \`${diceText(dice)}\` is a face for each die, or a total from ${range.join(' to ')}`,
    );
  }
  return { total: answer, faces: count === 1 ? [dice.terms[0]!.sign * (answer - dice.constant) + 0] : [] };
}

/** Reads a choice as it is held, written or shown. Fails unless it is on offer. */
export function readChoice(answer: unknown, question: Question, lexicon: Lexicon): Value {
  const { choices, shown, many, type, prompt } = question;
  const taken = new Set<number>();
  const nothing = answer === 'none' && !choices.includes(answer);
  for (const item of many ? [nothing ? [] : (answer ?? [])].flat() : [answer]) {
    const value = readValue(item, { name: '', type }, lexicon, []);
    const find = (fits: (at: number) => boolean): number =>
      choices.findIndex((_, at) => !taken.has(at) && fits(at));
    let index = find((at) => equal(choices[at], item) || equal(choices[at], value));
    if (index < 0)
      index = find((at) => typeof item === 'string' && plainName(shown[at]!) === plainName(item));
    if (index < 0) {
      const message = `${quote(item)} is not on offer for "${prompt}"`;
      throw new Mistake({ code: 'bad_answer', message, hint: `choose from ${shown.map(quote).join(', ')}` });
    }
    taken.add(index);
  }
  const chosen = choices.filter((_, at) => taken.has(at));
  return many ? chosen : chosen[0]!;
}
