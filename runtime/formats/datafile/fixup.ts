import type { BITMAP } from '../../bitmap/bitmap.ts';
import { allocateBitmap, destroy_bitmap } from '../../bitmap/create.ts';
import { MASK_COLOR_16, colorDepth } from '../../bitmap/depth.ts';
import { type RLE_SPRITE, destroy_rle_sprite, get_rle_sprite, imageOf } from '../../blit/rle.ts';
import { COLORCONV_KEEP_TRANS, get_color_conversion } from '../../color/conversion.ts';
import { geta_depth, getb_depth, getg_depth, getr_depth, makeacol_depth } from '../../color/pixel.ts';
import { pixelAddress, readPixel, writePixel } from '../../draw/pixel.ts';
import { DAT_BITMAP, DAT_RLE_SPRITE } from '../../files/ids.ts';
import type { DATAFILE } from './objects.ts';

/** The solid 16-bit colour that would be transparent with 15 bits. */
const NEARLY_PINK = MASK_COLOR_16 | 0x20;

const isHighColor = (depth: number): boolean => depth === 15 || depth === 16;

/** Copies pixels with red and blue exchanged. `to` may be `from`, if its pixels keep their size. */
function exchange(from: BITMAP, to: BITMAP, depth: number, keepsSolid: boolean): void {
  const old = from.depth;
  for (let y = 0; y < from.h; y++) {
    for (let x = 0; x < from.w; x++) {
      const pixel = readPixel(pixelAddress(from, x, y), old);
      const green =
        keepsSolid && old === 16 && depth === 15 && pixel === NEARLY_PINK ? 8 : getg_depth(old, pixel);
      const color = makeacol_depth(
        depth,
        getb_depth(old, pixel),
        green,
        getr_depth(old, pixel),
        geta_depth(old, pixel),
      );
      writePixel(pixelAddress(to, x, y), depth, color);
    }
  }
}

function fixBitmap(bmp: BITMAP): void {
  const depth = isHighColor(bmp.depth) && isHighColor(colorDepth) ? colorDepth : bmp.depth;
  exchange(bmp, bmp, depth, (get_color_conversion() & COLORCONV_KEEP_TRANS) !== 0);
  bmp.depth = depth;
}

function fixSprite(sprite: RLE_SPRITE): RLE_SPRITE {
  const image = imageOf(sprite, 'fixup_datafile');
  const depth =
    colorDepth > 8 && isHighColor(image.depth) === isHighColor(colorDepth) ? colorDepth : image.depth;
  const fixed = allocateBitmap(depth, image.w, image.h, 'fixup_datafile')!;
  exchange(image, fixed, depth, true);
  destroy_rle_sprite(sprite);
  const result = get_rle_sprite(fixed);
  destroy_bitmap(fixed);
  return result;
}

/**
 * Brings the truecolor images of a datafile that was compiled into a program, with red in the low bits,
 * to the screen's format. A loaded datafile needs none of this, and would have red and blue exchanged.
 */
export function fixup_datafile(data: readonly DATAFILE[]): void {
  for (const object of data) {
    if (object.type === DAT_BITMAP && object.dat.depth > 8) fixBitmap(object.dat);
    if (object.type === DAT_RLE_SPRITE && object.dat.color_depth > 8) object.dat = fixSprite(object.dat);
  }
}
