/* The twin of demos/paint.ts. */
#include <allegro.h>
#include <stdlib.h>

static const int RAMPS[8][5] = {
    {0x000000, 0x242838, 0x585c74, 0xa8acc0, 0xffffff}, {0x140c3c, 0x582078, 0xd0407c, 0xff9850, 0xfff4b8},
    {0x0c0c30, 0x341c64, 0x843078, 0xd86c58, 0xffd088}, {0x080414, 0x24103c, 0x481c5c, 0x80306c, 0xe0a0e0},
    {0x280408, 0x801018, 0xe02828, 0xff8070, 0xffe0d8}, {0x281404, 0x784010, 0xd89018, 0xffe030, 0xffffd0},
    {0x041c10, 0x0c5828, 0x28a838, 0x90e050, 0xe8ffc8}, {0x040c30, 0x103c90, 0x2080e8, 0x60d0ff, 0xe0fcff}};
enum { SKY = 32, WATER = 64, HILLS = 96, HORIZON = 104 };
static const int DITHER[] = {0, 2, 3, 1};

static int mix(int i, int shift) {
  const int *ends = RAMPS[i >> 5] + ((i & 31) >> 3);
  return ((ends[0] >> shift & 255) * (8 - (i & 7)) + (ends[1] >> shift & 255) * (i & 7)) >> 5;
}

static void make_palette(PALETTE palette) {
  for (int i = 0; i < 256; i++) palette[i] = i == 31 ? (RGB){63, 63, 63} : (RGB){mix(i, 16), mix(i, 8), mix(i, 0)};
}

static void draw_sky(BITMAP *bmp) {
  for (int y = 0; y < HORIZON; y++)
    for (int x = 0; x < bmp->w; x++) {
      int glow = MAX(0, 26 - (((x - 160) * (x - 160) + 3 * (y - 72) * (y - 72)) >> 9));
      putpixel(bmp, x, y, SKY + MIN(28, (y + glow + DITHER[(x & 1) + 2 * (y & 1)]) >> 2));
    }
  for (int i = 0; i < 60; i++) putpixel(bmp, rand() % bmp->w, i * i / 90, 18 + i % 14);
  ellipsefill(bmp, 160, 68, 24, 20, SKY + 28);
  ellipsefill(bmp, 160, 68, 22, 18, SKY + 31);
}

static void draw_hills(BITMAP *bmp, int height, int shade) {
  for (int x = 0, bump = 0, slope = 0; x < bmp->w; x++) {
    if (x % 6 == 0) slope = rand() % 9 - 4 - (bump >> 3);
    bump += slope;
    int top = HORIZON - 2 - (height * (abs(x - 160) + 24) >> 7) - (bump >> 2);
    for (int y = top; y < HORIZON; y++) putpixel(bmp, x, y, shade + ((y - top + DITHER[(x & 1) + 2 * (y & 1)] * 2) >> 3));
  }
}

static void draw_lake(BITMAP *bmp) {
  for (int y = HORIZON; y < bmp->h; y++) {
    int ripple = rand() % 7 - 3;
    for (int x = 0; x < bmp->w; x++) {
      int above = getpixel(bmp, CLAMP(0, x + ripple, bmp->w - 1), HORIZON - 1 - ((y - HORIZON) * 3 >> 1));
      putpixel(bmp, x, y, above >= HILLS ? WATER + ((above - HILLS) >> 1) : above - SKY + WATER);
    }
    int glint = 150 + rand() % 14;
    if (y & 1) hline(bmp, glint - rand() % 12, y, glint + 14, SKY + 30 - ((y - HORIZON) >> 3));
  }
}

static void draw_pine(BITMAP *bmp, int x, int height) {
  int top = bmp->h - height;
  vline(bmp, x, top, bmp->h, HILLS);
  for (int y = 3; y < height; y += 5)
    triangle(bmp, x, top + y - 2, x - 2 - (y >> 2), top + y + 6, x + 2 + (y >> 2), top + y + 6, HILLS);
}

static void draw_sunset(BITMAP *bmp) {
  static const int PINES[5][2] = {{8, 84}, {30, 62}, {50, 38}, {232, 34}, {249, 56}};
  srand(13);
  draw_sky(bmp);
  draw_hills(bmp, 40, HILLS + 20);
  draw_hills(bmp, 24, HILLS + 13);
  draw_hills(bmp, 10, HILLS + 7);
  draw_lake(bmp);
  for (int i = 0; i < 5; i++) draw_pine(bmp, PINES[i][0], PINES[i][1]);
}

enum { BRUSH, SPRAY, LINE, BOX, OVAL, FILL };

static int dab_size;
static void dab(BITMAP *bmp, int x, int y, int color) { circlefill(bmp, x, y, dab_size, color); }

static void apply_tool(BITMAP *bmp, int tool, int x1, int y1, int x2, int y2, int size, int color) {
  dab_size = size;
  if (tool == BOX) rectfill(bmp, x1, y1, x2, y2, color);
  else if (tool == OVAL) ellipsefill(bmp, (x1 + x2) >> 1, (y1 + y2) >> 1, abs(x2 - x1) >> 1, abs(y2 - y1) >> 1, color);
  else if (tool == FILL) floodfill(bmp, x2, y2, color);
  else if (tool != SPRAY) do_line(bmp, x1, y1, x2, y2, color, dab);
  else
    for (int i = 0, reach = size + 4; i < 6 * reach; i++) {
      int dx = rand() % (2 * reach + 1) - reach;
      int dy = rand() % (2 * reach + 1) - reach;
      if (dx * dx + dy * dy <= reach * reach) putpixel(bmp, x2 + dx, y2 + dy, color);
    }
}

static const int ICONS[6][10] = {
    {0x003, 0x007, 0x00e, 0x01c, 0x018, 0x060, 0x0f0, 0x1f0, 0x1e0, 0x380},
    {0x005, 0x0d0, 0x0c5, 0x000, 0x1e1, 0x3f0, 0x330, 0x330, 0x3f0, 0x3f0},
    {0x003, 0x007, 0x00e, 0x01c, 0x038, 0x070, 0x0e0, 0x1c0, 0x380, 0x300},
    {0x000, 0x3ff, 0x3ff, 0x3ff, 0x3ff, 0x3ff, 0x3ff, 0x3ff, 0x3ff, 0x000},
    {0x078, 0x1fe, 0x1fe, 0x3ff, 0x3ff, 0x3ff, 0x3ff, 0x1fe, 0x1fe, 0x078},
    {0x040, 0x060, 0x090, 0x108, 0x3fc, 0x3f8, 0x1f2, 0x0e2, 0x047, 0x007}};

static void draw_icon(BITMAP *bmp, int tool, int x, int y, int color) {
  for (int i = 0; i < 100; i++)
    if (ICONS[tool][i / 10] & 0x200 >> i % 10) putpixel(bmp, x + i % 10, y + i / 10, color);
}

enum { TOOLS = 2, SIZE_SLIDER = 9, SAMPLE_BOX = 10 };
extern DIALOG dialog[];
extern MENU edit_menu[];

static char path[1024] = "sunset.pcx";
static PALETTE palette;
static BITMAP *picture, *previous;
static int is_changed, color = 188;

static void use_palette(void) {
  set_palette(palette);
  gui_fg_color = makecol(224, 228, 236);
  gui_mg_color = makecol(88, 92, 116);
  gui_bg_color = makecol(36, 40, 56);
  set_dialog_color(dialog, gui_fg_color, gui_bg_color);
  set_mouse_sprite(NULL);
}

static void copy(BITMAP *from, BITMAP *to) { blit(from, to, 0, 0, 0, 0, from->w, from->h); }

static void begin_change(void) {
  copy(picture, previous);
  is_changed = TRUE;
}

static int may_discard(void) {
  return !is_changed || alert("Your changes are not saved.", NULL, NULL, "&Discard", "&Keep", 'd', 'k') == 1;
}

static int open_picture(void) {
  if (!may_discard() || !file_select_ex("Open a picture", path, "pcx", 1024, 256, 168)) return D_O_K;
  PALETTE colors;
  BITMAP *loaded = load_pcx(path, colors);
  if (!loaded) {
    alert("Cannot open", get_filename(path), NULL, "OK", NULL, 0, 0);
    return D_O_K;
  }
  destroy_bitmap(picture);
  destroy_bitmap(previous);
  picture = loaded, previous = create_bitmap(loaded->w, loaded->h);
  for (int i = 0; i < 256; i++) palette[i] = colors[i];
  copy(picture, previous);
  is_changed = FALSE;
  use_palette();
  return D_REDRAW;
}

static int save_picture(void) {
  if (!file_select_ex("Save the picture", path, "pcx", 1024, 256, 168)) return D_O_K;
  char *name = get_filename(path);
  int is_taken = file_exists(path, FA_ALL, NULL);
  if (is_taken && alert(name, "already exists.", NULL, "&Replace", "&Keep", 'r', 'k') != 1) return D_O_K;
  if (save_pcx(path, picture, palette) == 0) is_changed = FALSE;
  else alert("Cannot save", name, NULL, "OK", NULL, 0, 0);
  return D_O_K;
}

static int undo(void) {
  BITMAP *latest = picture;
  picture = previous, previous = latest;
  is_changed = TRUE;
  return D_REDRAW;
}

static int mirror(void) {
  begin_change();
  clear_bitmap(picture);
  draw_sprite_h_flip(picture, previous, 0, 0);
  return D_REDRAW;
}

static int wipe(void) {
  begin_change();
  clear_to_color(picture, color);
  return D_REDRAW;
}

static int about(void) {
  alert("Paint", "320x200 in 256 colours,", "drawn by mode13h", "&OK", NULL, 'o', 0);
  return D_O_K;
}

static int quit(void) { return D_CLOSE; }

static void stroke(DIALOG *d) {
  int tool = 0;
  while (!(dialog[TOOLS + tool].flags & D_SELECTED)) tool++;
  int is_shape = tool >= LINE && tool != FILL;
  int start_x = gui_mouse_x() - d->x, start_y = gui_mouse_y() - d->y;
  int x = start_x, y = start_y;
  begin_change();
  for (;;) {
    if (is_shape) copy(previous, picture);
    apply_tool(picture, tool, start_x, start_y, x, y, dialog[SIZE_SLIDER].d2, color);
    object_message(d, MSG_DRAW, 0);
    while (gui_mouse_b() && x == gui_mouse_x() - d->x && y == gui_mouse_y() - d->y) rest(1);
    if (!gui_mouse_b()) return;
    if (!is_shape) start_x = x, start_y = y;
    x = gui_mouse_x() - d->x, y = gui_mouse_y() - d->y;
  }
}

static int canvas_proc(int msg, DIALOG *d, int buttons) {
  if (msg == MSG_DRAW) {
    rectfill(screen, d->x, d->y, d->x + d->w - 1, d->y + d->h - 1, gui_mg_color);
    blit(picture, screen, 0, 0, d->x, d->y, d->w, d->h);
  }
  if (msg != MSG_CLICK) return D_O_K;
  if (buttons & 2) return do_menu(edit_menu, gui_mouse_x(), gui_mouse_y()) >= 0 ? D_REDRAW : D_O_K;
  stroke(d);
  return D_O_K;
}

static int palette_proc(int msg, DIALOG *d, int c) {
  if (msg == MSG_CLICK) {
    color = MID(0, (gui_mouse_x() - d->x) >> 2, 63) + 64 * MID(0, (gui_mouse_y() - d->y) / 5, 3);
    return D_REDRAW;
  }
  for (int i = 0; msg == MSG_DRAW && i < 256; i++) {
    int x = d->x + (i & 63) * 4, y = d->y + (i >> 6) * 5;
    rectfill(screen, x, y, x + 3, y + 4, i);
    if (i == color) rect(screen, x, y, x + 3, y + 4, (i & 31) < 20 ? gui_fg_color : gui_bg_color);
  }
  return D_O_K;
}

static int sample_proc(int msg, DIALOG *d, int c) {
  d_box_proc(msg, d, c);
  if (msg == MSG_DRAW) circlefill(screen, d->x + d->w / 2, d->y + d->h / 2, dialog[SIZE_SLIDER].d2, color);
  return D_O_K;
}

static int tool_proc(int msg, DIALOG *d, int c) {
  if (msg != MSG_DRAW) return d_radio_proc(msg, d, c);
  int is_on = d->flags & D_SELECTED;
  rectfill(screen, d->x, d->y, d->x + d->w - 1, d->y + d->h - 1, is_on ? makecol(208, 64, 124) : gui_mg_color);
  if (d->flags & D_GOTFOCUS) rect(screen, d->x, d->y, d->x + d->w - 1, d->y + d->h - 1, d->fg);
  draw_icon(screen, d->d2, d->x + 5, d->y + 5, d->fg);
  return D_O_K;
}

static int resize(void *unused, int size) { return object_message(dialog + SAMPLE_BOX, MSG_DRAW, 0); }

MENU file_menu[] = {{"&Open\t^O", open_picture}, {"&Save\t^S", save_picture}, {""}, {"&Quit\tEsc", quit}, {NULL}};
MENU edit_menu[] = {{"&Undo\t^Z", undo}, {""}, {"&Mirror", mirror}, {"&Clear", wipe}, {NULL}};
MENU menu_bar[] = {{"&File", NULL, file_menu}, {"&Edit", NULL, edit_menu}, {"&About", about}, {NULL}};

#define TOOL(tool, key) \
  {tool_proc, 6 + 22 * (tool & 1), 20 + 22 * (tool >> 1), 20, 20, 0, 0, key, tool == BRUSH ? D_SELECTED : 0, 0, tool}
#define CONTROL(letter, action) {.proc = d_keyboard_proc, .key = letter - 'a' + 1, .d1 = -1, .d2 = -1, .dp = action}

DIALOG dialog[] = {
    {d_clear_proc},
    {.proc = d_menu_proc, .w = 320, .dp = menu_bar},
    TOOL(BRUSH, 'b'), TOOL(SPRAY, 's'), TOOL(LINE, 'l'), TOOL(BOX, 'r'), TOOL(OVAL, 'o'), TOOL(FILL, 'f'),
    {d_ctext_proc, 6, 93, 42, 8, .dp = "Size"},
    {d_slider_proc, 6, 104, 42, 11, .d1 = 12, .d2 = 3, .dp2 = resize},
    {sample_proc, 6, 122, 42, 74},
    {canvas_proc, 56, 20, 256, 152},
    {palette_proc, 56, 176, 256, 20},
    CONTROL('o', open_picture), CONTROL('s', save_picture), CONTROL('z', undo),
    {d_yield_proc},
    {NULL}};

int main(void) {
  allegro_init();
  install_keyboard();
  install_mouse();
  install_timer();
  set_gfx_mode(GFX_AUTODETECT, 320, 200, 0, 0);
  set_window_title("Paint");
  make_palette(palette);
  picture = create_bitmap(256, 152);
  previous = create_bitmap(256, 152);
  use_palette();
  draw_sunset(picture);
  copy(picture, previous);
  do do_dialog(dialog, -1);
  while (!may_discard());
  return 0;
}
END_OF_MAIN()
