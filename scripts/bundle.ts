/** The bundling that the package and the VS Code extension share. Each function gives the files that went in. */
import { chmodSync } from 'node:fs';
import { join } from 'node:path';
import { build, type BuildOptions } from 'esbuild';
import { type Compilation, compile } from '../src/check/compile.ts';
import { precompiledPath } from '../src/cli/precompiled.ts';
import { shippedRulesets } from '../src/compose/catalog.ts';
import { SHIPPED } from '../src/compose/generated/shipped.ts';
import { packFile } from '../src/compose/preread.ts';
import { toDiagnostic } from '../src/load/diagnostics.ts';
import { HouseruleError } from '../src/program/diagnostic.ts';
import { ROOT, writeIfChanged } from './project-files.ts';

/** These are named about as often as the games alone, and are the slowest to compile. */
const FOR_FIGHTS = ['srd-5.1+combat', 'srd-5.2+combat'];

export async function bundle(folder: string, options: BuildOptions): Promise<string[]> {
  const { metafile } = await build({
    absWorkingDir: ROOT,
    outdir: folder,
    bundle: true,
    format: 'esm',
    target: 'es2023',
    logLevel: 'warning',
    ...options,
    metafile: true,
  });
  return Object.keys(metafile.inputs);
}

/** Dependencies are bundled too: loading them file by file would take most of a short command's time. */
export async function buildCommand(folder: string): Promise<string[]> {
  const bundled = await bundle(folder, {
    entryPoints: { cli: 'src/cli/main.ts', 'odds-worker': 'src/cli/odds/worker.ts' },
    platform: 'node',
    splitting: true,
    chunkNames: 'cli-[name]-[hash]',
    minify: true,
    // Its build for Node looks in the environment at every token, which is a fifth of the time that reading takes.
    alias: { yaml: './node_modules/yaml/browser/index.js' },
    // CommonJS dependencies ask for their own file's name, and for Node's modules, in these ways.
    define: { __filename: 'import.meta.url' },
    banner: {
      js: "import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url);",
    },
  });
  chmodSync(join(folder, 'cli.js'), 0o755);
  precompileGames(folder);
  return bundled;
}

function precompileGames(folder: string): void {
  for (const [name, text] of SHIPPED)
    writeIfChanged(join(folder, precompiledPath(name)), packFile({ name, text }));
  for (const name of [...shippedRulesets(), ...FOR_FIGHTS]) {
    const { program, diagnostics, files } = compile(name);
    if (diagnostics.length > 0) throw new HouseruleError(diagnostics.map(toDiagnostic));
    // Only editors want the references.
    const compilation: Compilation = { program, diagnostics, files, references: [] };
    writeIfChanged(join(folder, precompiledPath(name)), JSON.stringify(compilation));
  }
}
