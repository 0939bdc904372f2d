import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { median, printTable } from './measure.ts';

const COMMAND = 'dist/cli.js';
const RUNS = 11;

function seconds(args) {
  const start = performance.now();
  execFileSync(process.execPath, args);
  return (performance.now() - start) / 1000;
}

export function run() {
  if (!existsSync(COMMAND)) throw new Error('Run `npm run build` first.');
  const jobs = [
    ['Node, doing nothing', ['--eval', '']],
    [
      '`houserule run` on a short fight under `grit`',
      [COMMAND, 'run', 'test/bench/fight.yaml', '--seed', '1'],
    ],
    ['The same with a module swapped, so that it compiles', [COMMAND, 'run', 'examples/ambush.yaml']],
  ];
  const rounds = Array.from({ length: RUNS }, () => jobs.map(([, args]) => seconds(args)));
  const rows = jobs.map(([name], index) => [name, median(rounds.map((round) => round[index])).toFixed(2)]);
  printTable('The command', ['', 'Seconds on the clock'], rows);
}
