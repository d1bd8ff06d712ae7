// What all image savers share.

import { type BITMAP, checkBitmap } from '../../bitmap/bitmap.ts';
import { allocateBitmap, destroy_bitmap } from '../../bitmap/create.ts';
import { untimedBlit } from '../../blit/blit.ts';
import { get_palette } from '../../color/palette.ts';
import { type ConstPalette, PALETTE, PAL_SIZE, checkPalette } from '../../color/rgb.ts';
import { scale6 } from '../../color/truecolor.ts';
import { u8 } from '../../core/memory.ts';
import { withScratch } from '../../files/decode.ts';
import { demand } from '../../files/failure.ts';
import { type PACKFILE, outputOf } from '../../files/packfile.ts';
import { saveFile } from '../../files/save.ts';
import type { RowConverter } from './layouts.ts';

export type Encoder = (bmp: BITMAP, pal: ConstPalette) => Uint8Array;

/** A palette's levels from 0 to 255, with the channels in the order spelt. Any other letter is a zero. */
export function paletteBytes(pal: ConstPalette, order: 'rgb' | 'bgr' | 'bgr0'): Uint8Array {
  const bytes = new Uint8Array(PAL_SIZE * order.length);
  const [red, blue] = [order.indexOf('r'), order.indexOf('b')];
  for (let index = 0, at = 0; index < PAL_SIZE; index++, at += order.length) {
    bytes[at + red] = scale6(pal[index].r & 63);
    bytes[at + 1] = scale6(pal[index].g & 63);
    bytes[at + blue] = scale6(pal[index].b & 63);
  }
  return bytes;
}

/** Runs `work` on a bitmap or, if it has 15 or 16 bits, on a copy with 24. */
export function withByteChannels<Result>(bmp: BITMAP, work: (bmp: BITMAP) => Result): Result {
  if (bmp.depth !== 15 && bmp.depth !== 16) return work(bmp);
  const copy = allocateBitmap(24, bmp.w, bmp.h, 'saving an image')!;
  try {
    untimedBlit(bmp, copy, 0, 0, 0, 0, bmp.w, bmp.h);
    return work(copy);
  } finally {
    destroy_bitmap(copy);
  }
}

/** Fills `into` with a bitmap's rows, evenly spaced, at `pixelSize` bytes a pixel after `convert`. */
export function writeRows(
  bmp: BITMAP,
  into: Uint8Array,
  { pixelSize, isBottomUp, convert }: { pixelSize: number; isBottomUp?: boolean; convert?: RowConverter },
): Uint8Array {
  const { w, h } = bmp;
  const pitch = into.length / h;
  withScratch(w * pixelSize, (converted) => {
    for (let y = 0; y < h; y++) {
      const row = bmp.address + (isBottomUp ? h - 1 - y : y) * bmp.pitch;
      convert?.(row, converted, w);
      const pixels = convert ? converted : row;
      into.set(u8.subarray(pixels, pixels + w * pixelSize), y * pitch);
    }
  });
  return into;
}

/** Does all that a public image saver does, given the format's encoder. */
export function savePicture(
  call: string,
  target: string | PACKFILE,
  bmp: BITMAP,
  pal: ConstPalette | null,
  encode: Encoder,
): number {
  checkBitmap(bmp, call);
  if (pal) checkPalette(pal, call);
  else get_palette((pal = PALETTE()));
  const colors = pal;
  if (typeof target === 'string') {
    const isSaved = saveFile(call, target, () => {
      demand(bmp.w > 0 && bmp.h > 0, 'the bitmap has no pixels');
      return encode(bmp, colors);
    });
    return isSaved ? 0 : -1;
  }
  const output = outputOf(target, call);
  return output.writeAll(encode(bmp, colors)) ? 0 : -1;
}
