// Fonts in .fnt files: GRX's, and dumps of a PC's BIOS.

import type { PALETTE } from '../../color/rgb.ts';
import { parseFile } from '../../files/container.ts';
import { demand } from '../../files/failure.ts';
import { Reader } from '../../files/reader.ts';
import type { FONT } from '../../text/font.ts';
import { monoFont } from '../../text/mono-font.ts';
import { readFixedGlyphs, readMonoGlyphs } from './glyphs.ts';

const GRX_MAGIC = 0x19590214;
const BIOS_GLYPHS = 256;

function parseGrx(reader: Reader): FONT {
  demand(reader.i32le() === GRX_MAGIC, 'it is not a GRX font');
  reader.skip(4);
  const [w, h, begin, last, isFixed] = Array.from({ length: 5 }, () => reader.u16le());
  demand(last >= begin, 'it has no glyphs');
  reader.skip(38);
  const count = last - begin + 1;
  const widths = isFixed ? undefined : new Reader(reader.take(2 * count));
  return monoFont(h, [
    {
      begin,
      glyphs: readMonoGlyphs(
        reader,
        count,
        () => widths?.u16le() ?? w,
        () => h,
      ),
    },
  ]);
}

function parseBios(reader: Reader): FONT {
  const h = reader.left === 8 * BIOS_GLYPHS ? 8 : 16;
  return monoFont(h, [{ begin: 0, glyphs: readFixedGlyphs(reader, BIOS_GLYPHS, h) }]);
}

/** Loads a GRX font. Gives `null` on failure. */
export function load_grx_font(filename: string, _pal?: PALETTE | null, _param?: unknown): FONT | null {
  return parseFile('load_grx_font', filename, parseGrx);
}

/** Loads a BIOS font: 256 glyphs of 8x8 or 8x16. Gives `null` on failure. */
export function load_bios_font(filename: string, _pal?: PALETTE | null, _param?: unknown): FONT | null {
  return parseFile('load_bios_font', filename, parseBios);
}

/** Loads a GRX or a BIOS font, whichever the file is. Gives `null` on failure. */
export function load_grx_or_bios_font(
  filename: string,
  _pal?: PALETTE | null,
  _param?: unknown,
): FONT | null {
  return parseFile('load_grx_or_bios_font', filename, (reader) =>
    new Reader(reader.bytes).i32le() === GRX_MAGIC ? parseGrx(reader) : parseBios(reader),
  );
}
