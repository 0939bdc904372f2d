import { readdirSync, readFileSync } from 'node:fs';
import Fraction from 'fraction.js';
import { expect, test } from 'vitest';
import { houserule } from '../cli/houserule.ts';

/** Runs each command in the example's opening comment, with `--json`. */
async function answers(name) {
  const text = readFileSync(`examples/odds/${name}.yaml`, 'utf8');
  const found = [];
  for (const [, command] of text.matchAll(/^# +houserule (.*)$/gm)) {
    const args = command.match(/'[^']*'|\S+/g).map((word) => word.replaceAll("'", ''));
    const { status, stderr, lines } = await houserule(...args, '--json');
    expect([status, stderr, lines()[0].exact]).toEqual([0, '', true]);
    found.push(lines()[0]);
  }
  return found;
}

const valueOf = (fraction) => new Fraction(fraction ?? 0).valueOf();

test('every example is pinned here', () => {
  expect(readdirSync('examples/odds')).toEqual(
    ['days-of-rest', 'deadlier-game', 'flat-or-halving', 'massive-damage'].map((name) => `${name}.yaml`),
  );
});

test('grit is the deadliest up to Con 12, and from 13 srd-5.1 is', async () => {
  const [{ sweep }] = await answers('deadlier-game');
  const death = ({ report }) => report['mira.life == dead'].true;
  const deadliest = sweep.map(
    ({ rulesets }) => rulesets.toSorted((a, b) => valueOf(death(b)) - valueOf(death(a)))[0].ruleset,
  );
  expect(deadliest).toEqual([...Array(5).fill('grit'), ...Array(6).fill('srd-5.1')]);
  // At Con 8, two failed saves at 3/4 each kill. The countdown takes eight failures of first aid at 9/20 each.
  expect(sweep[0].rulesets.slice(0, 2).map(death)).toEqual(['9/16', `${9 ** 8}/${20 ** 8}`]);
});

test('flat 10 beats halving up to 18 points or 5d6, and loses from 21 points or 6d6', async () => {
  const verdicts = (await answers('flat-or-halving')).map(({ sweep }) =>
    sweep.map(({ rulesets: [flat, halving] }) =>
      Math.sign(valueOf(flat.means['result.taken']) - valueOf(halving.means['result.taken'])),
    ),
  );
  expect(verdicts).toEqual([
    [-1, -1, -1, 0, 0, 1, 1, 1, 1],
    [-1, -1, -1, -1, -1, 1, 1, 1, 1, 1],
  ]);
});

test('each reading of massive damage', async () => {
  const [{ sweep }] = await answers('massive-damage');
  expect(sweep.map(({ report }) => report['mira.life'].dead)).toEqual(['2/3', undefined, '1/4']);
});

test('a near death costs nearly four days, or under two and a half with care', async () => {
  const [plain, { sweep }] = await answers('days-of-rest');
  expect([plain, ...sweep].map(({ passes }) => passes[0].mean)).toEqual(['492/125', '492/125', '59/25']);
});
