// Loads every file of the disk at each colour depth, and prints a digest of all that it holds.
import {
  type BITMAP,
  COLORCONV_DITHER,
  COLORCONV_KEEP_ALPHA,
  COLORCONV_KEEP_TRANS,
  COLORCONV_NONE,
  COLORCONV_TOTAL,
  type DATAFILE,
  DAT_BITMAP,
  DAT_C_SPRITE,
  DAT_END,
  DAT_FILE,
  DAT_FLI,
  DAT_FONT,
  DAT_MIDI,
  DAT_PALETTE,
  DAT_RLE_SPRITE,
  DAT_SAMPLE,
  DAT_XC_SPRITE,
  FALSE,
  FA_DIREC,
  FLI_OK,
  type FONT,
  GFX_AUTODETECT,
  MAX,
  PALETTE,
  type RLE_SPRITE,
  allegro_init,
  allegro_message,
  bitmap_color_depth,
  clear_to_color,
  close_fli,
  create_bitmap,
  create_bitmap_ex,
  destroy_bitmap,
  destroy_font,
  draw_rle_sprite,
  fli_bitmap,
  fli_bmp_dirty_from,
  fli_bmp_dirty_to,
  fli_frame,
  fli_pal_dirty_from,
  fli_pal_dirty_to,
  fli_palette,
  for_each_file_ex,
  get_font_range_begin,
  get_font_range_end,
  get_font_ranges,
  install_timer,
  is_mono_font,
  load_bitmap,
  load_datafile,
  load_font,
  next_fli_frame,
  open_fli,
  open_memory_fli,
  ord,
  packfile_password,
  reset_fli_variables,
  set_color_conversion,
  set_color_depth,
  set_gfx_mode,
  text_height,
  text_length,
  textout_ex,
  unload_datafile,
} from 'mode13h';

let sum = 0;
function mix(value: number) {
  sum = (Math.imul(sum ^ value, 16777619) + (sum >>> 19)) | 0;
}

function mixBytes(bytes: Uint8Array | null) {
  for (let i = 0; bytes && i < bytes.length; i++) mix(bytes[i]);
}

function mixPalette(pal: PALETTE) {
  for (const { r, g, b } of pal) mix((r << 16) | (g << 8) | b);
}

function mixBitmap(bmp: BITMAP) {
  mix(bmp.w);
  mix(bitmap_color_depth(bmp));
  mixBytes(bmp.dat);
}

function mixSprite(sprite: RLE_SPRITE) {
  const bmp = create_bitmap_ex(sprite.color_depth, sprite.w, sprite.h);
  clear_to_color(bmp, 1);
  draw_rle_sprite(bmp, sprite, 0, 0);
  mixBitmap(bmp);
  destroy_bitmap(bmp);
}

function mixFont(f: FONT) {
  mix(text_height(f));
  mix(is_mono_font(f));
  for (let range = 0; range < get_font_ranges(f); range++) {
    for (let code = MAX(1, get_font_range_begin(f, range)); code <= get_font_range_end(f, range); code++) {
      const text = String.fromCodePoint(code);
      const bmp = create_bitmap(text_length(f, text) + 1, text_height(f));
      clear_to_color(bmp, 1);
      textout_ex(bmp, f, text, 0, 0, is_mono_font(f) ? 7 : -1, -1);
      mix(code);
      mixBitmap(bmp);
      destroy_bitmap(bmp);
    }
  }
}

function mixAnimation(status: number) {
  for (; status === FLI_OK; reset_fli_variables()) {
    mix((status = next_fli_frame(FALSE)));
    mix(fli_frame);
    mix(fli_bmp_dirty_from ^ (fli_bmp_dirty_to << 8) ^ (fli_pal_dirty_from << 16) ^ (fli_pal_dirty_to << 24));
    mixBitmap(fli_bitmap);
    mixPalette(fli_palette);
  }
  close_fli();
}

function mixObject({ dat, type, size, prop }: DATAFILE) {
  mix(type);
  mix(size);
  for (const p of prop?.slice(0, -1) ?? []) {
    mix(p.type);
    for (const char of p.dat) mix(ord(char));
  }
  switch (type) {
    case DAT_FILE:
      return dat.slice(0, -1).forEach(mixObject);
    case DAT_BITMAP:
      return mixBitmap(dat);
    case DAT_RLE_SPRITE:
    case DAT_C_SPRITE:
    case DAT_XC_SPRITE:
      return mixSprite(dat);
    case DAT_FONT:
      return mixFont(dat);
    case DAT_PALETTE:
      return mixPalette(dat);
    case DAT_FLI:
      return mixAnimation(open_memory_fli(dat));
    case DAT_SAMPLE:
      mix(dat.freq ^ (dat.priority << 16) ^ (dat.stereo << 24) ^ dat.loop_end);
      return mixBytes(dat.data);
    case DAT_MIDI:
      mix(dat.divisions);
      for (const { len, data } of dat.track) {
        mix(len);
        mixBytes(data);
      }
      return;
    default:
      return mixBytes(dat);
  }
}

function report(name: string, index: number) {
  allegro_message('%s %d %08x\n', name, index, sum);
  sum = 0;
}

function load(name: string) {
  const pal = PALETTE();
  for (const entry of pal) entry.r = entry.g = entry.b = 21;
  packfile_password(name.includes('secret') ? 'secret' : null);
  if (name.includes('.dat')) {
    const dat = load_datafile(name);
    for (let i = 0; dat && dat[i].type !== DAT_END; i++) {
      mixObject(dat[i]);
      report(name, i);
    }
    if (!dat) report(name, -1);
    unload_datafile(dat);
  } else if (name.includes('.fl')) {
    mixAnimation(open_fli(name));
    report(name, 0);
  } else if (name.includes('font')) {
    const f = load_font(name, pal, null);
    if (f) {
      mixFont(f);
      mixPalette(pal);
      destroy_font(f);
    }
    report(name, f ? 0 : -1);
  } else {
    const [withPalette, without] = [load_bitmap(name, pal), load_bitmap(name, null)];
    if (withPalette && without) {
      mixBitmap(withPalette);
      mixPalette(pal);
      mixBitmap(without);
      [withPalette, without].forEach(destroy_bitmap);
    }
    report(name, withPalette ? 0 : -1);
  }
}

const careful = COLORCONV_TOTAL | COLORCONV_KEEP_TRANS | COLORCONV_DITHER;
const settings = [
  [8, COLORCONV_TOTAL],
  [15, COLORCONV_TOTAL],
  [16, COLORCONV_TOTAL],
  [24, COLORCONV_TOTAL],
  [32, COLORCONV_TOTAL],
  [32, COLORCONV_NONE],
  [16, careful],
  [24, COLORCONV_KEEP_ALPHA],
];
allegro_init();
install_timer();
const names: string[] = [];
for_each_file_ex('*.*', 0, FA_DIREC, (name) => void names.push(name), null);
for (const [depth, conversion] of settings) {
  allegro_message('-- %d bits, conversion %x\n', depth, conversion);
  set_color_depth(depth);
  set_gfx_mode(GFX_AUTODETECT, 320, 200, 0, 0);
  set_color_conversion(conversion);
  names.forEach(load);
}
