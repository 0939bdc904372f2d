import type { Dice } from '../../values/dice.ts';
import type { Type, Value } from '../../values/type.ts';
import type { Run } from '../run.ts';

/**
 * Whatever the rules cannot work out for themselves. Either method may throw a `Pause` to stop the step.
 * A `UnplacedError` comes out of the step as an error at the rule that asked.
 */
export interface Oracle {
  /** Never asked for dice with no dice in them. */
  roll(request: RollRequest): Roll;
  /** A short way for dice with no modifiers, where only their total matters. It may give nothing, and `roll` is then asked. */
  total?(dice: Dice): number | undefined;
  /** `run` has the creatures as they stand now. */
  choose(question: Question, run: Run): Value;
}

export interface Asker {
  /** The id of the rule that asks. */
  readonly rule: string;
  readonly who: string;
}

/**
 * What the rule will make of a roll: its total; the pool of dice that it keeps; or a draw. For a draw, each face is
 * a place among the items left, and `alike` has for each item the place of the first that equals it.
 */
export type Wanted = 'total' | 'pool' | { readonly alike: readonly number[] };

/** Who makes a roll, which may be the game master, and what it is for. */
export interface Occasion {
  readonly roller: string;
  readonly purpose: string;
}

/** It has an occasion only if the run keeps them, as a traced one does. */
export interface RollRequest extends Asker, Partial<Occasion> {
  readonly dice: Dice;
  readonly wanted: Wanted;
  /** Once `dice` have been rolled: the rerolls and explosions that are due. */
  readonly wave?: Dice;
  /** Past a roll's first wave: the faces so far. */
  readonly rolled?: readonly number[];
}

export interface Roll {
  readonly total: number;
  /** In the order rolled. Empty when they are not known. */
  readonly faces: readonly number[];
  /** What each die that stays in the roll counts for, in any order, where that may differ from `faces`. */
  readonly kept?: readonly number[];
}

export type Wording = Pick<Question, 'prompt' | 'shown'>;

export interface Question extends Asker {
  /** Under a translation. It is worked out only for a person. */
  readonly translate?: () => Wording;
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
