import { isSelection, parseModifiers } from '../values/dice-modifiers.ts';
import { readModifiers } from '../values/dice-mistakes.ts';
import { totalRange } from '../values/dice-range.ts';
import {
  diceText,
  faceRange,
  faultIn,
  holdDice,
  multiplyDice,
  simplified,
  termText,
  type Dice,
  type DiceTerm,
  type HeldDice,
} from '../values/dice.ts';
import { fail, quote } from '../values/fail.ts';
import type { Lexicon } from '../values/lexicon.ts';
import { chargeFor, whole } from './charges.ts';
import type { Run } from './run.ts';

/** What it costs to read a modifier, or to follow it to the ends of its range. */
const MODIFIER_STEPS = 20;
const TERM_STEPS = 2;

/** The operations that make dice, look inside them and change them. */
export const DICE_OPERATIONS = {
  add_dice: (run: Run, a: HeldDice, b: HeldDice) => addDice(run, a, b, 1),
  subtract_dice: (run: Run, a: HeldDice, b: HeldDice) => addDice(run, a, b, -1),
  dice(run: Run, count: number, sides: number) {
    if (count !== 1 || sides < 1) return makeDice(run, [{ sign: 1, count, sides }], 0);
    run.spend(TERM_STEPS);
    return run.game.lexicon.die(sides);
  },
  multiply_dice(run: Run, dice: HeldDice, times: number) {
    const { terms, constant } = multiplyDice(run.game.lexicon.dice(dice), times, run.limits);
    return makeDice(run, terms, constant);
  },
  modify_dice(run: Run, dice: HeldDice, modifiers: string) {
    const { lexicon } = run.game;
    const { terms, constant } = lexicon.dice(dice);
    run.spend(MODIFIER_STEPS * (1 + terms.length) * (1 + (modifiers.length >> 2)));
    const added = readModifiers(modifiers);
    return makeDice(
      run,
      terms.map((term) => modified(term, added, lexicon)),
      constant,
    );
  },
  each_die(run: Run, dice: HeldDice) {
    return run.game.lexicon.dice(dice).terms.flatMap((term) => {
      run.spend(term.count);
      const isWhole = term.modifiers?.some(isSelection);
      const text = diceText({ terms: [isWhole ? term : { ...term, count: 1 }], constant: 0 });
      return Array<string>(isWhole ? 1 : term.count).fill(text);
    });
  },
  dice_bonus: (run: Run, dice: HeldDice) => run.game.lexicon.dice(chargeFor(run, dice)).constant,
  lowest: (run: Run, dice: HeldDice) => endOfRange(run, dice, 0),
  highest: (run: Run, dice: HeldDice) => endOfRange(run, dice, 1),
};

/** A rule may not know how many dice it has, so to keep more than there are is to keep them all. */
function modified(term: DiceTerm, text: string, { explosions }: Lexicon): DiceTerm {
  const modifiers = [...(term.modifiers ?? [])];
  for (const modifier of parseModifiers(text, faceRange(term.sides)[1], explosions)) {
    const keepsAll =
      modifier.kind === 'keep' &&
      modifier.count >= term.count &&
      !modifiers.some(({ kind }) => kind === 'explode');
    if (!keepsAll) modifiers.push(modifier);
  }
  const result = modifiers.length > 0 ? simplified({ ...term, modifiers }) : term;
  const fault = faultIn(result);
  return fault ? fail('bad_dice', `${quote(termText(result))} ${fault}`) : result;
}

function endOfRange(run: Run, held: HeldDice, end: 0 | 1): number {
  const dice = run.game.lexicon.dice(chargeFor(run, held));
  run.spend(MODIFIER_STEPS * repeatsIn(dice));
  return whole(run, totalRange(dice)[end]);
}

/** Each explosion that may come makes the range more work. */
function repeatsIn({ terms }: Dice): number {
  let repeats = 0;
  for (const { modifiers = [] } of terms) {
    for (const modifier of modifiers)
      if ('times' in modifier) repeats += modifier.kind === 'reroll' ? 1 : modifier.times;
  }
  return repeats;
}

function makeDice(run: Run, terms: readonly DiceTerm[], constant: number): HeldDice {
  run.spend(TERM_STEPS * terms.length);
  for (const { count, sides } of terms) {
    if (count < 0 || (sides as number) < 1) fail('bad_dice', `there is no roll \`${count}d${sides}\``);
  }
  return holdDice({ terms, constant }, run.limits);
}

function addDice(run: Run, a: HeldDice, b: HeldDice, sign: 1 | -1): HeldDice {
  const { lexicon } = run.game;
  const [left, right] = [lexicon.dice(a), lexicon.dice(b)];
  const added = right.terms.map((term) => ({ ...term, sign: (term.sign * sign) as 1 | -1 }));
  return makeDice(run, [...left.terms, ...added], left.constant + sign * right.constant);
}
