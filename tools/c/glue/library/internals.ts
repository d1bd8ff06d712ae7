// The internal variables of Allegro's that programs read.

import type { BITMAP } from '../../../../runtime/bitmap/bitmap.ts';
import { colorDepth, useColorDepth } from '../../../../runtime/bitmap/depth.ts';
import { getb15, getg16 } from '../../../../runtime/color/truecolor.ts';
import { FALSE, TRUE } from '../../../../runtime/core/types.ts';
import { hasAlpha } from '../../../../runtime/bitmap/alpha.ts';
import { textMode, text_mode } from '../../../../runtime/text/text-mode.ts';
import type { Followed } from '../types/followed.ts';

export const [_rgb_r_shift_15, _rgb_g_shift_15, _rgb_b_shift_15] = [10, 5, 0];
export const [_rgb_r_shift_16, _rgb_g_shift_16, _rgb_b_shift_16] = [11, 5, 0];
export const [_rgb_r_shift_24, _rgb_g_shift_24, _rgb_b_shift_24] = [16, 8, 0];
export const [_rgb_r_shift_32, _rgb_g_shift_32, _rgb_b_shift_32, _rgb_a_shift_32] = [16, 8, 0, 24];

export const _rgb_scale_5: number[] = Array.from({ length: 32 }, (_, level) => getb15(level));
export const _rgb_scale_6: number[] = Array.from({ length: 64 }, (_, level) =>
  getg16(level << _rgb_g_shift_16),
);

export const _color_depth: Followed = { get: () => colorDepth, set: useColorDepth };
export const _textmode: Followed = { get: () => textMode, set: text_mode };

export const [font_vtable_mono, font_vtable_color, font_vtable_trans] = ['mono', 'color', 'trans'];

export function _bitmap_has_alpha(bmp: BITMAP): number {
  return hasAlpha(bmp) ? TRUE : FALSE;
}
