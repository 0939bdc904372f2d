import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/package/*.test.ts'],
    // Nothing here is a timed test; these only stop a hang on a busy machine.
    testTimeout: 180_000,
    hookTimeout: 600_000,
  },
});
