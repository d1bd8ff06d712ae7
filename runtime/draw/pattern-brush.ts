// The brush of the three patterned drawing modes.

import { type BITMAP, BYTES_PER_PIXEL, checkBitmap } from '../bitmap/bitmap.ts';
import { maskColor } from '../bitmap/depth.ts';
import { patternKernel } from '../compiled/pattern.ts';
import type { Brush } from './brush.ts';
import { pixelAddress, readPixel, writePixel } from './pixel.ts';

export interface PatternStyle {
  /** Whether the pattern's own colours are drawn, instead of the primitive's. */
  readonly withColors: boolean;
  /** Whether its transparent pixels are drawn, as the mask colour. */
  readonly withGaps: boolean;
}

const powerOfTwoUpTo = (side: number): number => 1 << (31 - Math.clz32(side));

/** A brush that tiles with `pattern`, whose top left corner falls on (left, top). */
export function patternBrush(
  pattern: BITMAP,
  left: number,
  top: number,
  { withColors, withGaps }: PatternStyle,
): Brush {
  const w = powerOfTwoUpTo(pattern?.w);
  const h = powerOfTwoUpTo(pattern?.h);
  /** The depth that the kernel is set up for. A brush is never used again once another has been. */
  let readyDepth = 0;

  function prepare(depth: number, call: string): void {
    checkBitmap(pattern, call, 'pattern');
    const size = BYTES_PER_PIXEL(depth);
    if (BYTES_PER_PIXEL(pattern.depth) !== size) {
      throw new Error(
        `${call}: the pattern is ${pattern.depth}-bit and the bitmap ${depth}-bit; give them one depth`,
      );
    }
    if (pattern.w === 0 || pattern.h === 0) throw new Error(`${call}: the pattern has no pixels`);
    patternKernel().setPattern(pattern.address, pattern.pitch, w, h, left, top);
    patternKernel().setStyle(size, maskColor(depth), withColors, withGaps);
    readyDepth = depth;
  }

  function check({ depth }: BITMAP, call: string): void {
    if (depth !== readyDepth || !pattern.depth) prepare(depth, call);
  }

  return {
    fillRect(bmp, x, y, width, height, color, call) {
      check(bmp, call);
      patternKernel().fillRect(pixelAddress(bmp, x, y), bmp.pitch, x, y, width, height, color);
    },
    fillRuns(bmp, runs, count, color, call) {
      check(bmp, call);
      patternKernel().fillRuns(bmp.address, bmp.pitch, runs, count, color);
    },
    plot(bmp, x, y, color, call) {
      check(bmp, call);
      const { depth } = bmp;
      const own = readPixel(pixelAddress(pattern, (x - left) & (w - 1), (y - top) & (h - 1)), depth);
      const isGap = own === maskColor(depth);
      if (withGaps || !isGap) writePixel(pixelAddress(bmp, x, y), depth, withColors || isGap ? own : color);
    },
  };
}
