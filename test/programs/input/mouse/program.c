/* The drawn pointer, its callback, scaring, ranges and polling. Each key starts the next stage. */
#include <allegro.h>
#include <time.h>

static void changed(int flags) {
  allegro_message("%d flags %d at %d %d %d b %d pos %x\n", (int)(clock() / 1000), flags, mouse_x, mouse_y, mouse_z, mouse_b, mouse_pos);
}

int main(void) {
  allegro_init();
  install_timer();
  install_keyboard();
  allegro_message("%d buttons\n", install_mouse());
  mouse_callback = changed;
  set_gfx_mode(GFX_AUTODETECT, 320, 200, 0, 0);
  for (int y = 0; y < 200; y++) hline(screen, 0, y, 319, y);
  set_clip_rect(screen, 100, 50, 200, 150);
  show_mouse(screen);
  readkey();

  scare_mouse_area(0, 0, 10, 10);
  readkey();
  unscare_mouse();
  readkey();

  BITMAP *sprite = create_bitmap(9, 21);
  clear_bitmap(sprite);
  rect(sprite, 0, 0, 8, 20, 14);
  set_mouse_sprite(sprite);
  scare_mouse();
  set_mouse_sprite_focus(4, 10);
  unscare_mouse();
  set_mouse_range(50, 50, 150, 100);
  readkey();

  int x, y;
  get_mouse_mickeys(&x, &y);
  allegro_message("mickeys %d %d\n", x, y);
  poll_mouse();
  readkey();
  allegro_message("unpolled %d\n", mouse_x);
  poll_mouse();

  set_color_depth(16);
  set_gfx_mode(GFX_AUTODETECT, 64, 48, 0, 0);
  clear_to_color(screen, makecol(0, 0, 200));
  show_mouse(screen);
  readkey();
  return 0;
}
END_OF_MAIN()
