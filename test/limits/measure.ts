// npm run bench:limits -- [PART OF A SHAPE'S NAME...]
// Gives each awkward file to the built command, in a process of its own, and prints the middle run of three.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { SHAPES } from './shapes.ts';

const COMMAND = process.env.HOUSERULE ?? fileURLToPath(new URL('../../dist/cli.js', import.meta.url));
const REPORT_USAGE = `data:text/javascript,import { writeSync } from 'node:fs';
  process.on('exit', () => writeSync(3, JSON.stringify(process.resourceUsage())));`;

const wanted = process.argv.slice(2);
const folder = mkdtempSync(join(tmpdir(), 'houserule-'));

function measure(command: string) {
  const args = ['--import', REPORT_USAGE, COMMAND, command, 'shape.yaml'];
  const start = performance.now();
  const { output, status } = spawnSync(process.execPath, args, {
    cwd: folder,
    encoding: 'utf8',
    stdio: ['ignore', 'ignore', 'pipe', 'pipe'],
    timeout: 30_000,
    maxBuffer: 100_000_000,
  });
  const seconds = (performance.now() - start) / 1000;
  const { maxRSS = NaN, userCPUTime = NaN } = JSON.parse(output[3] || '{}');
  const said = status === null ? 'STOPPED' : (/error: .{0,90}/.exec(output[2] ?? '')?.[0] ?? 'accepted');
  const figures = `${seconds.toFixed(1)} s, ${(userCPUTime / 1e6).toFixed(1)} s of CPU, ${Math.round(maxRSS / 1024)} MB`;
  return { seconds, line: `${figures.padEnd(32)}${said}` };
}

for (const [name, make] of Object.entries(SHAPES)) {
  if (wanted.length > 0 && !wanted.some((part) => name.includes(part))) continue;
  const text = make();
  writeFileSync(join(folder, 'shape.yaml'), text);
  const runs = Array.from({ length: 3 }, () => measure(/^steps:/m.test(text) ? 'run' : 'check'));
  console.log(name.padEnd(32) + runs.sort((a, b) => a.seconds - b.seconds)[1]!.line);
}
rmSync(folder, { recursive: true });
