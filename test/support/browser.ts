// Drives a real browser, for the tests and the benchmark.

/// <reference lib="dom" />
import { type Browser, type Page, chromium } from 'playwright-core';
import type { Shot } from '../../tools/runner/protocol.ts';
import { findProgram } from './requirements.ts';

/** For `expect.poll`: long enough for a machine that is doing much else. */
export const PATIENT = { timeout: 30_000 };

export function launchChromium(): Promise<Browser> {
  return chromium.launch({
    executablePath: findProgram('chromium', 'chromium-browser'),
    // The last flag replaces Playwright's own list, which turns off the partitioned storage that Chromium
    // gives a cross-site iframe, and so leaves it with none.
    args: ['--disable-gpu', '--disable-quic', '--disable-features=SuppressFullscreenFromUnfocusedView'],
  });
}

/** What the canvas of a page or an iframe holds. */
export async function readCanvas(frame: Pick<Page, 'locator'>): Promise<Shot> {
  const { w, h, base64 } = await frame.locator('canvas').evaluate((canvas: HTMLCanvasElement) => {
    const { data } = canvas.getContext('2d')!.getImageData(0, 0, canvas.width, canvas.height);
    return { w: canvas.width, h: canvas.height, base64: new Uint8Array(data.buffer).toBase64() };
  });
  return { w, h, rgba: Uint8Array.fromBase64(base64) };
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
