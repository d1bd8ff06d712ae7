// The fonts of datafiles: today's, in ranges, and two older kinds that start at the space.

import type { Glyph, GlyphRange } from '../../../fonts/glyphs.ts';
import type { BITMAP } from '../../bitmap/bitmap.ts';
import { clearedBitmap, destroy_bitmap } from '../../bitmap/create.ts';
import { demand, withinLimit } from '../../files/failure.ts';
import { Reader } from '../../files/reader.ts';
import { colorFont } from '../../text/color-font.ts';
import type { FONT } from '../../text/font.ts';
import { monoFont } from '../../text/mono-font.ts';
import { MAX_GLYPHS, SPACE, readFixedGlyphs, readMonoGlyphs } from '../fonts/glyphs.ts';
import { readBitmap, readUnconverted } from './graphics.ts';

/** How many glyphs the older kinds have. */
const LATIN_GLYPHS = 224;
/** The least that a glyph takes: its width and height. */
const GLYPH_HEADER_SIZE = 4;

const isMono = (depth: number): boolean => depth === 1 || depth === 255;

const tallest = (glyphs: readonly Glyph[]): number =>
  glyphs.reduce((height, { h }) => Math.max(height, h), 0);

const heightOf = (ranges: readonly GlyphRange[]): number =>
  ranges.reduce((height, { glyphs }) => Math.max(height, tallest(glyphs)), 0);

/** Builds a colour font. If that fails, the bitmaps that were passed through `keep` are destroyed. */
function buildColorFont(readRanges: (keep: (bmp: BITMAP) => BITMAP) => GlyphRange<BITMAP>[]): FONT {
  const bitmaps: BITMAP[] = [];
  try {
    const ranges = readRanges((bmp) => {
      bitmaps.push(bmp);
      return bmp;
    });
    return colorFont(heightOf(ranges), ranges);
  } catch (error) {
    bitmaps.forEach(destroy_bitmap);
    throw error;
  }
}

export function readFixedFont(reader: Reader, h: number, count: number): FONT {
  return monoFont(h, [
    { begin: SPACE, glyphs: readFixedGlyphs(new Reader(reader.copy(h * count)), count, h) },
  ]);
}

/** The file may stop early, and the glyphs that it lacks are blank. */
export function readProportionalFont(reader: Reader, count: number): FONT {
  return buildColorFont((keep) => {
    const glyphs: BITMAP[] = [];
    while (glyphs.length < count && reader.left > 0) glyphs.push(keep(readUnconverted(reader, 8)));
    const height = tallest(glyphs);
    while (glyphs.length < count) glyphs.push(keep(clearedBitmap(8, 8, height, 'load_datafile')!));
    return [{ begin: SPACE, glyphs }];
  });
}

function readRanges<Picture extends Glyph>(
  reader: Reader,
  count: number,
  readGlyphs: (length: number, depth: number) => Picture[],
): GlyphRange<Picture>[] {
  const isMonoFont = isMono(reader.bytes[reader.at]);
  let total = 0;
  return Array.from({ length: count }, () => {
    const [depth, begin, last] = [reader.u8(), reader.i32be(), reader.i32be()];
    demand(isMono(depth) === isMonoFont, 'a font mixes monochrome and colour');
    const length = withinLimit(last - begin + 1, MAX_GLYPHS, 'glyphs');
    withinLimit((total += length), MAX_GLYPHS, 'glyphs');
    reader.need(length * GLYPH_HEADER_SIZE);
    return { begin, glyphs: readGlyphs(length, depth) };
  });
}

function readRangedFont(reader: Reader): FONT {
  const count = reader.u16be();
  demand(count > 0, 'a font has no glyphs');
  if (isMono(reader.bytes[reader.at])) {
    // Glyphs are views, which must not keep the whole datafile alive.
    const own = new Reader(reader.copy(reader.left));
    const side = (): number => own.u16be();
    const ranges = readRanges(own, count, (length) => readMonoGlyphs(own, length, side, side));
    return monoFont(heightOf(ranges), ranges);
  }
  // A depth of 0 is the older way to say 8, and those glyphs are never converted.
  const readGlyph = (depth: number): BITMAP =>
    depth === 0 || depth === 8 ? readUnconverted(reader, 8) : readBitmap(reader, depth);
  return buildColorFont((keep) =>
    readRanges(reader, count, (length, depth) => Array.from({ length }, () => keep(readGlyph(depth)))),
  );
}

export function readFont(reader: Reader): FONT {
  const height = reader.i16be();
  if (height === 0) return readRangedFont(reader);
  return height > 0
    ? readFixedFont(reader, height, LATIN_GLYPHS)
    : readProportionalFont(reader, LATIN_GLYPHS);
}
