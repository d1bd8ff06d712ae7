import type { BITMAP } from '../bitmap/bitmap.ts';
import { PALETTE } from '../color/rgb.ts';

/** The values of an empty dirty range, which any row or colour widens. */
export const CLEAN_FROM = 0x7fff_ffff;
export const CLEAN_TO = -0x8000_0000;

/** The open animation's current frame. It is `null` while none is open. */
export let fli_bitmap: BITMAP = null!;

/** The open animation's current palette. */
export let fli_palette: PALETTE = /* @__PURE__ */ PALETTE();

/** The first row of `fli_bitmap` that has changed since `reset_fli_variables`. */
export let fli_bmp_dirty_from: number = CLEAN_FROM;

/** The last row that has changed. It is below `fli_bmp_dirty_from` if none has. */
export let fli_bmp_dirty_to: number = CLEAN_TO;

/** The first entry of `fli_palette` that has changed since `reset_fli_variables`. */
export let fli_pal_dirty_from: number = CLEAN_FROM;

/** The last entry that has changed. It is below `fli_pal_dirty_from` if none has. */
export let fli_pal_dirty_to: number = CLEAN_TO;

/** How many frames of the animation have been read. */
export let fli_frame = 0;

/** How many frames are due. A timer raises it at the animation's speed, and `next_fli_frame` lowers it. */
export let fli_timer = 0;

class FliVariables {
  get fli_bitmap(): BITMAP {
    return fli_bitmap;
  }
  set fli_bitmap(value: BITMAP) {
    fli_bitmap = value;
  }

  get fli_palette(): PALETTE {
    return fli_palette;
  }
  set fli_palette(value: PALETTE) {
    fli_palette = value;
  }

  get fli_bmp_dirty_from(): number {
    return fli_bmp_dirty_from;
  }
  set fli_bmp_dirty_from(value: number) {
    fli_bmp_dirty_from = value | 0;
  }

  get fli_bmp_dirty_to(): number {
    return fli_bmp_dirty_to;
  }
  set fli_bmp_dirty_to(value: number) {
    fli_bmp_dirty_to = value | 0;
  }

  get fli_pal_dirty_from(): number {
    return fli_pal_dirty_from;
  }
  set fli_pal_dirty_from(value: number) {
    fli_pal_dirty_from = value | 0;
  }

  get fli_pal_dirty_to(): number {
    return fli_pal_dirty_to;
  }
  set fli_pal_dirty_to(value: number) {
    fli_pal_dirty_to = value | 0;
  }

  get fli_frame(): number {
    return fli_frame;
  }
  set fli_frame(value: number) {
    fli_frame = value | 0;
  }

  get fli_timer(): number {
    return fli_timer;
  }
  set fli_timer(value: number) {
    fli_timer = value | 0;
  }
}

export const fliVariables: FliVariables = /* @__PURE__ */ new FliVariables();
