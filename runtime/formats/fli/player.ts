// Playing an animation from start to end.

import { type BITMAP, checkBitmap } from '../../bitmap/bitmap.ts';
import { blit } from '../../blit/blit.ts';
import { set_palette_range } from '../../color/palette.ts';
import type { Flag } from '../../core/types.ts';
import type { PACKFILE } from '../../files/packfile.ts';
import { inInterrupt, pass, waitForRetrace } from '../../time/clock.ts';
import { fliVariables } from '../variables.ts';
import {
  FLI_EOF,
  FLI_ERROR,
  FLI_OK,
  close_fli,
  next_fli_frame,
  open_fli,
  open_fli_pf,
  open_memory_fli,
  reset_fli_variables,
} from './animation.ts';

/** Called after each frame is shown. Anything but zero stops the animation. */
type Callback = (() => Flag | void) | null;

function showChanges(bmp: BITMAP): void {
  const { fli_pal_dirty_from: firstColor, fli_pal_dirty_to: lastColor } = fliVariables;
  if (firstColor <= lastColor) set_palette_range(fliVariables.fli_palette, firstColor, lastColor, true);
  const { fli_bitmap: frame, fli_bmp_dirty_from: top, fli_bmp_dirty_to: bottom } = fliVariables;
  if (top <= bottom) {
    waitForRetrace();
    blit(frame, bmp, 0, top, 0, top, frame.w, bottom - top + 1);
  }
  reset_fli_variables();
}

function play(call: string, open: () => number, bmp: BITMAP, loop: Flag, callback: Callback): number {
  checkBitmap(bmp, call);
  if (open() !== FLI_OK) return FLI_ERROR;
  try {
    let status = next_fli_frame(loop);
    while (status === FLI_OK) {
      showChanges(bmp);
      status = Number(callback?.() ?? 0) | 0;
      if (status !== FLI_OK) break;
      // Each frame is decoded before its time comes, so that decoding never delays it.
      status = next_fli_frame(loop);
      while (fliVariables.fli_timer <= 0 && fliVariables.fli_bitmap && !inInterrupt) pass(1);
    }
    return status === FLI_EOF ? FLI_OK : status;
  } finally {
    close_fli();
  }
}

/**
 * Plays an FLI or FLC file at the top left of a bitmap, setting the palette as it goes. Gives `FLI_OK`,
 * `FLI_ERROR`, or what the callback stopped it with.
 */
export function play_fli(filename: string, bmp: BITMAP, loop: Flag, callback: Callback): number {
  return play('play_fli', () => open_fli(filename), bmp, loop, callback);
}

/** `play_fli` for an animation's bytes, such as a datafile's `DAT_FLI` object. */
export function play_memory_fli(
  fli_data: ArrayBufferView,
  bmp: BITMAP,
  loop: Flag,
  callback: Callback,
): number {
  return play('play_memory_fli', () => open_memory_fli(fli_data), bmp, loop, callback);
}

/** `play_fli` for an open file, which cannot loop. */
export function play_fli_pf(pf: PACKFILE, bmp: BITMAP, callback: Callback): number {
  return play('play_fli_pf', () => open_fli_pf(pf), bmp, false, callback);
}
