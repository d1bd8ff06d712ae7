// Drives the command and a real browser, for the tests and the benchmark.

/// <reference lib="dom" />
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempDisposableSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type Browser, type Page, chromium } from 'playwright-core';
import { findProgram } from './requirements.ts';
import { writeFiles } from './scratch.ts';

export const ROOT = join(import.meta.dirname, '..', '..');
const COMMAND = join(ROOT, 'tools/cli/main.ts');

/** For `expect.poll`: long enough for a machine that is doing much else. */
export const PATIENT = { timeout: 30_000 };

export interface Picture {
  readonly w: number;
  readonly h: number;
  readonly rgba: Uint8Array;
}

export function launchChromium(): Promise<Browser> {
  return chromium.launch({
    executablePath: findProgram('chromium', 'chromium-browser'),
    // The last flag replaces Playwright's own list, which turns off the partitioned storage that Chromium
    // gives a cross-site iframe, and so leaves it with none.
    args: ['--disable-gpu', '--disable-quic', '--disable-features=SuppressFullscreenFromUnfocusedView'],
  });
}

/** A temporary folder with these files in it, for code that runs outside a test. */
export function disposableFolder(files: Parameters<typeof writeFiles>[1] = {}) {
  const folder = mkdtempDisposableSync(join(tmpdir(), 'mode13h-'));
  writeFiles(folder.path, files);
  return folder;
}

/** Runs `mode13h` to its end. */
export function runCommand(cwd: string, ...args: string[]) {
  return spawnSync(process.execPath, [COMMAND, ...args], { cwd, encoding: 'utf8', timeout: 100_000 });
}

/** Starts `mode13h run`, and waits for its address. It is the folder's own if the package is installed there. */
export async function startRun(cwd: string, ...args: string[]) {
  const installed = join(cwd, 'node_modules/.bin/mode13h');
  const child = spawn(
    process.execPath,
    [existsSync(installed) ? installed : COMMAND, 'run', '--no-open', ...args],
    { cwd },
  );
  const exited = once(child, 'close');
  const address = Promise.withResolvers<string>();
  let output = '';
  for (const stream of [child.stdout, child.stderr]) {
    stream.on('data', (text) => {
      const url = /http:\S+/.exec((output += text))?.[0];
      if (url) address.resolve(url);
    });
  }
  void exited.then(() => address.reject(new Error(output)));
  return {
    url: await address.promise,
    child,
    exited,
    output: () => output,
    async [Symbol.asyncDispose]() {
      child.kill('SIGKILL');
      await exited;
    },
  };
}

/** What the canvas of a page or an iframe holds. */
export async function readCanvas(frame: Pick<Page, 'locator'>): Promise<Picture> {
  const { w, h, base64 } = await frame.locator('canvas').evaluate((canvas: HTMLCanvasElement) => {
    const { data } = canvas.getContext('2d')!.getImageData(0, 0, canvas.width, canvas.height);
    return { w: canvas.width, h: canvas.height, base64: new Uint8Array(data.buffer).toBase64() };
  });
  return { w, h, rgba: Uint8Array.fromBase64(base64) };
}

export function countDifferences(a: Picture, b: Picture): number {
  if (a.w !== b.w || a.h !== b.h) return Infinity;
  return a.rgba.reduce((count, value, i) => count + Number(value !== b.rgba[i]), 0);
}

/** The point of the page at the middle of one of the screen's pixels. */
export async function pointAt(page: Page, x: number, y: number): Promise<[number, number]> {
  return page.locator('canvas').evaluate(
    (canvas: HTMLCanvasElement, pixel): [number, number] => {
      const { left, top, width, height } = canvas.getBoundingClientRect();
      return [
        left + ((pixel.x + 0.5) * width) / canvas.width,
        top + ((pixel.y + 0.5) * height) / canvas.height,
      ];
    },
    { x, y },
  );
}

/** Waits until one of the page's notices has this text, and gives all of it. */
export function notice(
  frame: Pick<Page, 'locator'>,
  topic: string,
  text: string | RegExp = '',
): Promise<string> {
  return frame.locator(`.${topic} pre`, { hasText: text }).innerText();
}
