import type { Budget } from '../math/budget.ts';
import type { Ratio } from '../math/distribution.ts';
import { fractionText, toNumber } from '../math/ratio.ts';
import type { Figure } from '../odds.ts';
import type { Figures } from '../summary.ts';

/** Takes in the last steps, from weights to numbers, and more. */
const LEAST_ERROR = 1e-13;

export function inFractions(budget: Budget): Figures {
  const figure = (ratio: Ratio): Figure => ({
    value: toNumber(ratio),
    fraction: fractionText(ratio, budget),
  });
  return { chance: figure, mean: figure };
}

/** `error` bounds how far all the chances have moved together, so a mean moves by that much of its greatest value. */
export function inDecimals(error: number): Figures {
  const most = 2 * error + LEAST_ERROR;
  return {
    chance(ratio) {
      // Only what is certain is 1.
      const value =
        ratio.numerator === ratio.denominator ? 1 : Math.min(1 - Number.EPSILON / 2, toNumber(ratio));
      return { value, interval: [Math.max(0, value - most), Math.min(1, value + most)] };
    },
    mean(ratio, _, greatest) {
      const value = toNumber(ratio);
      // Even a mean of 0 may have lost a path too unlikely to keep.
      const reach = most * (greatest || 1);
      return { value, interval: [value - reach, value + reach] };
    },
  };
}
