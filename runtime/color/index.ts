export * from './blender-table.ts';
export {
  COLORCONV_NONE,
  COLORCONV_8_TO_15,
  COLORCONV_8_TO_16,
  COLORCONV_8_TO_24,
  COLORCONV_8_TO_32,
  COLORCONV_15_TO_8,
  COLORCONV_15_TO_16,
  COLORCONV_15_TO_24,
  COLORCONV_15_TO_32,
  COLORCONV_16_TO_8,
  COLORCONV_16_TO_15,
  COLORCONV_16_TO_24,
  COLORCONV_16_TO_32,
  COLORCONV_24_TO_8,
  COLORCONV_24_TO_15,
  COLORCONV_24_TO_16,
  COLORCONV_24_TO_32,
  COLORCONV_32_TO_8,
  COLORCONV_32_TO_15,
  COLORCONV_32_TO_16,
  COLORCONV_32_TO_24,
  COLORCONV_32A_TO_8,
  COLORCONV_32A_TO_15,
  COLORCONV_32A_TO_16,
  COLORCONV_32A_TO_24,
  COLORCONV_DITHER_PAL,
  COLORCONV_DITHER_HI,
  COLORCONV_KEEP_TRANS,
  COLORCONV_DITHER,
  COLORCONV_EXPAND_256,
  COLORCONV_REDUCE_TO_256,
  COLORCONV_EXPAND_15_TO_16,
  COLORCONV_REDUCE_16_TO_15,
  COLORCONV_EXPAND_HI_TO_TRUE,
  COLORCONV_REDUCE_TRUE_TO_HI,
  COLORCONV_24_EQUALS_32,
  COLORCONV_TOTAL,
  COLORCONV_PARTIAL,
  COLORCONV_MOST,
  COLORCONV_KEEP_ALPHA,
  get_color_conversion,
  set_color_conversion,
} from './conversion.ts';
export * from './maps.ts';
export { bestfit_color, makecol8 } from './match.ts';
export {
  _set_color,
  get_color,
  get_palette,
  get_palette_range,
  select_palette,
  set_color,
  set_palette,
  set_palette_range,
  unselect_palette,
} from './palette.ts';
export * from './pixel.ts';
export { type ConstPalette, PAL_SIZE, PALETTE, RGB } from './rgb.ts';
export * from './rgb-table.ts';
export * from './stock-palettes.ts';
export {
  makecol15,
  makecol16,
  makecol24,
  makecol32,
  makeacol32,
  getr15,
  getg15,
  getb15,
  getr16,
  getg16,
  getb16,
  getr24,
  getg24,
  getb24,
  getr32,
  getg32,
  getb32,
  geta32,
} from './truecolor.ts';
export { color_map, palette_color, rgb_map } from './variables.ts';
export * from './dither.ts';
export * from './fade.ts';
export * from './hsv.ts';
export { generate_optimized_palette } from './quantize.ts';
export { create_color_table, create_light_table, create_trans_table } from './tables.ts';

// Allegro's other spelling of "palette".
export {
  get_palette as get_pallete,
  get_palette_range as get_pallete_range,
  select_palette as select_pallete,
  set_palette as set_pallete,
  set_palette_range as set_pallete_range,
  unselect_palette as unselect_pallete,
} from './palette.ts';
export {
  generate_optimized_palette as generate_optimised_palette,
  generate_optimized_palette as generate_optimised_pallete,
} from './quantize.ts';
export { PALETTE as PALLETE } from './rgb.ts';
export {
  black_palette as black_pallete,
  desktop_palette as desktop_pallete,
  generate_332_palette as generate_332_pallete,
} from './stock-palettes.ts';
export { palette_color as pallete_color } from './variables.ts';
