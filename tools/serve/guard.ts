// Keeps other web pages away from the server, and so from the program's disk.

import type { IncomingMessage } from 'node:http';

const LOOPBACK_HOST = /^(127\.0\.0\.1|localhost)(:\d+)?$/;

/**
 * Whether a request can be this user's own. A name that an attacker has pointed at loopback fails
 * on `Host`, and any other page fails on the headers that browsers add, unless it only links here.
 */
export function isOwnRequest({ headers, method, url }: IncomingMessage): boolean {
  if (!LOOPBACK_HOST.test(headers.host ?? '')) return false;
  if (headers.origin !== undefined && headers.origin !== `http://${headers.host}`) return false;
  const isLink = method === 'GET' && url === '/' && headers['sec-fetch-dest'] === 'document';
  return isLink || [undefined, 'none', 'same-origin'].includes(headers['sec-fetch-site']);
}

/** These stop another page from framing a response, or loading it as a script or an image. */
export const GUARD_HEADERS: Readonly<Record<string, string>> = {
  'Content-Security-Policy': "frame-ancestors 'none'",
  'Cross-Origin-Resource-Policy': 'same-origin',
  'X-Content-Type-Options': 'nosniff',
};
