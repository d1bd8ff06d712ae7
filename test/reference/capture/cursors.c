/* Prints the stock pointers as the real library draws them: '#' is black and '.' is white. */
#include <allegro.h>
#include <stdio.h>

int main(void) {
  allegro_init();
  set_gfx_mode(GFX_AUTODETECT, 320, 200, 0, 0);
  install_mouse();
  position_mouse(1, 1);
  for (int cursor = MOUSE_CURSOR_ARROW; cursor <= MOUSE_CURSOR_BUSY; cursor++) {
    clear_to_color(screen, 1);
    select_mouse_cursor(cursor);
    show_mouse(screen);
    for (int y = 0; y < 16; y++, putchar('\n'))
      for (int x = 0; x < 16; x++) {
        int color = getpixel(screen, x, y);
        putchar(color == 1 ? ' ' : getr(color) ? '.' : '#');
      }
    show_mouse(NULL);
  }
  return 0;
}
END_OF_MAIN()
