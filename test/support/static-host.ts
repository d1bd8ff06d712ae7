// A plain web host on loopback, which sends no special headers.

import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname, join } from 'node:path';

const TYPES: Record<string, string> = { '.html': 'text/html', '.js': 'text/javascript' };

/** Serves a folder, and lets browsers cache all of it for a year. */
export async function hostFolder(folder: string) {
  const server = createServer((request, response) => {
    const { pathname, searchParams } = new URL(request.url!, 'http://localhost');
    const framed = searchParams.get('frame');
    if (framed) {
      const page = `<iframe src="${encodeURI(framed)}" width="640" height="480" allow="autoplay; fullscreen"></iframe>`;
      return void response.writeHead(200, { 'Content-Type': 'text/html' }).end(page);
    }
    const path = join(folder, decodeURI(pathname).replace(/\/$/, '/index.html'));
    const headers = {
      'Content-Type': TYPES[extname(path)] ?? 'application/octet-stream',
      'Cache-Control': 'max-age=31536000',
    };
    readFile(path).then(
      (body) => response.writeHead(200, headers).end(body),
      () => response.writeHead(404).end(),
    );
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address() as AddressInfo;
  const url = (path: string): string => `http://127.0.0.1:${port}/${path}`;
  return {
    url,
    /** A page of another site, since it goes by another name, with a path in an iframe. */
    framedUrl: (path: string): string => `http://localhost:${port}/?frame=${url(path)}`,
    [Symbol.dispose]: () => server.close().closeAllConnections(),
  };
}
