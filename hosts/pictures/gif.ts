// Makes an animated GIF of the screen. Frames of up to 256 colours keep them exactly.

// oxlint-disable-next-line typescript/triple-slash-reference -- the declaration has to follow this file
/// <reference path="./gifenc.d.ts" />
import { GIFEncoder, applyPalette, quantize } from 'gifenc/dist/gifenc.esm.js';
import type { Frame } from '../../runtime/video/frame.ts';

/** Browsers slow down a GIF whose frames are any shorter. */
export const GIF_FRAME_MS = 20;

/** The format counts a frame's time in 16 bits of hundredths. */
const LONGEST_FRAME_MS = 655_350;

interface Indexed {
  readonly indexes: Uint8Array;
  readonly palette: number[][];
}

function indexExactly(pixels: Uint32Array): Indexed | undefined {
  const colors = new Map<number, number>();
  const indexes = new Uint8Array(pixels.length);
  for (let at = 0; at < pixels.length; at++) {
    indexes[at] =
      at && pixels[at] === pixels[at - 1] ? indexes[at - 1] : colors.getOrInsert(pixels[at], colors.size);
    if (colors.size > 256) return undefined;
  }
  return {
    indexes,
    palette: Array.from(colors.keys(), (rgb) => [rgb & 255, (rgb >> 8) & 255, (rgb >> 16) & 255]),
  };
}

function indexNearly(pixels: Uint32Array): Indexed {
  const rgba = new Uint8Array(pixels.buffer);
  const palette = quantize(rgba, 256);
  return { indexes: applyPalette(rgba, palette), palette };
}

/** A copy of a frame's pixels, scaled if a new graphics mode changed their number. */
function fit({ w, h, rgba }: Frame, toW: number, toH: number): Uint32Array {
  const pixels = new Uint32Array(rgba.slice().buffer);
  if (w === toW && h === toH) return pixels;
  const source = (at: number): number =>
    Math.floor((Math.floor(at / toW) * h) / toH) * w + Math.floor(((at % toW) * w) / toW);
  return new Uint32Array(toW * toH).map((_, at) => pixels[source(at)]);
}

/** A GIF in the making, the size of its first frame. */
export class GifRecorder {
  readonly #encoder = GIFEncoder();
  #size: { readonly w: number; readonly h: number } | undefined;
  #shown: { readonly pixels: Uint32Array; readonly since: number } | undefined;

  /** Notes what the screen shows from the millisecond `at` on. Offer one every `GIF_FRAME_MS` at most. */
  add(frame: Frame, at: number): void {
    const { w, h } = (this.#size ??= { w: frame.w, h: frame.h });
    const pixels = fit(frame, w, h);
    if (this.#shown?.pixels.every((pixel, index) => pixel === pixels[index])) return;
    this.#flush(at);
    this.#shown = { pixels, since: at };
  }

  /** Ends the GIF at the millisecond `at` and gives its file, or `undefined` if it has no frame. */
  finish(at: number): Uint8Array<ArrayBuffer> | undefined {
    if (!this.#shown) return undefined;
    this.#flush(at);
    this.#encoder.finish();
    return this.#encoder.bytes();
  }

  #flush(until: number): void {
    if (!this.#shown || !this.#size) return;
    const { pixels, since } = this.#shown;
    const { indexes, palette } = indexExactly(pixels) ?? indexNearly(pixels);
    // Rounding the two times rather than their difference keeps errors from adding up.
    const ms = 10 * (Math.round(until / 10) - Math.round(since / 10));
    const delay = Math.min(Math.max(ms, GIF_FRAME_MS), LONGEST_FRAME_MS);
    this.#encoder.writeFrame(indexes, this.#size.w, this.#size.h, { palette, delay });
  }
}
