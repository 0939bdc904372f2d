import type { Dice } from '../../values/dice.ts';
import { grouped } from '../format.ts';
import { type Budget, productWork } from './budget.ts';
import type { Distribution } from './distribution.ts';

type Term = Dice['terms'][number];

/** The ways to roll each total, from the least one up. */
type Ways = bigint[];

const COUNTING = 'counting the ways that its dice can fall';

/** The totals of a roll, rising. No faces are enumerated, so hundreds of dice cost little. */
export function diceDistribution(dice: Dice, budget: Budget): Distribution<number> {
  const totals = dice.terms.reduce((sum, term) => sum + keptIn(term) * (sidesOf(term) - 1), 1);
  budget.hold(totals, `a roll with ${grouped(totals)} totals`);

  let ways: Ways = [1n];
  let words = 1;
  let least = dice.constant;
  let total = 1n;
  for (const term of dice.terms) {
    const termWords = Math.ceil((term.count * Math.log2(sidesOf(term))) / 64);
    const termWays = waysOf(term, termWords, budget);
    budget.spend(ways.length * termWays.length * productWork(words, termWords), COUNTING);
    ways = convolve(ways, term.sign > 0 ? termWays : termWays.toReversed());
    const termLeast = keptIn(term) * (term.sides === 'F' ? -1 : 1);
    least += term.sign > 0 ? termLeast : -(termLeast + termWays.length - 1);
    total *= BigInt(sidesOf(term)) ** BigInt(term.count);
    words += termWords;
  }
  return { weights: new Map(ways.map((count, index) => [least + index, count])), total };
}

function sidesOf(term: Term): number {
  return term.sides === 'F' ? 3 : term.sides;
}

function keptIn(term: Term): number {
  return Math.min(term.count, term.keep?.count ?? term.count);
}

function waysOf(term: Term, words: number, budget: Budget): Ways {
  const [sides, kept] = [sidesOf(term), keptIn(term)];
  if (kept === term.count) {
    budget.spend(4 * kept * sides * productWork(words, 1), COUNTING);
    return waysToSum(kept, sides);
  }
  const products = sides * kept * (kept + (kept - 1) * sides);
  budget.spend(products * productWork(words, Math.ceil(words / 4)), COUNTING);
  const highest = waysToKeepHighest(term.count, sides, kept);
  return term.keep?.highest ? highest : highest.toReversed();
}

/**
 * The coefficients of P = (1 + x + … + x^(s-1))^n. Equating coefficients in
 * (1 - x)(1 - x^s) P' = n (1 - s x^(s-1) + (s-1) x^s) P gives each from three earlier ones.
 */
function waysToSum(count: number, sides: number): Ways {
  const ways: Ways = [1n];
  const last = count * (sides - 1);
  const term = (factor: number, index: number): bigint => (index < 0 ? 0n : BigInt(factor) * ways[index]!);
  for (let k = 0; k < last; k++) {
    const sum =
      term(count + k, k) +
      term(k + 1 - sides - count * sides, k + 1 - sides) +
      term(last + sides - k, k - sides);
    ways.push(sum / BigInt(k + 1));
  }
  return ways;
}

/** Counts by the lowest face that is kept, and by how many dice are above it: those are a plain sum. */
function waysToKeepHighest(count: number, sides: number, kept: number): Ways {
  if (kept === 0) return [BigInt(sides) ** BigInt(count)];
  const ways: Ways = Array.from({ length: kept * (sides - 1) + 1 }, () => 0n);
  for (let face = 1; face <= sides; face++) {
    let placings = 1n;
    for (let above = 0; above < (face === sides ? 1 : kept); above++) {
      const others = placings * waysToTopOut(count - above, face, kept - above);
      const least = kept * (face - 1) + above;
      waysToSum(above, sides - face).forEach((sums, index) => (ways[least + index]! += others * sums));
      placings = (placings * BigInt(count - above)) / BigInt(above + 1);
    }
  }
  return ways;
}

/** The ways for `count` dice to show nothing above `face`, and that face at least `times` times. */
function waysToTopOut(count: number, face: number, times: number): bigint {
  if (face === 1) return 1n;
  const lower = BigInt(face - 1);
  let ways = BigInt(face) ** BigInt(count);
  let exactly = lower ** BigInt(count);
  for (let shown = 0; shown < times; shown++) {
    ways -= exactly;
    exactly = (exactly * BigInt(count - shown)) / (BigInt(shown + 1) * lower);
  }
  return ways;
}

function convolve(left: Ways, right: Ways): Ways {
  const ways: Ways = Array.from({ length: left.length + right.length - 1 }, () => 0n);
  left.forEach((a, i) => right.forEach((b, j) => (ways[i + j]! += a * b)));
  return ways;
}
