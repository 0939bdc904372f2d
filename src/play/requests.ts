import { countDice, diceText, type Dice, type DiceTerm, type HeldDice } from '../values/dice.ts';
import { atLeastNothing } from '../values/duration.ts';
import type { Tagged } from '../values/filter.ts';
import { fail, quote, within } from '../values/fail.ts';
import { showValue } from '../values/show.ts';
import type { Type, Value } from '../values/type.ts';
import type { Actor } from './actor.ts';
import type { Roll, Wanted, Wording } from './answers/oracle.ts';
import { isPlain } from './answers/roll.ts';
import { chargeFor, whole } from './charges.ts';
import { OPERATIONS, show } from './operations.ts';
import type { Run } from './run.ts';
import { Tracer } from './tracer.ts';

/** What `roll` does with each kind of value. */
export const ROLLS = { dice: rollDice, dice_duration: rollDuration, amounts: rollAmounts, pool: rollPool };

function request(run: Run, target: Actor, dice: Dice, wanted: Wanted): Roll {
  const count = countDice(dice);
  run.spend(count);
  const asked = { rule: run.rule?.id ?? '', who: target.name, dice, wanted };
  const roll = run.oracle.roll(run.occasions ? { ...asked, ...run.occasions.current(target.name) } : asked);
  if (roll.faces.length > count) run.spend(2 * (roll.faces.length - count));
  return roll;
}

function rollDice(run: Run, target: Actor, held: HeldDice): number {
  if (typeof held === 'number') return held;
  const dice = run.game.lexicon.dice(held);
  const bare = !run.tracer && isPlain(dice) ? run.oracle.total?.(dice) : undefined;
  if (bare !== undefined) {
    run.spend(countDice(dice));
    return whole(run, bare);
  }
  const { total, faces } = request(run, target, dice, 'total');
  run.tracer?.add({ kind: 'roll', dice: held, faces, total });
  return whole(run, total);
}

/** What each die counts for, highest first. */
function rollPool(run: Run, target: Actor, held: HeldDice): readonly number[] {
  const dice = run.game.lexicon.dice(held);
  if (dice.constant !== 0 || dice.terms.some(({ sign }) => sign < 0))
    fail(
      'bad_dice',
      `a pool is dice alone, with no number added and nothing taken away, unlike ${quote(held)}`,
    );
  if (typeof held === 'number') return [];
  const { total, faces, kept = faces } = request(run, target, dice, 'pool');
  within(run.limits, 'list_length', kept.length);
  const pool = kept.toSorted((a, b) => b - a);
  run.tracer?.add({ kind: 'roll', dice: held, faces, total, pool });
  return pool;
}

/** Rolls a die for each item, with a side for each that is left. Gives them in the list's order, equal ones together. */
export function draw(run: Run, target: Actor, items: readonly Value[], count: number, type: Type): Value {
  if (count < 0 || count > items.length)
    fail('bad_draw', `${count} cannot be drawn from a list of ${items.length}`);
  if (count === 0) return [];
  within(run.limits, 'dice', count);
  run.spend(items.length * (1 + (count >> 6)));
  const firsts = new Map<string, number>();
  const alike = chargeFor(run, items).map((item, place) => {
    const key = JSON.stringify(item);
    if (!firsts.has(key)) firsts.set(key, place);
    return firsts.get(key)!;
  });
  const terms = Array.from({ length: count }, (_, gone): DiceTerm => ({
    sign: 1,
    count: 1,
    sides: items.length - gone,
  }));
  const dice = { terms, constant: 0 };
  const { faces, total } = request(run, target, dice, { alike });
  const left = [...alike];
  const places = faces.flatMap((face) => left.splice(face - 1, 1));
  const hand = places.sort((a, b) => a - b).map((place) => items[place]!);
  if (run.tracer) {
    const drawn = run.tracer.quietly(() => show(run, hand, type, true)) ?? '';
    run.tracer.add({ kind: 'roll', dice: diceText(dice), faces, total, drawn });
  }
  return hand;
}

function rollDuration(run: Run, target: Actor, duration: string): string {
  const { lexicon } = run.game;
  const { count, unit } = lexicon.duration(duration);
  return atLeastNothing({ count: rollDice(run, target, count), unit }, lexicon);
}

/** Gives a part for each amount. */
function rollAmounts(run: Run, target: Actor, amounts: readonly (Tagged & { dice: HeldDice })[]): Value {
  run.spend(amounts.length);
  const parts = Array<Value>(amounts.length);
  for (let at = 0; at < amounts.length; at++) {
    const { type, tags, dice } = amounts[at]!;
    parts[at] = { type, tags, value: Math.max(0, rollDice(run, target, dice)) };
  }
  return parts;
}

export interface Offer {
  readonly who: string;
  readonly prompt: string;
  /** Works out the prompt in a translation. */
  readonly tell?: () => string;
  readonly choices: readonly Value[];
  readonly many: boolean;
  /** The type of one choice. */
  readonly type: Type;
}

/** Puts a choice to the oracle. The default is worked out only if there is something to choose. */
export function ask(run: Run, offer: Offer, workOutDefault?: () => Value): Value {
  const { who, prompt, choices, many, type, tell } = offer;
  if (choices.length === 0)
    return many ? [] : fail('no_choices', `there is nothing to choose from for "${prompt}"`);

  const fallback = workOutDefault ? workOutDefault() : many ? [] : choices[0]!;
  for (const item of many ? (fallback as readonly Value[]) : [fallback]) {
    if (!OPERATIONS.contains(run, choices, item))
      fail(
        'bad_default',
        `the default \`${show(run, item, type)}\` is not among the choices for "${prompt}"`,
      );
  }
  run.spend(choices.length);
  const shown = choices.map((choice) => show(run, choice, type));
  const rule = run.rule?.id ?? '';
  const question = { rule, who, prompt, choices, shown, many, default: fallback, type };
  const translate =
    tell &&
    ((): Wording => ({
      prompt: (run.tracer ?? new Tracer(run, false)).quietly(tell) ?? prompt,
      shown: choices.map((choice) => showValue(choice, type, run.game.lexicon)),
    }));
  const answer = run.oracle.choose(translate ? { ...question, translate } : question, run);
  if (run.tracer) {
    const told = run.tracer.quietly(() => show(run, answer, many ? { kind: 'list', of: type } : type, true));
    run.tracer.add({
      kind: 'choice',
      who,
      prompt: translate?.().prompt ?? prompt,
      answer,
      shown: told ?? '',
    });
  }
  return answer;
}
