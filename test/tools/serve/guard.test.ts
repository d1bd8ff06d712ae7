import { once } from 'node:events';
import { existsSync, readFileSync, symlinkSync } from 'node:fs';
import { type IncomingMessage, request } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { afterAll, expect, test } from 'vitest';
import { runCommand, startRun } from '../../support/command.ts';
import { disposableFolder } from '../../support/folders.ts';

const folder = disposableFolder({
  'outside.txt': 'private',
  'disk/game.ts': '',
  'disk/inside.txt': 'public',
});
const disk = join(folder.path, 'disk');
symlinkSync(folder.path, join(disk, 'link'));
const run = await startRun(disk, 'game.ts');
const token = /"token":"([^"]+)"/.exec(await (await fetch(run.url)).text())![1];

afterAll(async () => {
  await run[Symbol.asyncDispose]();
  folder.remove();
});

async function ask(method: string, path: string, headers: Record<string, string> = {}) {
  const sent = request(run.url, { method, path, headers }).end(method === 'POST' ? 'written' : undefined);
  const [response] = (await once(sent, 'response')) as [IncomingMessage];
  return { status: response.statusCode, body: await text(response) };
}

const onDisk = (call: string, path: string, headers?: Record<string, string>) =>
  ask('POST', `/${token}/disk?${new URLSearchParams({ call, path })}`, headers);

test('its own page reads and writes the disk', async () => {
  const own = { Origin: new URL(run.url).origin, 'Sec-Fetch-Site': 'same-origin' };
  expect(await onDisk('read', '/inside.txt', own)).toEqual({ status: 200, body: 'public' });
  await onDisk('write', '/new.txt', own);
  expect(readFileSync(join(disk, 'new.txt'), 'utf8')).toBe('written');
});

test.for<Record<string, string>>([
  { Host: 'rebound.example' },
  { Host: '127.0.0.1.example' },
  { Origin: 'http://127.0.0.1:1' },
  { Origin: 'null' },
  { 'Sec-Fetch-Site': 'same-site' },
  { 'Sec-Fetch-Site': 'cross-site', 'Sec-Fetch-Dest': 'iframe' },
])('a request with %o gets neither the page nor the disk', async (headers) => {
  expect((await ask('GET', '/', headers)).status).toBe(403);
  expect((await onDisk('write', '/attack.txt', headers)).status).toBe(403);
  expect(existsSync(join(disk, 'attack.txt'))).toBe(false);
});

test('nothing but the page is served without the token', async () => {
  for (const path of ['/inside.txt', '/program.js', '/guess/program.js'])
    expect((await ask('GET', path)).status).toBe(404);
  expect((await ask('POST', '/guess/disk?call=read&path=/inside.txt')).status).toBe(404);
});

test.for(['/../outside.txt', '../outside.txt', '/link/outside.txt', '/..\\outside.txt', '/\0'])(
  '%j does not leave the disk',
  async (path) => {
    const { status, body } = await onDisk('read', path);
    expect(status).toBe(409);
    expect(body).not.toContain(folder.path);
    await onDisk('write', path.replace('outside', 'made'));
    expect(existsSync(join(folder.path, 'made.txt'))).toBe(false);
  },
);

test('a port that is taken is one clear message', () => {
  const { port } = new URL(run.url);
  const { status, stderr } = runCommand(disk, 'run', 'game.ts', '--no-open', '--port', port);
  expect(status).not.toBe(0);
  expect(stderr).toContain(`port ${port} is in use`);
});
