import { allegro_init, clear_bitmap, create_bitmap, destroy_bitmap, font, textout_ex } from 'mode13h';
import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import type { Shot } from '../../tools/runner/protocol.ts';
import { PATIENT, readCanvas } from './browser.ts';

/** Whether a picture has this text in the 8x8 font, anywhere, in any one colour on any background. */
function hasText({ w, rgba }: Shot, text: string): boolean {
  allegro_init();
  const stencil = create_bitmap(w, 8);
  clear_bitmap(stencil);
  textout_ex(stencil, font, text, 0, 0, 1, -1);
  const cells = stencil.line.flatMap((row, y) =>
    Array.from(row.subarray(0, 8 * text.length), (ink, x) => ({ offset: y * w + x, isInk: ink === 1 })),
  );
  destroy_bitmap(stencil);
  const firstInk = cells.find(({ isInk }) => isInk)!.offset;
  const pixels = new Uint32Array(rgba.buffer);
  return pixels.some((_, at) =>
    cells.every(({ offset, isInk }) => (pixels[at + offset] === pixels[at + firstInk]) === isInk),
  );
}

/** Waits until the program's screen shows all these texts at once. */
export function seeText(frame: Pick<Page, 'locator'>, ...texts: string[]): Promise<void> {
  // A first visit reloads the page, perhaps in the middle of a look.
  const look = (): Promise<boolean> =>
    readCanvas(frame).then(
      (picture) => texts.every((text) => hasText(picture, text)),
      () => false,
    );
  return expect.poll(look, { ...PATIENT, message: texts.join(', ') }).toBe(true);
}
