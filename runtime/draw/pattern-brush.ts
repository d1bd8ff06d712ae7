// The brush of the three patterned drawing modes.

import { type BITMAP, BYTES_PER_PIXEL, checkBitmap } from '../bitmap/bitmap.ts';
import { maskColor } from '../bitmap/depth.ts';
import { type Kernel, patternKernel } from '../compiled/pattern.ts';
import type { Brush } from './brush.ts';
import { pixelAddress } from './pixel.ts';

export interface PatternStyle {
  /** Whether the pattern's own colours are drawn, instead of the primitive's. */
  readonly withColors: boolean;
  /** Whether its transparent pixels are drawn, as the mask colour. */
  readonly withGaps: boolean;
}

const powerOfTwoUpTo = (side: number): number => 1 << (31 - Math.clz32(side));

export class PatternBrush implements Brush {
  readonly #pattern: BITMAP;
  readonly #x: number;
  readonly #y: number;
  readonly #style: PatternStyle;
  /** The depth that the kernel is set up for. A brush is never used again once another has been. */
  #depth = 0;

  /** The pattern's top left corner falls on (x, y). */
  constructor(pattern: BITMAP, x: number, y: number, style: PatternStyle) {
    this.#pattern = pattern;
    this.#x = x;
    this.#y = y;
    this.#style = style;
  }

  fillRect(bmp: BITMAP, x: number, y: number, w: number, h: number, color: number, call: string): void {
    this.#kernelFor(bmp, call).fillRect(pixelAddress(bmp, x, y), bmp.pitch, x, y, w, h, color);
  }

  plot(bmp: BITMAP, x: number, y: number, color: number, call: string): void {
    this.#kernelFor(bmp, call).plot(pixelAddress(bmp, x, y), x, y, color);
  }

  fillRuns(bmp: BITMAP, runs: number, count: number, color: number, call: string): void {
    this.#kernelFor(bmp, call).fillRuns(bmp.address, bmp.pitch, runs, count, color);
  }

  #kernelFor(bmp: BITMAP, call: string): Kernel {
    checkBitmap(this.#pattern, call, 'pattern');
    if (this.#depth !== bmp.depth) this.#load(bmp.depth, call);
    return patternKernel();
  }

  #load(depth: number, call: string): void {
    const { address, pitch, w, h, depth: ownDepth } = this.#pattern;
    const size = BYTES_PER_PIXEL(depth);
    if (BYTES_PER_PIXEL(ownDepth) !== size) {
      throw new Error(
        `${call}: the pattern is ${ownDepth}-bit and the bitmap ${depth}-bit; give them one depth`,
      );
    }
    if (w === 0 || h === 0) throw new Error(`${call}: the pattern has no pixels`);
    patternKernel().setPattern(address, pitch, powerOfTwoUpTo(w), powerOfTwoUpTo(h), this.#x, this.#y);
    patternKernel().setStyle(size, maskColor(depth), this.#style.withColors, this.#style.withGaps);
    this.#depth = depth;
  }
}
