import { countDice, type Dice, type DiceTerm } from '../../values/dice.ts';
import { Handful, type Watcher } from './handful.ts';
import type { Roll } from './oracle.ts';

/** With `rerolling`, the die is being rerolled until a face goes, and the source may skip to one that stands. */
export type FaceSource = (sides: DiceTerm['sides'], rerolling?: DiceTerm['modifiers']) => number;

export const NO_FACES: readonly number[] = [];

/** Takes a face for each die, and then for each wave: from `first` while it lasts, and then from `source`. */
export function rollDice(dice: Dice, source: FaceSource, first = NO_FACES, watcher?: Watcher): Roll {
  const faces = facesFor(dice, source, first, 0);
  if (isPlain(dice)) return plainRoll(dice, faces);
  const rolling = new Rolling(dice, faces, watcher);
  while (rolling.wave) rolling.add(facesFor(rolling.wave, source, first, rolling.faces.length));
  return rolling.result();
}

/** One wave, after so many faces have been `rolled`. */
function facesFor(dice: Dice, source: FaceSource, first: readonly number[], rolled: number): number[] {
  const faces = Array<number>(countDice(dice));
  let next = rolled;
  for (const { count, sides, modifiers } of dice.terms) {
    for (let die = 0; die < count; die++, next++)
      faces[next - rolled] =
        next < first.length ? first[next]! : source(sides, rolled > 0 ? modifiers : undefined);
  }
  return faces;
}

export function isPlain({ terms }: Dice): boolean {
  for (const term of terms) if (term.modifiers) return false;
  return true;
}

export function plainRoll({ terms, constant }: Dice, faces: readonly number[]): Roll {
  let total = constant;
  let next = 0;
  for (const { sign, count } of terms) for (let die = 0; die < count; die++) total += sign * faces[next++]!;
  return { total, faces };
}

/** What `rollDice` would come to, for dice with no modifiers. */
export function rollTotal({ terms, constant }: Dice, source: FaceSource): number {
  let total = constant;
  for (let at = 0; at < terms.length; at++) {
    const { sign, count, sides } = terms[at]!;
    for (let die = 0; die < count; die++) total += sign * source(sides);
  }
  return total;
}

/** A roll as it goes at a table: all its dice, and then wave after wave of rerolls and explosions. */
export class Rolling {
  /** In the order rolled. */
  readonly faces: number[];
  /** The dice to roll next, if there are any. */
  wave: Dice | undefined;
  readonly #dice: Dice;
  readonly #handfuls: readonly Handful[];

  constructor(dice: Dice, faces: readonly number[], watcher?: Watcher) {
    let next = 0;
    this.faces = [...faces];
    this.#dice = dice;
    this.#handfuls = dice.terms.map(
      (term) => new Handful(term, faces.slice(next, (next += term.count)), watcher),
    );
    this.#findWave();
  }

  /** Takes a face for each die of the `wave`. */
  add(faces: readonly number[]): void {
    let next = 0;
    for (const face of faces) this.faces.push(face);
    for (const handful of this.#handfuls)
      if (handful.due) handful.add(faces.slice(next, (next += handful.due.count)));
    this.#findWave();
  }

  result(): Roll {
    let total = this.#dice.constant;
    const kept: number[] = [];
    for (const handful of this.#handfuls) {
      total += handful.total();
      for (const value of handful.values) kept.push(value);
    }
    return { total, faces: this.faces, kept };
  }

  #findWave(): void {
    const terms: DiceTerm[] = [];
    for (const { due } of this.#handfuls) if (due) terms.push(due);
    this.wave = terms.length > 0 ? { terms, constant: 0 } : undefined;
  }
}

/** The face of a roll's only die that makes this total, were nothing to modify it. */
export function soleFace(dice: Dice, total: number): number | undefined {
  return countDice(dice) === 1 ? dice.terms[0]!.sign * (total - dice.constant) + 0 : undefined;
}
