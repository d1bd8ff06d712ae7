/* do_dialog, alert, do_menu, file_select_ex and gfx_mode_select_ex, one after another. */
#include <allegro.h>

static char name[80] = "año";
static signed char chosen[20];

static char *planet(int index, int *size) {
  static char *names[] = {"Mercury", "Venus", "Earth", "Mars", "Jupiter", "Saturn", "Uranus", "Neptune"};
  if (index < 0) *size = 8;
  return index < 0 ? NULL : names[index];
}

static int picked(void) {
  allegro_message("picked %s\n", active_menu->text);
  return D_O_K;
}

static DIALOG dialog[] = {
    {d_shadow_box_proc, 10, 10, 300, 180, 15, 1},
    {d_ctext_proc, 10, 16, 300, 8, 14, 1, 0, 0, 0, 0, "New &game"},
    {d_edit_proc, 20, 34, 120, 8, 15, 0, 0, 0, 12, 0, name},
    {d_list_proc, 20, 50, 120, 44, 15, 0, 0, 0, 0, 0, planet, chosen},
    {d_check_proc, 160, 32, 100, 12, 15, 1, 's', 0, 1, 0, "&Sound"},
    {d_radio_proc, 160, 50, 100, 12, 15, 1, 0, D_SELECTED, 0, 0, "Easy"},
    {d_radio_proc, 160, 66, 100, 12, 15, 1, 0, 0, 0, 0, "Hard"},
    {d_slider_proc, 160, 84, 130, 12, 15, 1, 0, 0, 50, 0},
    {d_textbox_proc, 20, 102, 270, 44, 15, 0, 0, 0, 0, 0, "A text box wraps between words,\tkeeps tabs, and scrolls when there is more to read than fits in its four lines.\nLike this."},
    {d_button_proc, 60, 160, 80, 18, 15, 1, 0, D_EXIT, 0, 0, "OK"},
    {d_button_proc, 180, 160, 80, 18, 15, 1, 0, D_EXIT | D_DISABLED, 0, 0, "Cancel"},
    {NULL}};

static MENU sizes[] = {{"&Small", picked}, {"  &Large", picked, NULL, D_SELECTED}, {NULL}};
static MENU menu[] = {{"&Cut\tCtrl+X", picked}, {"&Paste", picked, NULL, D_DISABLED}, {""}, {"Si&ze", NULL, sizes}, {NULL}};

int main(void) {
  allegro_init();
  install_keyboard();
  install_mouse();
  install_timer();
  set_gfx_mode(GFX_AUTODETECT, 320, 200, 0, 0);
  show_mouse(screen);
  gui_fg_color = 15;
  allegro_message("do_dialog %d\n", do_dialog(dialog, 2));
  allegro_message("%s, %d %d %d, slider %d\n", name, chosen[1], chosen[2], chosen[4], dialog[7].d2);
  allegro_message("alert %d\n", alert("Really", "quit?", NULL, "&Yes", "&No", 'y', 'n'));
  allegro_message("do_menu %d\n", do_menu(menu, 40, 40));
  allegro_message("do_menu %d\n", do_menu(menu, 300, 190));
  char path[1024] = "";
  for (int i = 0; i < 2; i++) {
    int result = file_select_ex("Open", path, "pcx", sizeof path, 0, 0);
    allegro_message("file_select_ex %d %s\n", result, path);
  }
  int card = GFX_AUTODETECT, w = 640, h = 480, depth = 16;
  int result = gfx_mode_select_ex(&card, &w, &h, &depth);
  allegro_message("gfx_mode_select_ex %d %d %d %d %d\n", result, card, w, h, depth);
  return 0;
}
END_OF_MAIN()
