/* C procs in the library's own dialogs and in static ones, with pointers of every kind in dp. */
#include <allegro.h>
#include <allegro/internal/aintern.h>

static int underlined_button(int msg, DIALOG *d, int c) {
  int result = d_button_proc(msg, d, c);
  if (msg == MSG_DRAW) hline(screen, d->x + 2, d->y + d->h - 3, d->x + gui_strlen(d->dp), 4 + (d - active_dialog));
  return result;
}

static int counted_edit(int msg, DIALOG *d, int c) {
  int result = d_edit_proc(msg, d, c);
  if (msg == MSG_DRAW) textprintf_ex(screen, font, d->x, d->y - 9, 4, d->bg, "%2d", (int)strlen(d->dp));
  return result;
}

static int counted_list(int msg, DIALOG *d, int c) {
  int size, result = d_text_list_proc(msg, d, c);
  if (msg != MSG_DRAW) return result;
  char *(*getter)(int, int *) = d->dp;
  getter(-1, &size);
  textprintf_ex(screen, font, d->x + 4, d->y + d->h - 10, 2, d->bg, "%d: %s", size, getter(size - 1, NULL));
  return result;
}

static int framed_text(int msg, DIALOG *d, int c) {
  int lines;
  if (msg != MSG_DRAW) return D_O_K;
  _draw_textbox(d->dp, &lines, TRUE, 0, TRUE, 8, d->x, d->y, d->w - 12, d->h, FALSE, d->fg, d->bg, gui_mg_color);
  _draw_scrollable_frame(d, lines, 0, 3, d->fg, d->bg);
  return D_O_K;
}

static char *colors(int index, int *size) {
  static char *names[] = {"red", "green", "blue"};
  if (index < 0) *size = 3;
  return index < 0 ? NULL : names[index];
}

static int slid(void *total, int position) { *(int *)total += position; return D_O_K; }
static int toggle(void) { active_menu->flags ^= D_SELECTED; active_menu->text = active_menu->dp; return D_O_K; }

static char name[9] = "Ann", chosen[3];
static int total;
static MENU options[] = {{"&Sound", toggle, NULL, 0, "&Quiet"}, {NULL}};
static MENU bar[] = {{"&Options", NULL, options}, {NULL}};
static DIALOG dialog[] = {
    {d_clear_proc, 0, 0, 320, 200},
    {d_menu_proc, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, bar},
    {counted_edit, 10, 50, 80, 8, 0, 0, 0, 0, 8, 0, name},
    {d_list_proc, 10, 70, 80, 40, 0, 0, 0, 0, 0, 0, colors, chosen},
    {d_slider_proc, 10, 120, 80, 12, 0, 0, 0, 0, 10, 0, NULL, slid, &total},
    {framed_text, 120, 50, 120, 36, 0, 0, 0, 0, 0, 0, "One two three four five six seven eight nine ten"},
    {d_button_proc, 120, 120, 80, 16, 0, 0, 0, D_EXIT, 0, 0, "Done"},
    {NULL}};

int main(void) {
  char path[256] = "/levels/";
  DIALOG_PLAYER *player;
  int result;
  allegro_init();
  install_timer();
  install_keyboard();
  install_mouse();
  set_gfx_mode(GFX_AUTODETECT, 320, 200, 0, 0);
  gui_fg_color = 15;
  gui_bg_color = 1;
  gui_button_proc = underlined_button;
  gui_edit_proc = counted_edit;
  gui_text_list_proc = counted_list;
  allegro_message("alert %d\n", alert("Skinned", NULL, NULL, "&Yes", "&No", 'y', 'n'));
  result = file_select_ex("Pick", path, "map", sizeof path, 0, 0);
  allegro_message("file %d %s\n", result, path);

  set_dialog_color(dialog, 15, 1);
  player = init_dialog(dialog, 2);
  while (update_dialog(player));
  allegro_message("%d %d %d\n", player->obj, player->dialog == dialog, dialog[player->obj].proc == d_button_proc);
  shutdown_dialog(player);
  allegro_message("%s, %d%d%d, %d, %s %d\n", name, chosen[0], chosen[1], chosen[2], total, options[0].text, options[0].flags);
  return 0;
}
