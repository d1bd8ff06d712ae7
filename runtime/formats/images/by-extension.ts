// Choosing an image format by the file's extension.

import type { BITMAP } from '../../bitmap/bitmap.ts';
import type { ConstPalette, PALETTE } from '../../color/rgb.ts';
import { refuse } from '../../files/failure.ts';
import { FileTypes } from '../../files/file-types.ts';
import { get_extension } from '../../files/names.ts';
import { load_bmp, save_bmp } from './bmp.ts';
import { load_lbm } from './lbm.ts';
import { load_pcx, save_pcx } from './pcx.ts';
import { load_png, save_png } from './png.ts';
import { load_tga, save_tga } from './tga.ts';

// The bundler defines these for a site that has no file of the format, never names it, and saves no image.
declare const WITHOUT_BMP: unknown;
declare const WITHOUT_LBM: unknown;
declare const WITHOUT_PCX: unknown;
declare const WITHOUT_PNG: unknown;
declare const WITHOUT_TGA: unknown;

type Loader = (filename: string, pal: PALETTE | null) => BITMAP | null;
type Saver = (filename: string, bmp: BITMAP, pal: ConstPalette | null) => number;

const loaders = /* @__PURE__ */ new FileTypes<Loader | null>({
  bmp: typeof WITHOUT_BMP === 'undefined' ? load_bmp : null,
  lbm: typeof WITHOUT_LBM === 'undefined' ? load_lbm : null,
  pcx: typeof WITHOUT_PCX === 'undefined' ? load_pcx : null,
  tga: typeof WITHOUT_TGA === 'undefined' ? load_tga : null,
});
const savers = /* @__PURE__ */ new FileTypes<Saver | null>({
  bmp: save_bmp,
  lbm: null,
  pcx: save_pcx,
  tga: save_tga,
});

// PNG comes last, so that a program's own loader for it wins, as it would on Allegro.
const isPng = (filename: string): boolean => get_extension(filename).toLowerCase() === 'png';

/** Has `load_bitmap` and `save_bitmap` use these functions for an extension, unless it is a stock one. */
export function register_bitmap_file_type(ext: string, load: Loader | null, save: Saver | null): void {
  loaders.register(ext, load);
  savers.register(ext, save);
}

/**
 * Loads a BMP, LBM, PCX, PNG or TGA file, or a registered kind, and puts its palette in `pal`. It is
 * converted to the current depth as `set_color_conversion` says. Gives `null` on failure.
 */
export function load_bitmap(filename: string, pal: PALETTE | null): BITMAP | null {
  const load = loaders.find(filename);
  if (load) return load(filename, pal);
  if (typeof WITHOUT_PNG === 'undefined' && isPng(filename)) return load_png(filename, pal);
  return refuse('load_bitmap', filename, 'no loader knows its extension');
}

/**
 * Saves a bitmap as a BMP, PCX, PNG or TGA file, or a registered kind, with `pal` or else the current
 * palette. Gives 0 on success. The old file is replaced all at once.
 */
export function save_bitmap(filename: string, bmp: BITMAP, pal: ConstPalette | null): number {
  const save = savers.find(filename);
  if (save) return save(filename, bmp, pal);
  if (isPng(filename)) return save_png(filename, bmp, pal);
  refuse('save_bitmap', filename, 'no saver knows its extension');
  return 1;
}
