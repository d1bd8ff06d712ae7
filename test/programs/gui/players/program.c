/* The non-blocking players, drawing on a buffer with a mouse of their own, and the older names. */
#include <allegro.h>
#include <allegro/internal/aintern.h>
#include <string.h>

static int half_x(void) { return mouse_x / 2; }
static int half_y(void) { return mouse_y / 2; }

static int listener(int msg, DIALOG *d, int c) {
  if (msg >= MSG_USER) allegro_message("message %d %d at %d\n", msg, c, d->x);
  return msg == MSG_USER ? D_REDRAW_ALL : d_button_proc(msg, d, c);
}

static DIALOG below[] = {{d_clear_proc, 0, 0, 0, 0, 0, 4}, {listener, 4, 4, 60, 14, 15, 2, 0, 0, 0, 0, "Below"}, {NULL}};
static DIALOG above[] = {{d_box_proc, 0, 0, 90, 50, 15, 1},
                         {listener, 5, 5, 60, 14, 15, 2, 0, D_HIDDEN, 0, 0, "Hidden"},
                         {d_button_proc, 5, 25, 60, 14, 15, 2, 0, D_EXIT, 0, 0, "Above"},
                         {NULL}};
static MENU menu[] = {{"&One"}, {"&Two"}, {NULL}};
static BITMAP *buffer;

static void show(void) {
  stretch_blit(buffer, screen, 0, 0, 160, 100, 0, 0, 320, 200);
  rest(10);
}

int main(void) {
  allegro_init();
  install_keyboard();
  install_mouse();
  set_gfx_mode(GFX_AUTODETECT, 320, 200, 0, 0);
  buffer = create_bitmap(160, 100);
  gui_set_screen(buffer);
  gui_mouse_x = half_x;
  gui_mouse_y = half_y;
  position_dialog(above, 50, 30);

  DIALOG_PLAYER *first = init_dialog(below, -1), *second = init_dialog(above, -1);
  int obj = -1, answer = dialog_message(above, MSG_USER, 7, &obj);
  allegro_message("answer %d from %d, %d\n", answer, obj, broadcast_dialog_message(MSG_USER + 1, 8));
  second->res |= answer;
  offer_focus(above, 2, &second->focus_obj, TRUE);
  allegro_message("focus %d %d\n", second->focus_obj, find_dialog_focus(above));
  while (update_dialog(second)) show();
  allegro_message("closed by %d\n", shutdown_dialog(second));
  allegro_message("active %d\n", active_dialog == below);
  shutdown_dialog(first);

  MENU_PLAYER *player = init_menu(menu, 10, 50);
  while (update_menu(player)) show();
  allegro_message("menu %d\n", shutdown_menu(player));

  int lines, index = 99, offset = 0;
  DIALOG frame = {NULL, 70, 4, 86, 44};
  _draw_textbox("The parts of the stock procs, which programs borrow.", &lines, TRUE, 1, TRUE, 4, 70, 4, 74, 44, FALSE, 15, 1, 8);
  _draw_scrollable_frame(&frame, lines, 1, 4, 14, 1);
  _handle_scrollable_scroll(&frame, 20, &index, &offset);
  text_mode(5);
  int width = gui_textout(buffer, "&Old && new", 50, 88, 15, TRUE);
  allegro_message("%d lines, %d %d, width %d %d\n", lines, index, offset, width, gui_strlen("a&b"));
  char long_label[2001] = {0};
  allegro_message("long label %d\n", gui_strlen(memset(long_label, 'x', 2000)));
  show();
  readkey();

  gui_set_screen(NULL);
  char path[1024] = "new";
  int result = file_select("Save", path, "txt");
  allegro_message("file_select %d %s\n", result, path);
  return 0;
}
END_OF_MAIN()
