#include <allegro.h>
#include <time.h>

int main(void) {
  allegro_init();
  set_color_depth(16);
  set_gfx_mode(GFX_AUTODETECT, 64, 40, 0, 0);
  BITMAP *pages[] = {create_video_bitmap(64, 40), create_video_bitmap(64, 40), create_video_bitmap(64, 40)};
  BITMAP *system = create_system_bitmap(64, 40);
  for (int i = 0; i < 3; i++)
    allegro_message("screen %d, video %d\n", is_screen_bitmap(pages[i]), is_video_bitmap(pages[i]));
  allegro_message("system %d, shown %d\n", is_system_bitmap(system), show_video_bitmap(system));

  for (int frame = 0; frame < 8; frame++) {
    BITMAP *page = pages[frame % 3];
    acquire_bitmap(page);
    bmp_select(page);
    for (int y = 0; y < 40; y++) {
      unsigned long address = bmp_write_line(page, y);
      for (int x = 0; x < 64; x++) bmp_write16(address + x * 2, makecol(x * 4, y * 6, frame * 36));
    }
    bmp_unwrite_line(page);
    release_bitmap(page);
    while (poll_scroll()) continue;
    if (frame < 4) show_video_bitmap(page);
    else request_video_bitmap(page);
    allegro_message("%d at %d\n", bmp_read16(bmp_read_line(page, 9) + 10), (int)clock());
  }
  rest(50);
  destroy_bitmap(pages[1]);
  rest(100);
  return 0;
}
