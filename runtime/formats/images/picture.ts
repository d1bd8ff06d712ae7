// What all image loaders share once a file is parsed: the palette and the colour conversion.

import type { BITMAP } from '../../bitmap/bitmap.ts';
import { destroy_bitmap } from '../../bitmap/create.ts';
import { convertLoaded } from '../../blit/loaded.ts';
import { loadDepth } from '../../color/conversion.ts';
import { PALETTE, PAL_SIZE, checkPalette } from '../../color/rgb.ts';
import { generate_332_palette } from '../../color/stock-palettes.ts';
import { requireInit } from '../../core/lifecycle.ts';
import { parseFile } from '../../files/container.ts';
import { demand } from '../../files/failure.ts';
import { type PACKFILE, parsePackfile } from '../../files/packfile.ts';
import type { Reader } from '../../files/reader.ts';

/** An image as its file has it. */
export interface Picture {
  readonly bmp: BITMAP;
  /** The first entries of the palette: red, green and blue, from 0 to 255. */
  readonly colors?: Uint8Array;
  readonly hasAlpha?: boolean;
}

/** `Picture.colors`, from entries of `size` bytes that start with blue, green and red. */
export function fromBgr(entries: Uint8Array, size: number): Uint8Array {
  const colors = new Uint8Array(3 * Math.min(Math.floor((entries.length + size - 3) / size), PAL_SIZE));
  for (let to = 0, from = 0; to < colors.length; from += size) {
    for (let channel = 2; channel >= 0; channel--) colors[to++] = entries[from + channel];
  }
  return colors;
}

/** `Picture.colors` for `count` even steps from black to white. */
export function greys(count: number): Uint8Array {
  return new Uint8Array(3 * count).map((_, i) => (Math.floor(i / 3) * 255) / (count - 1));
}

/** As in Allegro, the entries that the file does not have are left as they were. */
export function storeColors(colors: Uint8Array, pal: PALETTE): PALETTE {
  for (let index = 0, at = 0; at + 3 <= colors.length && index < PAL_SIZE; index++) {
    const entry = pal[index];
    entry.r = colors[at++] >> 2;
    entry.g = colors[at++] >> 2;
    entry.b = colors[at++] >> 2;
  }
  return pal;
}

function adapt({ bmp, colors, hasAlpha = false }: Picture, pal: PALETTE | null): BITMAP {
  const isEmpty = bmp.w === 0 || bmp.h === 0;
  if (isEmpty) destroy_bitmap(bmp);
  demand(!isEmpty, 'it has no pixels');
  const depth = loadDepth(bmp.depth, hasAlpha);
  if (bmp.depth === 8 && depth !== 8) pal ??= PALETTE();
  if (pal && colors) storeColors(colors, pal);
  // With no palette on either side, Allegro still gives one.
  if (pal && bmp.depth !== 8 && depth !== 8) generate_332_palette(pal);
  return convertLoaded(bmp, pal, depth);
}

/** Does all that a public image loader does, given the format's parser. */
export function loadPicture(
  call: string,
  source: string | PACKFILE,
  pal: PALETTE | null,
  parse: (reader: Reader) => Picture,
): BITMAP | null {
  requireInit(call);
  if (pal) checkPalette(pal, call);
  const load = (reader: Reader): BITMAP => adapt(parse(reader), pal);
  return typeof source === 'string' ? parseFile(call, source, load) : parsePackfile(call, source, load);
}
