import { readFileSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Command } from 'commander';
import { writeTypes } from '../../build/typescript.ts';
import { Ruleset } from '../../library/ruleset.ts';
import { isBuilt } from '../../load/yaml.ts';
import { DEFAULT_LIMITS } from '../../program/limits.ts';
import { plain } from '../../scenario/plain.ts';
import { makeFolderFor, writeOutput } from '../files.ts';
import { loadGame } from '../input.ts';
import { type CommonOptions, examples, limitOption } from '../options.ts';
import type { Terminal } from '../terminal.ts';

interface BuildOptions extends CommonOptions {
  readonly out?: string;
  readonly force?: boolean;
}

export function define(command: Command, terminal: Terminal): void {
  command
    .description('Write a checked ruleset as JSON for `houserule/runtime`, with TypeScript types for it.')
    .argument('<ruleset>', 'a shipped name, a path or a package')
    .option(
      '-o, --out <file>',
      'write FILE.json, and FILE.types.d.ts beside it; without this, print the JSON',
    )
    .option('--force', 'let --out replace a file that is not a built ruleset')
    .addOption(limitOption())
    .addHelpText(
      'after',
      examples(
        ['build our-table.yaml --out rules.json', 'Write rules.json and its types, rules.types.d.ts'],
        ['build grit > grit.json', 'Only the JSON'],
      ),
    )
    .action((ruleset: string, { out, force = false, limit }: BuildOptions) => {
      const program = loadGame(ruleset, terminal, limit)?.engine.program;
      if (!program) return;
      const built = new Ruleset(program, limit ?? DEFAULT_LIMITS, []).build();
      if (out === undefined) return terminal.printJson(built);
      const stem = out.replace(/\.json$/i, '');
      const [json, types] = [stem === out ? `${out}.json` : out, `${stem}.types.d.ts`];
      if (program.sources.some(({ file }) => resolve(file) === resolve(json))) {
        command.error(plain(`error: \`${json}\` is one of the ruleset's own files; choose another name`));
      }
      makeFolderFor(json);
      writeOutput(json, `${JSON.stringify(built)}\n`, {
        overwrite: force || holdsBuiltRuleset(json),
        hint: 'it is not a built ruleset; add --force to replace it',
      });
      writeOutput(types, writeTypes(program));
      terminal.remark(plain(`Wrote ${json} and ${types}.`));
    });
}

/** Even a damaged one, which building again is the way to mend. */
function holdsBuiltRuleset(path: string): boolean {
  const isFile = statSync(path, { throwIfNoEntry: false })?.isFile() ?? false;
  return isFile && isBuilt(readFileSync(path, 'utf8'));
}
