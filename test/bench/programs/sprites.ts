// A small game with sprites and samples, at 60 ticks a second. Its top left pixel shows the space bar.

import * as al from 'mode13h';

const [w, h, depth] = al.argv.includes('large') ? [640, 480, 32] : [320, 200, 8];
al.allegro_init();
al.install_keyboard();
al.install_timer();
al.install_sound(al.DIGI_AUTODETECT, al.MIDI_NONE, null);
al.set_color_depth(depth);
al.set_gfx_mode(al.GFX_AUTODETECT, w, h, 0, 0);

function drawBall(): al.BITMAP {
  const ball = al.create_bitmap(32, 32);
  al.clear_to_color(ball, al.bitmap_mask_color(ball));
  for (let y = 0; y < 32; y++) {
    const half = Math.sqrt(y * (31 - y));
    al.hline(ball, 16 - half, y, 16 + half, al.makecol(255, 8 * y, 80));
  }
  return ball;
}

const buffer = al.create_bitmap(w, h);
const ball = al.load_bitmap('ball.pcx', null) ?? drawBall();
const beep = al.load_sample('beep.wav') ?? al.create_sample(8, false, 22_050, 8000);
let [ticks, time] = [0, 0];
al.install_int_ex(() => ticks++, al.BPS_TO_TIMER(60));

while (!al.key[al.KEY_ESC]) {
  while (ticks === 0);
  for (; ticks > 0; ticks--) if (++time % 15 === 0) al.play_sample(beep, 255, 128, 1000, false);
  al.clear_to_color(buffer, al.makecol(0, 0, 96));
  for (let i = 0; i < w / 2; i++) al.draw_sprite(buffer, ball, (i * 97 + time * 2) % w, (i * 61 + time) % h);
  al.textprintf_ex(buffer, al.font, 8, 8, al.makecol(255, 255, 255), -1, 'Time %d', time);
  al.putpixel(buffer, 0, 0, al.key[al.KEY_SPACE] ? al.makecol(255, 255, 255) : 0);
  al.blit(buffer, al.screen, 0, 0, 0, 0, w, h);
}
