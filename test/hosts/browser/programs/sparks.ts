// A timer-driven game in which every frame depends on the clock, on chance and on all input so far.

import * as al from 'mode13h';

al.allegro_init();
al.install_keyboard();
al.install_timer();
al.set_gfx_mode(al.GFX_AUTODETECT, 320, 200, 0, 0);

const flips = al.argv.includes('flip');
const pages = [0, 1].map(() => (flips ? al.create_video_bitmap(320, 200) : al.create_bitmap(320, 200)));
let [ticks, x] = [0, 160];
al.install_int_ex(() => ticks++, al.BPS_TO_TIMER(60));
al.allegro_message('ready\n');

for (let frame = 0; !al.key[al.KEY_ESC]; frame++) {
  while (ticks === 0) al.rest(1);
  for (; ticks > 0; ticks--) x += al.key[al.KEY_LEFT] - al.key[al.KEY_RIGHT];
  // Some frames take far too long, as on a slow machine.
  if (frame % 20 === 0) for (let i = 0; i < 2e7; i++) x ^= Math.imul(i, i) === 3 ? 1 : 0;
  if (al.key[al.KEY_S]) al.pack_fclose(al.pack_fopen('sparks.sav', 'w'));
  const page = pages[frame & 1];
  al.clear_bitmap(page);
  for (let i = 0; i < 50; i++) al.putpixel(page, Math.random() * 320, Math.random() * 200, 15);
  al.rectfill(page, x, 90, x + 20, 110, 12);
  al.textout_ex(page, al.font, `${frame} ${new Date().toISOString()}`, 0, 0, 14, -1);
  if (flips) al.show_video_bitmap(page);
  else al.blit(page, al.screen, 0, 0, 0, 0, 320, 200);
}
