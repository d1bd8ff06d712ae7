// Choosing a font format by the file's extension.

import type { PALETTE } from '../../color/rgb.ts';
import { parseFile } from '../../files/container.ts';
import { refuse } from '../../files/failure.ts';
import { FileTypes } from '../../files/file-types.ts';
import type { FONT } from '../../text/font.ts';
import { load_dat_font } from './from-datafile.ts';
import { load_grx_or_bios_font } from './raw.ts';
import { runScript } from './script.ts';
import { load_bitmap_font } from './sheet.ts';

/** Each kind of file has its own idea of `param`. */
type Loader = (filename: string, pal: PALETTE | null, param: never) => FONT | null;

const loaders = /* @__PURE__ */ new FileTypes<Loader | null>({
  dat: load_dat_font,
  fnt: load_grx_or_bios_font,
  txt: load_txt_font,
});

/** Has `load_font` use this function for an extension, unless it is a stock one. */
export function register_font_file_type(ext: string, load: Loader | null): void {
  loaders.register(ext, load);
}

/**
 * Loads a font from a .dat, .fnt or .txt file, a registered kind, or else an image. Its palette, if it has
 * one, goes in `pal`, and `param` is for the kind's own loader. Gives `null` on failure.
 */
export function load_font(filename: string, pal: PALETTE | null, param: unknown = null): FONT | null {
  const load = loaders.find(filename);
  if (load === null) return refuse('load_font', filename, 'its extension was registered with no loader');
  return (load ?? load_bitmap_font)(filename, pal, param as never);
}

/** Builds a font from a script whose lines are `FILE FIRST [LAST]`. Gives `null` on failure. */
export function load_txt_font(filename: string, pal: PALETTE | null, param: unknown = null): FONT | null {
  return parseFile('load_txt_font', filename, (reader) =>
    runScript(reader, filename, (path) => load_font(path, pal, param)),
  );
}
