// The HTTP side of `mode13h run`: one page for all to ask for, and routes that need the page's token.

import { once } from 'node:events';
import { type IncomingMessage, type Server, type ServerResponse, createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { ISOLATING_HEADERS } from '../../hosts/browser/isolating-headers.ts';
import { GUARD_HEADERS, isOwnRequest } from './guard.ts';

export interface Reply {
  readonly status?: number;
  readonly type: string;
  readonly headers?: Readonly<Record<string, string>>;
  /** The whole body, or a function that takes over the response. */
  readonly body: string | Uint8Array | ((response: ServerResponse) => void);
}

export type Route = (query: URLSearchParams, body: Buffer) => Reply;

export const plainText = (body: string): Reply => ({ type: 'text/plain; charset=utf-8', body });
export const refusal = (status: number, reason: string): Reply => ({ ...plainText(reason), status });

async function replyTo(request: IncomingMessage, routes: ReadonlyMap<string, Route>): Promise<Reply> {
  if (!isOwnRequest(request)) return refusal(403, 'This server answers only its own page.');
  const { pathname, searchParams } = new URL(request.url!, 'http://localhost');
  const route = routes.get(`${request.method} ${pathname}`);
  return route ? route(searchParams, await buffer(request)) : refusal(404, 'Not found.');
}

/** Listens on loopback. The routes are keyed like `GET /`. Port 0 is any that is free. */
export async function listen(port: number, routes: ReadonlyMap<string, Route>): Promise<Server> {
  const server = createServer((request, response) => {
    void replyTo(request, routes)
      .catch((error: Error) => refusal(500, error.message))
      .then(({ status = 200, type, headers, body }) => {
        const common = { ...ISOLATING_HEADERS, ...GUARD_HEADERS, 'Cache-Control': 'no-store' };
        response.writeHead(status, { ...common, ...headers, 'Content-Type': type });
        if (typeof body === 'function') body(response);
        else response.end(body);
      });
  });
  await once(server.listen(port, '127.0.0.1'), 'listening').catch((cause: NodeJS.ErrnoException) => {
    const reason = cause.code === 'EADDRINUSE' ? 'is in use' : `cannot be used (${cause.code})`;
    throw new Error(`port ${port} ${reason}; choose another with --port`, { cause });
  });
  return server;
}
