// Builds the cases in which one image is drawn on a 640x480 bitmap, at each depth and size.

import { type BITMAP, COLOR_MAP, globals, set_clip_rect, set_trans_blender } from '../../index.ts';
import { noise, picture, spots, sprite } from './support.ts';
import type { Case } from './types.ts';

export interface Size {
  label: string;
  w: number;
  h: number;
  /** The least and greatest x and y at which it is drawn. */
  reach: [number, number];
  /** Whether the bitmap is clipped to a square of 40 pixels, which then cuts nearly every draw. */
  isClipped?: boolean;
}

export const TINY: Size = { label: '8x8', w: 8, h: 8, reach: [16, 400] };
export const SMALL: Size = { label: '32x32', w: 32, h: 32, reach: [16, 400] };
const CLIPPED: Size = { label: '32x32 clipped', w: 32, h: 32, reach: [84, 124], isClipped: true };
export const FULL: Size = { label: '640x480', w: 640, h: 480, reach: [0, 0] };
export const ALL_SIZES = [TINY, SMALL, CLIPPED, FULL];

export interface Drawing {
  name: string;
  /** By default, 32x32 alone. */
  sizes?: Size[];
  /** By default, 8, 16 and 32. */
  depths?: number[];
  /** The image's depth, if it is not the bitmap's. */
  fromDepth?: number;
  /** Printed beside the figures for the full screen. */
  fullScreenNote?: string;
  setUp?: string;
  /** C that draws `from`, of `w` by `h`, on `to` at (x, y). It sees `i` too. */
  c: string;
  /** The twin of `setUp`, which returns the twin of `c`. */
  ts: (to: BITMAP, from: BITMAP) => (x: number, y: number, i: number) => void;
}

export const header = `static void set_up_blending(void) {
  static COLOR_MAP map;
  for (int at = 0; at < 65536; at++) map.data[at >> 8][at & 255] = noise();
  color_map = &map;
  set_trans_blender(200, 100, 50, 96);
}`;

/** Sets a colour map of noise, and the trans blender. */
export function setUpBlending(): void {
  const map = COLOR_MAP();
  for (let at = 0; at < 65_536; at++) map.data[at >> 8][at & 255] = noise();
  globals.color_map = map;
  set_trans_blender(200, 100, 50, 96);
}

function toCase(family: string, drawing: Drawing, size: Size, depth: number): Case {
  const { w, h, reach, isClipped } = size;
  const { fromDepth = depth } = drawing;
  return {
    family,
    name: `${drawing.name} ${size.label}, ${depth}-bit`,
    note: size === FULL ? drawing.fullScreenNote : undefined,
    setUp: `enum { w = ${w}, h = ${h} };
      set_up_blending();
      BITMAP *to = picture(${depth}, 640, 480), *from = sprite(${fromDepth}, w, h);
      int *at = spots(${reach.join()});
      ${isClipped ? 'set_clip_rect(to, 100, 100, 139, 139);' : ''}
      ${drawing.setUp ?? ''}`,
    body: `int x = at[i & 255], y = at[(i + 1) & 255]; ${drawing.c}`,
    ts() {
      setUpBlending();
      const [to, from, at] = [picture(depth, 640, 480), sprite(fromDepth, w, h), spots(...reach)];
      if (isClipped) set_clip_rect(to, 100, 100, 139, 139);
      const draw = drawing.ts(to, from);
      return (i) => draw(at[i & 255], at[(i + 1) & 255], i);
    },
  };
}

export function drawingCases(family: string, drawings: Drawing[]): Case[] {
  return drawings.flatMap((drawing) => {
    const { sizes = [SMALL], depths = [8, 16, 32] } = drawing;
    return sizes.flatMap((size) => depths.map((depth) => toCase(family, drawing, size, depth)));
  });
}
