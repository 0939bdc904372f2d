import { expect, onTestFinished, test } from 'vitest';
import type { Pool } from '../../src/cli/odds/pool.ts';
import { sampleOnThreads } from '../../src/cli/odds/sampling.ts';
import { loadScenarioFile } from '../../src/load/file.ts';
import { batchesOf } from '../../src/odds/simulation/sampler.ts';
import { sampleBatches, UNASKED } from '../../src/odds/simulation/simulate.ts';
import { emptyTally } from '../../src/odds/simulation/tally.ts';
import { DEFAULT_LIMITS } from '../../src/program/limits.ts';
import { prepareScenario } from '../../src/scenario/prepare.ts';

const row = [1, 4].map((times) => {
  const text = `ruleset:
  fields: { n: { type: int, default: 0 } }
  events: { add: {} }
  rules: |
    rule add "A die is added."
      on add
      target.n += roll d6
    end
creatures: { ada: {} }
steps: [{ repeat: [add], times: ${times} }]
report: [ada.n]
`;
  return prepareScenario(loadScenarioFile({ name: `${times}`, text }, DEFAULT_LIMITS).scenarios[0]!)
    .scenario!;
});

/** Its threads finish in the opposite order to that in which they began. */
function backwardPool(size: number) {
  return {
    size,
    async run(tasks) {
      for (;;) {
        const begun = Array.from({ length: size }, () => tasks.next().value).filter(Boolean);
        if (begun.length === 0) return;
        for (const { row: experiments, work, onDone } of begun.toReversed())
          onDone(sampleBatches(experiments, work.batches, { ...work, onPlay: () => undefined }));
      }
    },
  } as unknown as Pool;
}

test.each([
  [1, [10, 10]],
  [100_000, [expect.closeTo(1500, -3), expect.closeTo(400, -3)]],
  [1_000_000, [10_000, expect.closeTo(4000, -4)]],
  [Infinity, [10_000, 10_000]],
])('with an allowance of %d, any number of threads make the plays that one would', async (work, trials) => {
  const usual = UNASKED.work;
  onTestFinished(() => void (UNASKED.work = usual));
  UNASKED.work = work;
  const alone = sampleBatches(row, batchesOf(UNASKED.trials, 7), {
    isUnasked: true,
    onPlay: () => undefined,
  });
  expect(alone.map((tally) => tally.trials)).toEqual(trials);
  for (const size of [1, 3]) {
    const tallies = row.map(emptyTally);
    await sampleOnThreads(
      backwardPool(size),
      [{ row, tallies }],
      { trials: undefined, seed: 7 },
      () => undefined,
    );
    expect(tallies).toEqual(alone);
  }
});

function brawl(damage: number) {
  const text = `ruleset:
  fields: { hp: { type: int, default: 3 } }
  events: { brawl: { routine: true }, blow: { routine: true } }
  rules: |
    rule brawl "Blows fall until it is down."
      on brawl
      for round in 1 to 1000000 until target.hp <= 0
        emit blow()
      end
    end
    rule blow "A blow may hurt."
      on blow
      target.hp -= ${damage} * (roll d2 - 1)
    end
creatures: { ada: {} }
steps: [brawl]
report: [ada.hp]
`;
  return prepareScenario(loadScenarioFile({ name: `${damage}`, text }, DEFAULT_LIMITS).scenarios[0]!)
    .scenario!;
}

test('a ruleset under which no routine ends stops by itself, on any number of threads', async () => {
  const mixed = [brawl(0), brawl(2)];
  const alone = sampleBatches(mixed, batchesOf(450, 7), { isUnasked: false, onPlay: () => undefined });
  expect(alone).toMatchObject([
    { trials: 100, unended: 100 },
    { trials: 450, unended: 0 },
  ]);
  for (const size of [1, 3]) {
    const tallies = mixed.map(emptyTally);
    const settings = { trials: 450, seed: 7 };
    await sampleOnThreads(backwardPool(size), [{ row: mixed, tallies }], settings, () => undefined);
    expect(tallies).toEqual(alone);
  }
});

test('it stops sooner if those plays are very long, even when more were asked for', () => {
  const usual = UNASKED.work;
  onTestFinished(() => void (UNASKED.work = usual));
  UNASKED.work = 1;
  const settings = { isUnasked: false, onPlay: () => undefined };
  const tallies = sampleBatches([brawl(0), brawl(2)], batchesOf(200, 7), settings);
  expect(tallies.map(({ trials }) => trials)).toEqual([UNASKED.leastTrials, 200]);
});
