import { listFiles, readText, writeIfChanged } from './project-files.ts';

/** Puts the shipped rulesets in a module, so that the library needs no file system. */
export function generateShipped(): void {
  const entries = listFiles('rulesets', '.yaml').map(
    (name) => `  ${JSON.stringify([name, readText(name)])},\n`,
  );
  writeIfChanged(
    'src/compose/generated/shipped.ts',
    '// Generated from rulesets/ by `npm run generate`.\n' +
      `export const SHIPPED: ReadonlyMap<string, string> = new Map<string, string>([\n${entries.join('')}]);\n`,
  );
}
