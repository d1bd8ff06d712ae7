/* The ways into a datafile other than loading all of it. */
#include <allegro.h>

#define FILE_NAME "every-type.dat"

static void print_object(DATAFILE *object) {
  if (!object) allegro_message("none\n");
  else allegro_message("%s %08x %d\n", get_datafile_property(object, DAT_NAME), object->type, (int)object->size);
}

static int level;

static void *load_level(PACKFILE *f, long size) {
  level = pack_igetl(f) + size;
  return &level;
}

static void destroy_level(void *dat) { allegro_message("destroyed %d\n", *(int *)dat); }

static void print_font(const char *font_name, const char *palette_name) {
  const char *names[] = {font_name, palette_name};
  PALETTE pal = {{0}};
  FONT *f = load_font(FILE_NAME, pal, names);
  allegro_message("font %d %d\n", f ? text_length(f, " !") : -1, pal[9].g);
}

int main(void) {
  static const char *NAMES[] = {"colors", "NESTED/picture", "nested/deeper/TEXT", "NESTED", "SONG/X", "MISSING"};
  char text[80];
  allegro_init();
  install_keyboard();
  set_color_depth(16);
  set_gfx_mode(GFX_AUTODETECT, 320, 200, 0, 0);
  register_datafile_object(DAT_ID('L', 'V', 'L', ' '), load_level, destroy_level);
  DATAFILE *dat = load_datafile_callback(FILE_NAME, print_object);
  allegro_message("%s\n", get_datafile_property(find_datafile_object(dat, "LEVEL"), DAT_ID('O', 'R', 'I', 'G')));
  for (int i = 0; i < 6; i++) {
    print_object(find_datafile_object(dat, NAMES[i]));
    DATAFILE *object = load_datafile_object(FILE_NAME, NAMES[i]);
    print_object(object);
    unload_datafile_object(object);
    uszprintf(text, sizeof text, FILE_NAME "#%s", NAMES[i]);
    allegro_message("%d %d %d\n", exists(text), file_exists(text, 0, NULL), (int)file_size_ex(text));
  }
  unload_datafile(dat);

  allegro_message("%s\n", pack_fgets(text, sizeof text, pack_fopen("packed-objects.dat#NESTED/DEEPER/TEXT", F_READ)));
  print_object(load_datafile("packed-whole.dat#NESTED") + 1);
  allegro_message("%d\n", load_pcx(FILE_NAME "#8_PCX", NULL)->w);
  find_allegro_resource(text, "8.pcx", NULL, FILE_NAME, NULL, NULL, NULL, sizeof text);
  allegro_message("%s ", text);
  find_allegro_resource(text, NULL, NULL, FILE_NAME, "8.pcx", NULL, NULL, sizeof text);
  allegro_message("%s\n", text);
  DATAFILE_INDEX *index = create_datafile_index("packed-whole.dat");
  for (int i = 2; i >= 0; i--) print_object(load_datafile_object_indexed(index, i));
  destroy_datafile_index(index);
  print_font(NULL, NULL);
  print_font("COLOR_FONT", NULL);
  print_font("FIXED_FONT", "COLORS");
  print_font(NULL, "LATER_COLORS");
  print_font("MISSING", NULL);

  set_color_conversion(COLORCONV_NONE);
  dat = load_datafile(FILE_NAME);
  fixup_datafile(dat);
  for (int i = 0; i < 6; i++) {
    RLE_SPRITE *sprite = dat[2 + 2 * i].dat;
    BITMAP *bmp = create_bitmap_ex(sprite->color_depth, 9, 4);
    clear_bitmap(bmp);
    draw_rle_sprite(bmp, sprite, 0, 0);
    blit(dat[1 + 2 * i].dat, screen, 0, 0, 10 * i, 0, 9, 5);
    blit(bmp, screen, 0, 0, 10 * i, 10, 9, 4);
    allegro_message("%d %d\n", bitmap_color_depth(dat[1 + 2 * i].dat), sprite->color_depth);
  }
  readkey();
  return 0;
}
END_OF_MAIN()
