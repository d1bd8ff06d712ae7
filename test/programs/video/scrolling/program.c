#include <allegro.h>
#include <time.h>

static void say(const char *what, int value) {
  allegro_message("%s %d at %d\n", what, value, (int)clock());
}

int main(void) {
  allegro_init();
  set_gfx_mode(GFX_AUTODETECT, 160, 100, 400, 300);
  /* Fills the virtual screen with video bitmaps, and frees some to make holes. */
  BITMAP *page = create_video_bitmap(160, 100);
  BITMAP *other = create_video_bitmap(160, 100);
  clear_to_color(page, 1);
  clear_to_color(other, 2);
  for (int i = 0; i < 80; i++) {
    int w = 1 + rand() % 90;
    BITMAP *bmp = create_video_bitmap(w, 1 + rand() % 60);
    if (!bmp) continue;
    allegro_message("%d: %d,%d\n", i, bmp->x_ofs, bmp->y_ofs);
    clear_to_color(bmp, 32 + i);
    if (i % 3 == 0) destroy_bitmap(bmp);
  }
  say("too wide", create_video_bitmap(401, 1) ? 1 : 0);
  say("scroll", scroll_screen(101, 53));
  rest(100);
  say("past the edge", scroll_screen(999, -5));
  rest(100);
  say("request", request_scroll(7, 200));
  int polls = 0;
  while (poll_scroll()) polls++;
  say("polls", polls);
  rest(100);
  say("show", show_video_bitmap(other));
  say("not a page", show_video_bitmap(screen));
  rest(100);
  return 0;
}
