import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  // The examples import the package by name, and should meet the source and not the last build.
  resolve: {
    alias: [{ find: /^houserule$/, replacement: fileURLToPath(new URL('src/index.ts', import.meta.url)) }],
  },
  test: {
    include: ['test/**/*.test.ts'],
    exclude: ['test/browser/**', 'test/package/**'],
    // Nothing here is a timed test; this only stops a hang on a busy machine.
    testTimeout: 120_000,
    // The code under test keeps no state but caches, and loading Chevrotain once a file is slow.
    isolate: false,
  },
});
