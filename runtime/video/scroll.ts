// Scrolling and page flipping. A request takes effect at the next retrace.

import { type BITMAP, checkBitmap } from '../bitmap/bitmap.ts';
import { is_video_bitmap } from '../bitmap/kinds.ts';
import { errorVariables } from '../core/errors.ts';
import { CLAMP } from '../core/macros.ts';
import { FALSE, TRUE } from '../core/types.ts';
import { passPoll, waitForRetrace } from '../time/clock.ts';
import { type Display, requireDisplay } from './display.ts';

function scrollTo(display: Display, x: number, y: number): number {
  const { videoMemory } = display;
  const left = CLAMP(0, x, videoMemory.w - display.w);
  const top = CLAMP(0, y, videoMemory.h - display.h);
  display.request(videoMemory, left, top);
  return left === x && top === y ? 0 : -1;
}

/** Requests a page, and says whether the monitor can show it. */
function flipTo(page: BITMAP, call: string): boolean {
  const display = requireDisplay(call);
  checkBitmap(page, call);
  if (!is_video_bitmap(page) || page.w !== display.w || page.h !== display.h) {
    errorVariables.allegro_error = `${call}: the page is not a ${display.w}x${display.h} video bitmap`;
    return false;
  }
  display.request(page.root, page.x_ofs, page.y_ofs);
  return true;
}

/** Like `scroll_screen`, but returns at once. `poll_scroll` says when it has happened. */
export function request_scroll(x: number, y: number): number {
  return scrollTo(requireDisplay('request_scroll'), x | 0, y | 0);
}

/**
 * Shows the virtual screen from (`x`, `y`), and waits for the retrace. It gives 0, or -1 if it had to
 * stop at an edge.
 */
export function scroll_screen(x: number, y: number): number {
  const result = scrollTo(requireDisplay('scroll_screen'), x | 0, y | 0);
  waitForRetrace();
  return result;
}

/** Like `show_video_bitmap`, but returns at once. `poll_scroll` says when it has happened. */
export function request_video_bitmap(page: BITMAP): number {
  return flipTo(page, 'request_video_bitmap') ? 0 : -1;
}

/** Shows a video bitmap of the screen's size, and waits for the retrace. It gives 0, or -1 for any other. */
export function show_video_bitmap(page: BITMAP): number {
  if (!flipTo(page, 'show_video_bitmap')) return -1;
  waitForRetrace();
  return 0;
}

/** Whether a requested scroll or page is still waiting for its retrace. */
export function poll_scroll(): number {
  const display = requireDisplay('poll_scroll');
  passPoll();
  return display.isPending ? TRUE : FALSE;
}

/** Gives 0, since every mode can triple buffer. */
export function enable_triple_buffer(): number {
  requireDisplay('enable_triple_buffer');
  return 0;
}
