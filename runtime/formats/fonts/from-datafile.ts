import { type PALETTE, checkPalette } from '../../color/rgb.ts';
import { refuse } from '../../files/failure.ts';
import { DAT_FONT, DAT_PALETTE } from '../../files/ids.ts';
import type { FONT } from '../../text/font.ts';
import { load_datafile, load_datafile_object } from '../datafile/load.ts';
import { type DATAFILE, unload_datafile } from '../datafile/objects.ts';

/**
 * Loads a datafile's first font, and into `pal` the last palette before it. `names` may name the font
 * and the palette instead. Gives `null` on failure.
 */
export function load_dat_font(
  filename: string,
  pal: PALETTE | null,
  names: readonly (string | null)[] | null = null,
): FONT | null {
  if (pal) checkPalette(pal, 'load_dat_font');
  const [fontName, paletteName] = names ?? [];
  const loaded: DATAFILE[] = [];
  const named = (name: string): DATAFILE | null => {
    const object = load_datafile_object(filename, name);
    if (object) loaded.push(object);
    return object;
  };
  try {
    const namedFont = fontName ? named(fontName) : undefined;
    if (namedFont === null) return null;
    const all = namedFont && (paletteName || !pal) ? [] : load_datafile(filename);
    if (!all) return null;
    for (const object of all) loaded.push(object);
    const font = namedFont ?? all.find(({ type }) => type === DAT_FONT);
    if (font?.type !== DAT_FONT) {
      return refuse('load_dat_font', filename, fontName ? `${fontName} is not a font` : 'it has no font');
    }
    const before = namedFont ? all : all.slice(0, all.indexOf(font));
    const palette = paletteName ? named(paletteName) : before.findLast(({ type }) => type === DAT_PALETTE);
    if (pal && palette?.type === DAT_PALETTE) {
      for (const [index, entry] of (palette.dat as PALETTE).entries()) Object.assign(pal[index], entry);
    }
    const result: FONT = font.dat;
    font.dat = null;
    return result;
  } finally {
    unload_datafile(loaded);
  }
}
