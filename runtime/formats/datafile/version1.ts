// The first datafile format, which has no names, no nesting and no chunks.

import type { BITMAP } from '../../bitmap/bitmap.ts';
import { PALETTE, PAL_SIZE } from '../../color/rgb.ts';
import {
  DAT_BITMAP,
  DAT_C_SPRITE,
  DAT_DATA,
  DAT_FLI,
  DAT_FONT,
  DAT_MIDI,
  DAT_PALETTE,
  DAT_RLE_SPRITE,
  DAT_SAMPLE,
  DAT_XC_SPRITE,
} from '../../files/ids.ts';
import type { Reader } from '../../files/reader.ts';
import { storeColors } from '../images/picture.ts';
import { fillNewBitmap } from '../images/read-rows.ts';
import { readFixedFont, readProportionalFont } from './fonts.ts';
import { readBitmap, readCompiledSprite, readRleSprite } from './graphics.ts';
import { type DATAFILE, type Loading, gatherObjects } from './objects.ts';
import { readMidi, readSample } from './sounds.ts';

/** "all.", where today's files have "ALL.". */
export const VERSION_1_MAGIC = 0x616c6c2e;

const ASCII_GLYPHS = 95;

/** The Atari ST's 16 colours: for every 16 pixels, a word from each of four planes. */
function readAtariBitmap(reader: Reader): BITMAP {
  const [w, h] = [reader.u16be(), reader.u16be()];
  const planes = reader.take(Math.floor((w * h) / 16) * 8);
  return fillNewBitmap(8, w, h, ({ dat }) => {
    dat.fill(0);
    for (let pixel = 0; pixel < 2 * planes.length; pixel++) {
      const first = (pixel >> 4) * 8 + ((pixel >> 3) & 1);
      for (let plane = 0; plane < 4; plane++)
        dat[pixel] |= ((planes[first + 2 * plane] >> (~pixel & 7)) & 1) << plane;
    }
  });
}

/** A short palette repeats until it fills all the entries. */
function readPalette(reader: Reader, count: number): PALETTE {
  const colors = reader.take(3 * count);
  return storeColors(
    new Uint8Array(3 * PAL_SIZE).map((_, i) => colors[i % colors.length]),
    PALETTE(),
  );
}

function readOldObject(reader: Reader): DATAFILE {
  const object = (type: number, dat: unknown, size = 0): DATAFILE => ({ dat, type, size, prop: null });
  const code = reader.u16be();
  // Sprites are bitmaps after a word of flags.
  if (code === 4 || code === 5) reader.skip(2);
  switch (code) {
    case 1:
    case 8:
      return object(DAT_FONT, readFixedFont(reader, 8, ASCII_GLYPHS));
    case 9:
      return object(DAT_FONT, readProportionalFont(reader, ASCII_GLYPHS));
    case 2:
    case 4:
      return object(DAT_BITMAP, readAtariBitmap(reader));
    case 3:
    case 5:
    case 10:
      return object(DAT_BITMAP, readBitmap(reader, 8));
    case 6:
      return object(DAT_PALETTE, readPalette(reader, 16));
    case 7:
    case 11:
      return object(DAT_PALETTE, readPalette(reader, PAL_SIZE), 4 * PAL_SIZE);
    case 12:
      return object(DAT_SAMPLE, readSample(reader));
    case 13:
      return object(DAT_MIDI, readMidi(reader));
    case 14:
      return object(DAT_RLE_SPRITE, readRleSprite(reader, 8));
    case 16:
      return object(DAT_C_SPRITE, readCompiledSprite(reader, 8, false));
    case 17:
      return object(DAT_XC_SPRITE, readCompiledSprite(reader, 8, true));
    default: {
      const bytes = reader.copy(reader.i32be());
      return object(code === 15 ? DAT_FLI : DAT_DATA, bytes, bytes.length);
    }
  }
}

export function readOldObjectList(reader: Reader, loading: Loading): DATAFILE[] {
  return gatherObjects(reader.u16be(), loading, () => readOldObject(reader));
}
