import {
  GFX_AUTODETECT,
  allegro_init,
  allegro_message,
  blit,
  create_bitmap,
  install_int,
  install_timer,
  masked_blit,
  screen,
  set_gfx_mode,
  stretch_blit,
  stretch_sprite,
} from 'mode13h';

let ms = 0;

allegro_init();
install_timer();
set_gfx_mode(GFX_AUTODETECT, 320, 200, 0, 0);
install_int(() => ms++, 1);
const bmp = create_bitmap(320, 200);
for (let h = 99; h <= 100; h++) {
  for (let turn = 0; turn < 10; turn++) blit(bmp, screen, 0, 0, 0, 0, 320, h);
  allegro_message('blit of %d rows: %d\n', h, ms);
  for (let turn = 0; turn < 10; turn++) stretch_blit(bmp, screen, 0, 0, 8, 8, 0, 500, 320, h);
  allegro_message('hidden stretch_blit of %d rows: %d\n', h, ms);
}
for (let turn = 0; turn < 10; turn++) {
  blit(screen, bmp, 0, 0, 0, 0, 320, 200);
  masked_blit(bmp, screen, 0, 0, 0, 0, 320, 200);
  stretch_sprite(screen, bmp, 0, 0, 320, 200);
}
allegro_message('the others: %d\n', ms);
