import { plainName } from './data.ts';
import { holdDice, parseDice, SUM, tidy, type HeldDice } from './dice.ts';
import type { Lexicon } from './lexicon.ts';
import { fail, Mistake, quote, unknownName, within } from './mistake.ts';
import type { Unit } from './type.ts';

/** A count of one unit. Only a dice duration has dice for its count. */
export interface Duration<Count = HeldDice> {
  readonly count: Count;
  readonly unit: Unit;
}

const DAY = 86_400;

export const ENGINE_UNITS: readonly Unit[] = Object.entries({
  day: DAY,
  hour: 3600,
  minute: 60,
  second: 1,
}).map(([name, seconds]) => ({ name, plural: `${name}s`, seconds }));

const SECOND = ENGINE_UNITS[3]!;
const DICE_AND_UNIT = new RegExp(`^\\(?(${SUM})\\)? ?([a-z_][\\w -]*)$`);

/** Reads `8h`, `1 hour 30 minutes` or `1d4 hours`. */
export function parseDuration(written: string, lexicon: Lexicon): Duration {
  const text = tidy(written);
  const [, sum = '', name = ''] = DICE_AND_UNIT.exec(text) ?? [];
  const dice = parseDice(sum);
  if (dice?.terms.length) return { count: holdDice(dice, lexicon.limits), unit: findUnit(name, lexicon) };

  let total: Duration<number> | undefined;
  const rest = text.replace(
    /(?<!\d)(\d+) ?([a-z_]\D*|(?<= )[a-z_]\w*)/g,
    (_, count: string, words: string) => {
      const next = { count: Number(count), unit: findUnit(words.replace(/( and|[ ,+])*$/, ''), lexicon) };
      total = total ? addDurations(total, next, 1) : next;
      return '';
    },
  );
  if (rest || !total) {
    fail(
      'bad_duration',
      `${quote(written)} is not a duration`,
      'write a whole number and a unit, as in `90 minutes`',
    );
  }
  return total;
}

function findUnit(name: string, { units }: Lexicon): Unit {
  const unit = units.get(plainName(name));
  if (unit) return unit;
  throw new Mistake(unknownName('unit', name, new Set([...units.values()].map(({ plural }) => plural))));
}

/** The held form. The engine's units give way to the largest that divides it; a ruleset's stay. */
export function durationText({ count, unit }: Duration, lexicon: Lexicon): string {
  if (typeof count === 'number') {
    if (count < 0) fail('bad_duration', `a duration cannot be ${count} ${unit.plural}`);
    const seconds = count * (unit.seconds ?? 1);
    within(lexicon.limits, 'integer', seconds);
    if (ENGINE_UNITS.includes(unit)) {
      unit =
        ENGINE_UNITS.find(
          (each) => seconds % each.seconds! === 0 && seconds > (each.seconds === DAY ? DAY : 0),
        ) ?? SECOND;
      count = seconds / unit.seconds!;
    }
  }
  return `${count} ${count === 1 ? unit.name : unit.plural}`;
}

export function secondsText(seconds: number, lexicon: Lexicon): string {
  return durationText({ count: seconds, unit: SECOND }, lexicon);
}

export function inSeconds({ count, unit }: Duration<number>): number {
  return count && count * (unit.seconds ?? fail('no_length', `\`${unit.plural}\` have no length in seconds`));
}

/** `a` plus or minus `b`. The count may come out below 0. */
export function addDurations(a: Duration<number>, b: Duration<number>, sign: 1 | -1): Duration<number> {
  if (a.unit === b.unit || b.count === 0) return { count: a.count + sign * b.count, unit: a.unit };
  if (a.count === 0) return { count: sign * b.count, unit: b.unit };
  return { count: inSeconds(a) + sign * inSeconds(b), unit: SECOND };
}
