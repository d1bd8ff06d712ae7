import { PNG } from 'pngjs';
import type { Shot } from './protocol.ts';

const RGB = 2;
const FILTER_UP = 2;

/** An 8-bit RGB PNG, as the reference saves. */
export function encodePng({ w, h, rgba }: Shot): Uint8Array {
  const data = Buffer.from(rgba.buffer, rgba.byteOffset, rgba.length);
  // Pixel art packs best as runs that repeat, which the library's default strategy does not look for.
  return PNG.sync.write({ width: w, height: h, data } as PNG, {
    colorType: RGB,
    filterType: FILTER_UP,
    deflateLevel: 6,
    deflateStrategy: 0,
  });
}

/** The pixels of a PNG of any kind. It throws if the file is damaged. */
export function decodePng(file: Buffer): Shot {
  const { width, height, data } = PNG.sync.read(file);
  return { w: width, h: height, rgba: data };
}
