// A site's service worker. It adds the headers that the host does not send, and caches nothing.

import { ISOLATING_HEADERS } from './isolating-headers.ts';
import { holdRequests } from './link/held.ts';
import type { ServiceScope } from './link/service-scope.ts';

declare const self: ServiceScope;

/** Other pages in and under the site's folder are not ours to isolate. */
function isOurs(request: Request): boolean {
  const name = new URL(request.url).pathname.slice(new URL(self.registration.scope).pathname.length);
  if (request.mode === 'navigate') return name === '' || name === 'index.html';
  return request.destination === 'worker' && name.startsWith('program-');
}

async function isolate(request: Request): Promise<Response> {
  // The page names every other file by its contents, so only the page can be stale.
  const response = await fetch(request, request.mode === 'navigate' ? { cache: 'reload' } : {});
  if (!response.ok) return response;
  const headers = new Headers(response.headers);
  for (const [name, value] of Object.entries(ISOLATING_HEADERS)) headers.set(name, value);
  return new Response(response.body, { headers });
}

self.addEventListener('install', () => void self.skipWaiting());
self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));
self.addEventListener('message', (event) => {
  if (event.data === 'claim') event.waitUntil(self.clients.claim());
});
self.addEventListener('fetch', (event) => {
  if (isOurs(event.request)) event.respondWith(isolate(event.request));
});
holdRequests(self);
