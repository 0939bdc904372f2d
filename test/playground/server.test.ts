import { symlinkSync } from 'node:fs';
import { get } from 'node:http';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { servePlayground } from '../../src/cli/commands/playground.ts';
import { houserule, inFolder } from '../cli/houserule.ts';

async function serve() {
  const folder = inFolder({
    'site/index.html': '<p>hello',
    'site/assets/a.js': '1',
    'private.txt': 'not yours',
  });
  symlinkSync(join(folder, 'private.txt'), join(folder, 'site', 'linked.txt'));
  const { server, origin } = await servePlayground(join(folder, 'site'), 0);
  onTestFinished(() => server.close().closeAllConnections());
  return { server, origin, site: join(folder, 'site'), port: Number(new URL(origin).port) };
}

test('it serves its files, to the loopback address only', async () => {
  const { server, origin } = await serve();
  expect(server.address()).toMatchObject({ address: '127.0.0.1' });
  expect(await (await fetch(`${origin}/?x=1`)).text()).toBe('<p>hello');
  expect((await fetch(`${origin}/assets/a.js`)).headers.get('content-type')).toContain('text/javascript');
  expect((await fetch(origin, { method: 'POST' })).status).toBe(405);
});

test.each(['/../private.txt', '/%2e%2e/private.txt', '/linked.txt', '/assets/', '/%'])(
  'it has no %s',
  async (path) => {
    const { port } = await serve();
    // `fetch` would tidy the path before sending it.
    const status = await new Promise((done) =>
      get({ host: '127.0.0.1', port, path }, (response) => done(response.resume().statusCode)),
    );
    expect(status).toBe(404);
  },
);

test('a port in use, a site not built and a bad port each get a message', async () => {
  const { site, port } = await serve();
  await expect(servePlayground(site, port)).rejects.toThrow(`port ${port} is already in use`);
  await expect(servePlayground(join(site, 'nowhere'), 0)).rejects.toThrow('has not been built');
  expect(await houserule('playground', '--port', '70000')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('65535'),
  });
});
