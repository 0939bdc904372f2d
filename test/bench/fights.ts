import assert from 'node:assert';
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { parse } from 'yaml';
import { loadScenarioFile, sourceFromData } from '../../src/load/file.ts';
import { experimentOf } from '../../src/odds/experiment.ts';
import { forSimulation, simulatedOdds } from '../../src/odds/simulation/simulate.ts';
import { DEFAULT_LIMITS } from '../../src/program/limits.ts';
import { prepareScenario } from '../../src/scenario/prepare.ts';
import { interleave, PRINT_PEAK, printTable } from './measure.ts';
import { simulate } from './rivals/fight.ts';

const PARTY = 'test/bench/fight-party.yaml';
const PLAYS = 100_000;
const TURNS = 100_000;
const ROUNDS = 5;

function timed(work) {
  const start = performance.now();
  return { ...work(), seconds: (performance.now() - start) / 1000 };
}

/** The jobs take turns, since the machine's speed drifts. Gives the run of each that took the median time. */
function middleRuns(jobs) {
  const rounds = Array.from({ length: ROUNDS }, () => jobs.map(timed));
  return jobs.map(
    (_, job) => rounds.map((runs) => runs[job]).sort((a, b) => a.seconds - b.seconds)[ROUNDS >> 1],
  );
}

function command(plays) {
  const options = ['--simulate', String(plays), '--threads', '1', '--seed', '1', '--json'];
  const args = ['--import', PRINT_PEAK, 'dist/cli.js', 'odds', PARTY, ...options];
  const { stdout, stderr, status } = spawnSync(process.execPath, args, { encoding: 'utf8' });
  assert(status === 0, `Run \`npm run build\` first.\n${stderr}`);
  return { wins: JSON.parse(stdout).report['result.winner'].party, megabytes: Number(stderr) / 1024 };
}

/** Equal sides that stay on their feet for some twenty rounds. */
async function brawl(copies) {
  const soldier = {
    max_hp: 60,
    ac: 15,
    copies,
    attacks: [{ name: 'spear', to_hit: 4, damage: '1d6+2 piercing' }],
  };
  const data = {
    ruleset: 'srd-5.1+combat',
    creatures: { red: { ...soldier, side: 'red' }, blue: { ...soldier, side: 'blue' } },
    steps: ['fight'],
    report: ['result.rounds'],
  };
  const { scenarios } = loadScenarioFile(sourceFromData('brawl', data), DEFAULT_LIMITS);
  const experiment = await forSimulation(experimentOf(prepareScenario(scenarios[0]).scenario!));
  const rounds = simulatedOdds(experiment, { simulate: 50, seed: 1 }).reports[0].mean!.value;
  const plays = Math.ceil(TURNS / (2 * copies * rounds));
  return {
    copies,
    turns: plays * 2 * copies * rounds,
    job: () => simulatedOdds(experiment, { simulate: plays, seed: 1 }),
  };
}

export async function run() {
  const { creatures } = parse(readFileSync(PARTY, 'utf8'));
  const [plain, ours, fewer] = middleRuns([
    () => ({ wins: simulate(creatures, PLAYS).winner.party / PLAYS }),
    () => command(PLAYS),
    () => command(PLAYS / 10),
  ]);
  assert(Math.abs(ours.wins - plain.wins) < 0.01, 'the two simulators disagree');
  printTable(
    'Four heroes and three ogres, on one thread',
    ['', 'Seconds on the clock', 'Times plain JavaScript', 'Peak MB'],
    [
      ['Plain JavaScript, 100,000 plays', plain.seconds.toFixed(2), '1.0', ''],
      [
        '`houserule odds`, 100,000 plays',
        ours.seconds.toFixed(2),
        (ours.seconds / plain.seconds).toFixed(1),
        ours.megabytes.toFixed(0),
      ],
      ['`houserule odds`, 10,000 plays', fewer.seconds.toFixed(2), '', fewer.megabytes.toFixed(0)],
    ],
  );

  const brawls = await Promise.all([2, 5, 20].map(brawl));
  const times = interleave(
    brawls.map(({ job }) => job),
    3,
  );
  printTable(
    'The cost of a turn',
    ['', 'Microseconds'],
    brawls.map(({ copies, turns }, index) => [
      `${copies} against ${copies}`,
      ((times[index] * 1000) / turns).toFixed(1),
    ]),
  );
}
