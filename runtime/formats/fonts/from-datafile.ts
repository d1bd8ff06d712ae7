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
  const all = fontName && (paletteName || !pal) ? [] : load_datafile(filename);
  if (!all) return null;
  const singles: DATAFILE[] = [];
  const named = (name: string): DATAFILE | null => {
    const object = load_datafile_object(filename, name);
    if (object) singles.push(object);
    return object;
  };
  try {
    const font = fontName ? named(fontName) : all.find(({ type }) => type === DAT_FONT);
    if (font === null) return null;
    if (font?.type !== DAT_FONT)
      return refuse('load_dat_font', filename, fontName ? `${fontName} is not a font` : 'it has no font');
    const before = fontName ? all : all.slice(0, all.indexOf(font));
    const palette = paletteName ? named(paletteName) : before.findLast(({ type }) => type === DAT_PALETTE);
    if (pal && palette?.type === DAT_PALETTE)
      (palette.dat as PALETTE).forEach((entry, i) => Object.assign(pal[i], entry));
    const result: FONT = font.dat;
    font.dat = null;
    return result;
  } finally {
    unload_datafile([...all, ...singles]);
  }
}
