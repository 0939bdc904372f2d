import assert from 'node:assert';
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { loadScenarioFile, sourceFile } from '../../src/load/file.ts';
import { computeOdds } from '../../src/odds/index.ts';
import { DEFAULT_LIMITS } from '../../src/program/limits.ts';
import { prepareScenario } from '../../src/scenario/prepare.ts';
import { interleave, median, printTable } from './measure.ts';

const LONG_CHAIN = 'test/bench/long-chain.yaml';
const PRINT_PEAK =
  'data:text/javascript,process.on("exit",()=>console.error(process.resourceUsage().maxRSS))';

function scenariosIn(path) {
  const { scenarios } = loadScenarioFile(sourceFile(path, readFileSync(path, 'utf8')), DEFAULT_LIMITS);
  return scenarios.map((located) => prepareScenario(located).scenario);
}

function wholeCommand() {
  const start = performance.now();
  const args = ['--import', PRINT_PEAK, 'dist/cli.js', 'odds', LONG_CHAIN, '--json'];
  const { stdout, stderr } = spawnSync(process.execPath, args, { encoding: 'utf8' });
  assert(stdout.includes('"exact":true'), `Run \`npm run build\` first.\n${stderr}`);
  return { seconds: (performance.now() - start) / 1000, megabytes: Number(stderr) / 1024 };
}

export function run() {
  const scenarios = ['test/bench/odds.yaml', LONG_CHAIN].flatMap(scenariosIn);
  const jobs = scenarios.map((scenario) => () => assert(!computeOdds(scenario).simulation));
  const rows = interleave(jobs, 7).map((time, index) => [
    scenarios[index].name,
    time.toFixed(time < 20 ? 1 : 0),
  ]);
  printTable('Exact odds, once loaded', ['', 'Milliseconds'], rows);

  const runs = Array.from({ length: 5 }, wholeCommand);
  const seconds = median(runs.map((one) => one.seconds)).toFixed(2);
  const megabytes = median(runs.map((one) => one.megabytes)).toFixed(0);
  const row = [`\`houserule odds ${LONG_CHAIN}\``, seconds, megabytes];
  printTable('Exact odds, from a cold start', ['', 'Seconds on the clock', 'Peak MB'], [row]);
}
