import type { BuildOptions } from 'esbuild';
import { ROOT } from './project-files.ts';

/**
 * Properties that never leave the runtime, and so can have shorter names in it. None may be a key of a built
 * ruleset, a creature, an outcome or an option, the name of an instruction, or one of JavaScript's own.
 */
const INTERNAL = `
  actors admit advance advise answersLeft aside attempt binding callFor candidates cells choose clone
  complaint constant data depth derivedNames face fired frame getState guard highest holds issues jump keep
  known leftOver lexicon load machine members named nextSeed onKey oracle origin original owned parent play
  position read readCall readCreature report reset restore run sequence sides sign snapshot source spend
  tagNames terms transcript unknown unread why write`;

/** `houserule/runtime` is one file that needs no other, and every byte of it counts. */
export const RUNTIME_BUNDLE: BuildOptions = {
  absWorkingDir: ROOT,
  entryPoints: ['src/runtime.ts'],
  bundle: true,
  format: 'esm',
  target: 'es2023',
  minify: true,
  mangleProps: new RegExp(`^(${INTERNAL.trim().split(/\s+/).join('|')})$`),
};
