/* Structs that the program builds or takes apart itself: datafiles, fonts, samples, sprites and packfiles. */
#include <allegro.h>
#include <allegro/internal/aintern.h>

static struct { unsigned char bytes[256]; int size, at; } store;
static int store_close(void *data) { return 0; }
static int store_getc(void *data) { return store.at < store.size ? store.bytes[store.at++] : EOF; }
static int store_putc(int c, void *data) { return store.bytes[store.size++] = c; }
static long store_write(const void *bytes, long count, void *data) {
  memcpy(store.bytes + store.size, bytes, count);
  return store.size += count, count;
}
static PACKFILE_VTABLE store_vtable = {store_close, store_getc, NULL, NULL, store_putc, store_write};

static void *load_number(PACKFILE *f, long size) {
  int *number = malloc(sizeof *number);
  *number = pack_igetw(f);
  return number;
}
static void destroy_number(void *number) { allegro_message("destroyed %d\n", *(int *)number); free(number); }
static void loaded(DATAFILE *object) { allegro_message("loaded %s\n", get_datafile_property(object, DAT_NAME)); }

static PACKFILE *begin_object(PACKFILE *f, int type, const char *name) {
  pack_mputl(DAT_PROPERTY, f);
  pack_mputl(DAT_NAME, f);
  pack_mputl(strlen(name), f);
  pack_fputs(name, f);
  pack_mputl(type, f);
  return pack_fopen_chunk(f, FALSE);
}

static void datafiles(void) {
  PACKFILE *f = pack_fopen("made.dat", F_WRITE_NOPACK);
  DATAFILE *dat;
  pack_mputl(DAT_MAGIC, f);
  pack_mputl(2, f);
  f = begin_object(f, DAT_ID('N', 'U', 'M', ' '), "ANSWER");
  pack_iputw(42, f);
  f = begin_object(pack_fclose_chunk(f), DAT_FILE, "ART");
  pack_mputl(3, f);
  f = begin_object(f, DAT_DATA, "TEXT");
  pack_fputs("hello", f);
  f = begin_object(pack_fclose_chunk(f), DAT_PALETTE, "COLORS");
  for (int i = 0; i < PAL_SIZE; i++) pack_mputl(0x01020304, f);
  f = begin_object(pack_fclose_chunk(f), DAT_BITMAP, "DOT");
  pack_fwrite("\0\10\0\2\0\1\5\6", 8, f);
  f = pack_fclose_chunk(f);
  allegro_message("chunk of %d\n", _packfile_datasize);
  pack_fclose(pack_fclose_chunk(f));

  register_datafile_object(DAT_ID('N', 'U', 'M', ' '), load_number, destroy_number);
  dat = load_datafile_callback("made.dat", loaded);
  allegro_message("%d, %.5s, %d, %s\n", *(int *)dat[0].dat, ((DATAFILE *)dat[1].dat)[0].dat,
                  ((BITMAP *)find_datafile_object(dat, "art/dot")->dat)->line[0][1], dat[1].prop[0].dat);
  allegro_message("%d %d\n", find_datafile_object(dat, "ART") == dat + 1, dat[2].type == DAT_END);
  allegro_message("filler %d\n", ((RGB *)find_datafile_object(dat, "ART/COLORS")->dat)[255].filler);
  unload_datafile(realloc(dat, 1000));
}

static void fonts(void) {
  FONT_MONO_DATA *ascii = font->data;
  FONT_GLYPH *glyph = malloc(sizeof *glyph + 8);
  FONT_MONO_DATA range = {'a', 'b', &glyph};
  FONT own = {&range, 8, font_vtable_mono}, *digits = extract_font_range(font, '0', '9');
  int y;
  glyph->w = glyph->h = 8;
  for (y = 0; y < 8; y++) glyph->dat[y] = ~ascii->glyphs['A' - ascii->begin]->dat[7 - y];
  textout_ex(screen, &own, "aaa", 10, 10, 14, -1);
  transpose_font(digits, 'a' - '0');
  allegro_message("digits from %c\n", ((FONT_MONO_DATA *)digits->data)->begin);
  textout_ex(screen, digits, "abc", 50, 10, 11, -1);
  destroy_font(digits);
}

static void sounds(void) {
  static unsigned char noise[2000], notes[] = {0, 0x90, 60, 100, 0x60, 0x80, 60, 0, 0x60, 0xff, 0x2f, 0};
  SAMPLE own = {8, 0, 10000, 128, sizeof noise, 0, sizeof noise, 0, noise};
  static MIDI song = {0x60, {{notes, sizeof notes}}};
  int voice;
  install_sound(DIGI_AUTODETECT, MIDI_AUTODETECT, NULL);
  voice = play_sample(&own, 255, 128, 1000, FALSE);
  play_midi(&song, FALSE);
  midi_out(notes + 1, 3);
  rest(100);
  allegro_message("%d at %d", voice_check(voice) == &own, voice_get_position(voice));
  rest(600);
  allegro_message(", beat %ld, %s\n", midi_pos, digi_driver->name);
}

int main(void) {
  PACKFILE *f;
  BITMAP *bmp;
  RLE_SPRITE *sprite;
  int i;
  allegro_init();
  set_gfx_mode(GFX_AUTODETECT, 320, 200, 0, 0);
  f = pack_fopen_vtable(&store_vtable, &store);
  pack_fwrite("ab", 2, f);
  pack_mputw(0x1234, f);
  allegro_message("%x, %d\n", pack_igetl(f), pack_get_userdata(f) == &store);
  pack_fclose(f);

  _color_depth = 16;
  bmp = create_bitmap(1, 1);
  allegro_message("depth %d", bitmap_color_depth(bmp));
  set_color_depth(8);
  allegro_message(", then %d\n", _color_depth);
  clear(bmp = create_bitmap(4, 2));
  hline(bmp, 1, 0, 2, 9);
  sprite = get_rle_sprite(bmp);
  for (i = 0; i < sprite->size; i++) allegro_message("%d ", sprite->dat[i]);
  allegro_message("in %dx%d\n", sprite->w, sprite->h);

  datafiles();
  fonts();
  sounds();
  return 0;
}
