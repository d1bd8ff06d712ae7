import { getpixel, putpixel } from '../../runtime/draw/points.ts';
import { type Area, divide } from '../geometry.ts';
import { gui_get_screen, underPointer } from './surface.ts';

/** Something that floats over a running dialog, which may go on drawing beneath it. */
export class Overlay {
  readonly #surface = gui_get_screen();
  readonly #area: Area;
  readonly #below: Int32Array;
  readonly #painted: Int32Array;

  /** Shows what `paint` draws, all of which must lie in the area. The caller scares the pointer. */
  constructor({ x, y, w, h }: Area, paint: () => void) {
    this.#area = { x, y, w: Math.max(w, 0), h: Math.max(h, 0) };
    this.#below = this.#read();
    paint();
    this.#painted = this.#read();
  }

  /** Puts back the pixels that it covered, except those that have been drawn over since. */
  remove(): void {
    if (!this.#surface.depth) return;
    const { x, y, w } = this.#area;
    underPointer(this.#area, () => {
      this.#read().forEach((pixel, i) => {
        if (pixel === this.#painted[i])
          putpixel(this.#surface, x + (i % w), y + divide(i, w), this.#below[i]);
      });
    });
  }

  #read(): Int32Array {
    const { x, y, w, h } = this.#area;
    return new Int32Array(w * h).map((_, i) => getpixel(this.#surface, x + (i % w), y + divide(i, w)));
  }
}
