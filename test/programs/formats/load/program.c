/* Loads every file of the disk at each colour depth, and prints a digest of all that it holds. */
#include <allegro.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static unsigned sum;
static void mix(int value) { sum = (sum ^ value) * 16777619u + (sum >> 19); }

static void mix_bytes(const void *bytes, long size) {
  for (long i = 0; i < size; i++) mix(((const unsigned char *)bytes)[i]);
}

static void mix_palette(const RGB *pal) {
  for (int i = 0; i < PAL_SIZE; i++) mix(pal[i].r << 16 | pal[i].g << 8 | pal[i].b);
}

static void mix_bitmap(BITMAP *bmp) {
  mix(bmp->w);
  mix(bitmap_color_depth(bmp));
  for (int y = 0; y < bmp->h; y++) mix_bytes(bmp->line[y], bmp->w * ((bitmap_color_depth(bmp) + 7) / 8));
}

static void mix_sprite(RLE_SPRITE *sprite) {
  BITMAP *bmp = create_bitmap_ex(sprite->color_depth, sprite->w, sprite->h);
  clear_to_color(bmp, 1);
  draw_rle_sprite(bmp, sprite, 0, 0);
  mix_bitmap(bmp);
  destroy_bitmap(bmp);
}

static void mix_font(FONT *f) {
  mix(text_height(f));
  mix(is_mono_font(f));
  for (int range = 0; range < get_font_ranges(f); range++) {
    for (int code = MAX(1, get_font_range_begin(f, range)); code <= get_font_range_end(f, range); code++) {
      char text[8];
      uszprintf(text, sizeof text, "%c", code);
      BITMAP *bmp = create_bitmap(text_length(f, text) + 1, text_height(f));
      clear_to_color(bmp, 1);
      textout_ex(bmp, f, text, 0, 0, is_mono_font(f) ? 7 : -1, -1);
      mix(code);
      mix_bitmap(bmp);
      destroy_bitmap(bmp);
    }
  }
}

static void mix_animation(int status) {
  for (; status == FLI_OK; reset_fli_variables()) {
    mix(status = next_fli_frame(FALSE));
    mix(fli_frame);
    mix(fli_bmp_dirty_from ^ fli_bmp_dirty_to << 8 ^ fli_pal_dirty_from << 16 ^ fli_pal_dirty_to << 24);
    mix_bitmap(fli_bitmap);
    mix_palette(fli_palette);
  }
  close_fli();
}

static void mix_object(DATAFILE *object) {
  SAMPLE *sample = object->dat;
  MIDI *song = object->dat;
  mix(object->type);
  mix(object->size);
  for (DATAFILE_PROPERTY *p = object->prop; p && p->type != DAT_END; p++) {
    mix(p->type);
    for (int i = 0; i < ustrlen(p->dat); i++) mix(ugetat(p->dat, i));
  }
  switch (object->type) {
  case DAT_FILE: for (DATAFILE *inner = object->dat; inner->type != DAT_END; inner++) mix_object(inner); break;
  case DAT_BITMAP: mix_bitmap(object->dat); break;
  case DAT_RLE_SPRITE: case DAT_C_SPRITE: case DAT_XC_SPRITE: mix_sprite(object->dat); break;
  case DAT_FONT: mix_font(object->dat); break;
  case DAT_PALETTE: mix_palette(object->dat); break;
  case DAT_FLI: mix_animation(open_memory_fli(object->dat)); break;
  case DAT_SAMPLE:
    mix(sample->freq ^ sample->priority << 16 ^ sample->stereo << 24 ^ sample->loop_end);
    mix_bytes(sample->data, sample->len * sample->bits / 8 * (sample->stereo ? 2 : 1));
    break;
  case DAT_MIDI:
    mix(song->divisions);
    for (int i = 0; i < MIDI_TRACKS; i++) mix(song->track[i].len), mix_bytes(song->track[i].data, song->track[i].len);
    break;
  default: mix_bytes(object->dat, object->size);
  }
}

static void report(const char *name, int index) {
  allegro_message("%s %d %08x\n", name, index, sum);
  sum = 0;
}

static void load(const char *name) {
  PALETTE pal;
  for (int i = 0; i < PAL_SIZE; i++) pal[i].r = pal[i].g = pal[i].b = 21;
  packfile_password(strstr(name, "secret") ? "secret" : NULL);
  if (strstr(name, ".dat")) {
    DATAFILE *dat = load_datafile(name);
    for (int i = 0; dat && dat[i].type != DAT_END; i++) mix_object(dat + i), report(name, i);
    if (!dat) report(name, -1);
    unload_datafile(dat);
  } else if (strstr(name, ".fl")) {
    mix_animation(open_fli(name));
    report(name, 0);
  } else if (strstr(name, "font")) {
    FONT *f = load_font(name, pal, NULL);
    if (f) mix_font(f), mix_palette(pal), destroy_font(f);
    report(name, f ? 0 : -1);
  } else {
    BITMAP *with = load_bitmap(name, pal), *without = load_bitmap(name, NULL);
    if (with) mix_bitmap(with), mix_palette(pal), mix_bitmap(without), destroy_bitmap(with), destroy_bitmap(without);
    report(name, with ? 0 : -1);
  }
}

static char names[400][64];
static int count;

static int add_name(const char *name, int attrib, void *param) {
  strcpy(names[count++], name);
  return 0;
}

static int compare(const void *a, const void *b) { return strcmp(a, b); }

int main(void) {
  int careful = COLORCONV_TOTAL | COLORCONV_KEEP_TRANS | COLORCONV_DITHER;
  int settings[][2] = {{8, COLORCONV_TOTAL}, {15, COLORCONV_TOTAL}, {16, COLORCONV_TOTAL}, {24, COLORCONV_TOTAL},
                       {32, COLORCONV_TOTAL}, {32, COLORCONV_NONE}, {16, careful}, {24, COLORCONV_KEEP_ALPHA}};
  allegro_init();
  install_timer();
  for_each_file_ex("*.*", 0, FA_DIREC, add_name, NULL);
  qsort(names, count, sizeof names[0], compare);
  for (int i = 0; i < 8; i++) {
    allegro_message("-- %d bits, conversion %x\n", settings[i][0], settings[i][1]);
    set_color_depth(settings[i][0]);
    set_gfx_mode(GFX_AUTODETECT, 320, 200, 0, 0);
    set_color_conversion(settings[i][1]);
    for (int file = 0; file < count; file++) load(names[file]);
  }
  return 0;
}
END_OF_MAIN()
