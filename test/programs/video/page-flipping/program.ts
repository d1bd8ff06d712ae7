import {
  GFX_AUTODETECT,
  acquire_bitmap,
  allegro_init,
  allegro_message,
  bmp_read16,
  bmp_read_line,
  bmp_select,
  bmp_unwrite_line,
  bmp_write16,
  bmp_write_line,
  clock,
  create_system_bitmap,
  create_video_bitmap,
  destroy_bitmap,
  is_screen_bitmap,
  is_system_bitmap,
  is_video_bitmap,
  makecol,
  poll_scroll,
  release_bitmap,
  request_video_bitmap,
  rest,
  set_color_depth,
  set_gfx_mode,
  show_video_bitmap,
} from 'mode13h';

allegro_init();
set_color_depth(16);
set_gfx_mode(GFX_AUTODETECT, 64, 40, 0, 0);
const pages = [create_video_bitmap(64, 40), create_video_bitmap(64, 40), create_video_bitmap(64, 40)];
const system = create_system_bitmap(64, 40);
for (let i = 0; i < 3; i++)
  allegro_message('screen %d, video %d\n', is_screen_bitmap(pages[i]), is_video_bitmap(pages[i]));
allegro_message('system %d, shown %d\n', is_system_bitmap(system), show_video_bitmap(system));

for (let frame = 0; frame < 8; frame++) {
  const page = pages[frame % 3];
  acquire_bitmap(page);
  bmp_select(page);
  for (let y = 0; y < 40; y++) {
    const address = bmp_write_line(page, y);
    for (let x = 0; x < 64; x++) bmp_write16(address + x * 2, makecol(x * 4, y * 6, frame * 36));
  }
  bmp_unwrite_line(page);
  release_bitmap(page);
  while (poll_scroll()) continue;
  if (frame < 4) show_video_bitmap(page);
  else request_video_bitmap(page);
  allegro_message('%d at %d\n', bmp_read16(bmp_read_line(page, 9) + 10), clock());
}
rest(50);
destroy_bitmap(pages[1]);
rest(100);
