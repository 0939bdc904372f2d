import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { createServer, type Server } from 'node:http';
import { extname, join } from 'node:path';

const LOOPBACK = '127.0.0.1';

const TYPES = new Map([
  ['.html', 'text/html; charset=utf-8'],
  ['.js', 'text/javascript; charset=utf-8'],
  ['.css', 'text/css; charset=utf-8'],
  ['.svg', 'image/svg+xml'],
  ['.ttf', 'font/ttf'],
]);

/** A site's files by the path of their address. */
type Site = ReadonlyMap<string, Buffer>;

/** The site is read whole at the start, so no request ever names a place on the disk. Links are left out. */
export function readSite(folder: string, path = '/'): Site {
  return new Map(
    readdirSync(folder, { withFileTypes: true }).flatMap((entry): [string, Buffer][] => {
      const place = join(folder, entry.name);
      if (entry.isDirectory()) return [...readSite(place, `${path}${entry.name}/`)];
      return entry.isFile() ? [[path + entry.name, readFileSync(place)]] : [];
    }),
  );
}

/** Resolves once it is listening. Port 0 takes any free one. */
export async function serveSite(site: Site, port: number): Promise<{ server: Server; origin: string }> {
  const server = createServer(({ method, url = '/' }, response) => {
    const path = url.replace(/\?.*/, '').replace(/\/$/, '/index.html');
    const body = site.get(path);
    if (method !== 'GET' && method !== 'HEAD') {
      response.writeHead(405, { allow: 'GET, HEAD' }).end();
    } else if (body === undefined) {
      response.writeHead(404, { 'content-type': 'text/plain' }).end('Not found\n');
    } else {
      response.writeHead(200, {
        'content-type': TYPES.get(extname(path)) ?? 'application/octet-stream',
        'content-length': body.length,
        'x-content-type-options': 'nosniff',
        'cache-control': 'no-cache',
      });
      response.end(body);
    }
  });
  await once(server.listen(port, LOOPBACK), 'listening');
  const address = server.address();
  return { server, origin: `http://${LOOPBACK}:${typeof address === 'object' ? address?.port : port}` };
}
