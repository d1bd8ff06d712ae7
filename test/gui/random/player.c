/* Builds the scene that its arguments describe, and runs it again and again, reporting all that happens.
 * scene.ts writes the arguments, and player.ts is this program's twin. */
#include <allegro.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { MAX_OBJECTS = 32, MAX_ITEMS = 256, MAX_TEXT = 4096 };

static char **words;
static char *word(void) { return *words++; }
static int number(void) { return atoi(word()); }

static DIALOG dialog[MAX_OBJECTS];
static DIALOG_PROC procs[MAX_OBJECTS];
static FONT *fonts[3];
static BITMAP *pictures[4];
static int count, is_timed;

static int shade(int n) { return n < 0 || get_color_depth() == 8 ? n : makecol(n * 37 & 255, n * 91 & 255, n * 53 & 255); }

/* Glyphs of several widths, in one colour or in many. */
static FONT *make_font(int height, int colors) {
  BITMAP *sheet = create_bitmap_ex(8, 96 * 12, height + 2);
  clear_to_color(sheet, 255);
  for (int i = 0; i < 95; i++)
    for (int y = 0; y < height; y++)
      for (int x = 0; x < 4 + i % 6; x++)
        putpixel(sheet, 1 + i * 12 + x, 1 + y, i && (x * 3 + y * 5 + i * x * y) % 7 < 2 ? 1 + (x + y) % colors : 0);
  FONT *made = grab_font_from_bitmap(sheet);
  destroy_bitmap(sheet);
  return made;
}

static BITMAP *make_picture(int w, int h) {
  BITMAP *bmp = create_bitmap(w, h);
  for (int i = 0; i < w * h; i++) putpixel(bmp, i % w, i / w, i % 5 ? shade(32 + i * 7 % 60) : bitmap_mask_color(bmp));
  return bmp;
}

static char *item(int index, int *size, int items) {
  static const char *const STEMS[] = {"apple", "Apricot", "banana split with everything on top", "año", "b", "", "Cherry"};
  static char texts[MAX_ITEMS][80];
  if (index < 0) return *size = items, NULL;
  uszprintf(texts[index], sizeof *texts, "%s%d", STEMS[index * 3 % 7], index);
  return texts[index];
}
#define GETTER(n) static char *list_##n(int index, int *size) { return item(index, size, n); }
GETTER(0) GETTER(1) GETTER(4) GETTER(13) GETTER(200)

/* A callback's answer is a D_* code, or -1 to open an alert. */
static int respond(int answer) {
  if (answer >= 0) return answer;
  allegro_message("nested alert %d\n", alert("From a callback", NULL, NULL, "&Yes", "&No", 'y', 'n'));
  return D_O_K;
}
static int on_menu(void) { return allegro_message("chose %s\n", active_menu->text), respond((intptr_t)active_menu->dp); }
static int on_shortcut(void) { return allegro_message("shortcut\n"), D_REDRAW; }
static int on_slide(void *answer, int value) { return allegro_message("slid to %d\n", value), (intptr_t)answer; }
static int odd_modes(int card, int w, int h, int depth) { return ((card & 7) + w / 8 + h + depth) % 3 == 0; }

/* A box that answers message d1 with d2. */
static int probe_proc(int msg, DIALOG *d, int c) { return d_box_proc(msg, d, c) | (msg == d->d1 ? d->d2 : D_O_K); }

static void draw_menu(int x, int y, int w, int h) { rectfill(gui_get_screen(), x, y, x + w - 1, y + h - 1, shade(3)); }
static void draw_item(MENU *m, int x, int y, int w, int h, int bar, int sel) {
  allegro_message("item %s %d %d %d %d %d %d\n", m->text, x, y, w, h, bar, sel);
}

static int report(DIALOG_PROC proc, int index, int msg, DIALOG *d, int c) {
  int is_polled = msg == MSG_IDLE || msg == MSG_WANTMOUSE;
  /* Allegro's standard dialogs start with the focus flags of their last use, which it then clears. */
  int flags = msg == MSG_START ? 0 : d->flags;
  if (!is_polled) allegro_message("%d ms: object %d gets %d %d with flags %d\n", (int)(clock() / 1000), index, msg, c, flags);
  int answer = proc(msg, d, c);
  if (!is_polled && answer) allegro_message("answers %d\n", answer);
  return answer;
}
static int spy_proc(int msg, DIALOG *d, int c) { return report(procs[d - dialog], d - dialog, msg, d, c); }
#define SPY(name, proc) static int spy_##name(int msg, DIALOG *d, int c) { return report(proc, d->x + 1000 * d->y, msg, d, c); }
SPY(box, d_box_proc) SPY(text, d_text_proc) SPY(button, d_button_proc) SPY(edit, d_edit_proc) SPY(list, d_list_proc)

static MENU *read_menu(void) {
  int items = number();
  MENU *menu = items ? calloc(items + 1, sizeof *menu) : NULL;
  for (MENU *m = menu; m < menu + items; m++) {
    m->text = word();
    m->proc = number() ? on_menu : NULL;
    m->flags = number();
    m->dp = (void *)(intptr_t)number();
    m->child = read_menu();
  }
  return menu;
}

static void *read_pointer(void) {
  void *getters[] = {list_0, list_1, list_4, list_13, list_200};
  char *kind = word();
#define IS(name) !strcmp(kind, name)
  if (IS("text")) return strcpy(calloc(MAX_TEXT, 1), word());
  if (IS("font")) return fonts[number()];
  if (IS("picture")) return pictures[number()];
  if (IS("list")) return getters[number()];
  if (IS("number")) return (void *)(intptr_t)number();
  if (IS("menu")) return read_menu();
  /* Allegro writes a little outside a selection. */
  if (IS("selection")) return (char *)calloc(3, MAX_ITEMS) + MAX_ITEMS;
  return IS("shortcut") ? (void *)on_shortcut : IS("slide") ? (void *)on_slide : NULL;
}

static void read_dialog(void) {
  DIALOG_PROC known[] = {d_clear_proc, d_box_proc, d_shadow_box_proc, d_bitmap_proc, d_text_proc, d_ctext_proc, d_rtext_proc,
                         d_button_proc, d_check_proc, d_radio_proc, d_icon_proc, d_keyboard_proc, d_edit_proc, d_list_proc,
                         d_text_list_proc, d_textbox_proc, d_slider_proc, d_menu_proc, d_yield_proc, probe_proc};
  count = number();
  for (int i = 0; i < count; i++) {
    DIALOG *d = dialog + i;
    procs[i] = known[number()];
    d->proc = is_timed ? spy_proc : procs[i];
    int *fields[] = {&d->x, &d->y, &d->w, &d->h, &d->fg, &d->bg, &d->key, &d->flags, &d->d1, &d->d2};
    for (int f = 0; f < 10; f++) *fields[f] = number();
    d->fg = shade(d->fg), d->bg = shade(d->bg);
    d->dp = read_pointer();
    d->dp2 = read_pointer();
    d->dp3 = read_pointer();
  }
}

static void report_fields(void) {
  for (int i = 0; i < count; i++) {
    DIALOG *d = dialog + i;
    allegro_message("%d: %d %d %d %d flags %d d1 %d d2 %d", i, d->x, d->y, d->w, d->h, d->flags, d->d1, d->d2);
    if (procs[i] == d_edit_proc) allegro_message(" %s", (char *)d->dp);
    int items = 0;
    if ((procs[i] == d_list_proc || procs[i] == d_text_list_proc) && d->dp2) ((char *(*)(int, int *))d->dp)(-1, &items);
    for (int j = 0; j < items; j++)
      if (((char *)d->dp2)[j]) allegro_message(" %d=%d", j, ((unsigned char *)d->dp2)[j]);
    allegro_message("\n");
  }
}

/* The script taps Alt after each step. */
static void on_key(int scancode) {
  if (scancode == (KEY_ALT | 0x80)) report_fields();
}

static char *optional_word(void) { return number() ? word() : NULL; }

/* Reads a call and its arguments, and makes it. */
static int run_call(MENU *menu) {
  char *kind = word();
  if (IS("do_dialog")) return do_dialog(dialog, number());
  if (IS("popup_dialog")) return popup_dialog(dialog, number());
  if (IS("do_menu")) {
    int x = number(), y = number();
    return do_menu(menu, x, y);
  }
  if (IS("alert3")) {
    char *texts[6];
    for (int i = 0; i < 6; i++) texts[i] = optional_word();
    return alert3(texts[0], texts[1], texts[2], texts[3], texts[4], texts[5], 'a', 'B', 27);
  }
  if (IS("file_select_ex")) {
    char *path = strcpy(calloc(MAX_TEXT, 1), word()), *ext = optional_word();
    int size = number(), w = number(), h = number();
    int result = file_select_ex("Pick a &file", path, ext, size, w, h);
    return allegro_message("path %s\n", path), result;
  }
  int card = number(), w = number(), h = number(), depth = number(), has_depth = number(), is_filtered = number();
  int result = gfx_mode_select_filter(&card, &w, &h, has_depth ? &depth : NULL, is_filtered ? odd_modes : NULL);
  return allegro_message("mode %d %d %d %d\n", card, w, h, depth), result;
}

int main(int argc, char **argv) {
  words = argv + 1;
  allegro_init();
  install_keyboard();
  install_mouse();
  install_timer();
  set_color_depth(number());
  set_gfx_mode(GFX_AUTODETECT, 320, 200, 0, 0);
  fonts[0] = font, fonts[1] = make_font(11, 1), fonts[2] = make_font(6, 9);
  for (int i = 0; i < 4; i++) pictures[i] = make_picture(6 + 9 * i, 20 - 4 * i);
  font = fonts[number()];
  gui_font_baseline = number();
  gui_mouse_focus = number();
  gui_fg_color = shade(number());
  gui_bg_color = shade(number());
  is_timed = number();
  if (is_timed && number()) {
    gui_shadow_box_proc = spy_box, gui_ctext_proc = spy_text, gui_button_proc = spy_button;
    gui_edit_proc = spy_edit, gui_list_proc = gui_text_list_proc = spy_list;
    gui_menu_draw_menu = draw_menu, gui_menu_draw_menu_item = draw_item;
  }
  read_dialog();
  MENU *menu = read_menu();
  keyboard_lowlevel_callback = on_key;
  for (int y = 0; y < SCREEN_H; y++) hline(screen, 0, y, SCREEN_W - 1, shade(16 + y / 16));
  if (number()) show_mouse(screen);
  for (char **call = words;; words = call) {
    allegro_message("result %d\n", run_call(menu));
    report_fields();
    rest(7);
  }
}
END_OF_MAIN()
