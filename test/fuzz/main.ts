// npm run fuzz -- [CASES OF EACH KIND] [FIRST SEED] [HOW A KIND'S NAME STARTS]
import { KINDS, type Case } from './cases.ts';
import { Random } from './random.ts';

const [count = '1000', firstSeed = '1', only = ''] = process.argv.slice(2);

/** Faults with the same first words, thrown from the same place, are taken to be one. */
function signatureOf(error: Error): string {
  const words = error.message.split('\n')[0].replace(/`[^`]*`|'[^']*'|\d+|(?<=type:).*/g, '');
  return `${words.slice(0, 70)} ${/^ +at .*/m.exec(error.stack ?? '')?.[0]}`;
}

function faultIn({ run }: Case, text: string): Error | undefined {
  try {
    run(text);
    return undefined;
  } catch (error) {
    return error as Error;
  }
}

/** Drops ever shorter runs of lines, for as long as the fault stays. */
function shrink(found: Case, signature: string): string {
  let lines = found.text.split('\n');
  for (const size of lines.length > 1 ? [32, 16, 8, 5, 4, 3, 2, 1] : []) {
    for (let at = lines.length - size; at >= 0; at -= Math.ceil(size / 8)) {
      const fewer = lines.toSpliced(at, size);
      const fault = faultIn(found, fewer.join('\n'));
      if (!fault || signatureOf(fault) !== signature) continue;
      lines = fewer;
      at = Math.min(at, lines.length);
    }
  }
  return lines.join('\n');
}

const seen = new Set<string>();
for (const [kind, make] of Object.entries(KINDS).filter(([name]) => name.startsWith(only))) {
  const tally = { played: 0, refused: 0, faults: 0 };
  for (let seed = Number(firstSeed); seed < Number(firstSeed) + Number(count); seed++) {
    let made: Case | undefined;
    try {
      made = make(new Random(seed));
      tally[made.run(made.text) ? 'played' : 'refused']++;
    } catch (error) {
      tally.faults++;
      process.exitCode = 1;
      const signature = signatureOf(error as Error);
      if (seen.has(signature)) continue;
      seen.add(signature);
      const text = made && shrink(made, signature);
      const fault = (made && faultIn(made, text!)) ?? (error as Error);
      console.log(
        `\n${kind}, seed ${seed}: ${fault.stack?.split('\n').slice(0, 8).join('\n').slice(0, 1200)}\n${text?.slice(0, 3000) ?? ''}\n`,
      );
    }
  }
  console.log(`${kind}: ${tally.played} played, ${tally.refused} refused, ${tally.faults} faults`);
}
