import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { houserule } from '../cli/houserule.ts';

test('the fine points of the shipped rules hold', async () => {
  const { status, stdout, stderr } = await houserule(
    'test',
    fileURLToPath(new URL('cases', import.meta.url)),
  );
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  expect(stdout).toMatch(/^[1-9]\d* passed, 0 failed$/m);
});
