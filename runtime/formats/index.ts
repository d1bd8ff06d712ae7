export { fixup_datafile } from './datafile/fixup.ts';
export * from './datafile/load.ts';
export {
  type DATAFILE,
  DAT_ID,
  register_datafile_object,
  unload_datafile,
  unload_datafile_object,
} from './datafile/objects.ts';
export * from './fli/animation.ts';
export * from './fli/player.ts';
export * from './fonts/by-extension.ts';
export * from './fonts/from-datafile.ts';
export * from './fonts/raw.ts';
export * from './fonts/sheet.ts';
export * from './images/bmp.ts';
export * from './images/by-extension.ts';
export * from './images/lbm.ts';
export * from './images/pcx.ts';
export { load_png, save_png } from './images/png.ts';
export * from './images/tga.ts';
export {
  fli_bitmap,
  fli_bmp_dirty_from,
  fli_bmp_dirty_to,
  fli_frame,
  fli_pal_dirty_from,
  fli_pal_dirty_to,
  fli_palette,
  fli_palette as fli_pallete,
  fli_timer,
} from './variables.ts';
