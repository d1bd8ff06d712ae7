// Catch the stars. Left and Right, or a gamepad, move the basket; three misses end the game.

import {
  DIGI_AUTODETECT,
  GFX_AUTODETECT,
  JOY_TYPE_AUTODETECT,
  KEY_ENTER,
  KEY_ESC,
  KEY_LEFT,
  KEY_RIGHT,
  MID,
  MIDI_NONE,
  allegro_init,
  blit,
  clear_bitmap,
  create_bitmap,
  create_sample,
  draw_sprite,
  font,
  install_joystick,
  install_keyboard,
  install_sound,
  install_timer,
  joy,
  key,
  pack_fclose,
  pack_fopen,
  pack_igetl,
  pack_iputl,
  play_sample,
  poll_joystick,
  rectfill,
  rest,
  screen,
  set_gfx_mode,
  set_window_title,
  textprintf_centre_ex,
  textprintf_ex,
  textprintf_right_ex,
  vsync,
} from 'mode13h';

const [W, H] = [320, 200];
const [SKY, GRASS, BROWN, YELLOW, WHITE] = [1, 2, 6, 14, 15];
const BASKET = { w: 40, top: 180 };
const SCORE_FILE = 'highscore.sav';

allegro_init();
install_keyboard();
install_timer();
install_joystick(JOY_TYPE_AUTODETECT);
install_sound(DIGI_AUTODETECT, MIDI_NONE, null);
set_gfx_mode(GFX_AUTODETECT, W, H, 0, 0);
set_window_title('Catch the stars');

// Each frame is drawn here and then shown at once.
const frame = create_bitmap(W, H);

// Colour 0 is transparent. For your own art, use load_bitmap('star.png', null).
const star = create_bitmap(9, 9);
clear_bitmap(star);
rectfill(star, 4, 0, 4, 8, YELLOW);
rectfill(star, 0, 4, 8, 4, YELLOW);
rectfill(star, 3, 3, 5, 5, WHITE);

// A square wave that fades. For your own sounds, use load_sample('beep.wav').
const beep = create_sample(8, false, 22_050, 3000);
beep.data.set(beep.data.map((_, at) => 128 + (at & 16 ? 1 : -1) * (60 - at / 50)));

function loadHighScore(): number {
  const file = pack_fopen(SCORE_FILE, 'r');
  if (!file) return 0;
  const score = pack_igetl(file);
  pack_fclose(file);
  return score;
}

function saveHighScore(score: number): void {
  const file = pack_fopen(SCORE_FILE, 'w');
  if (!file) return;
  pack_iputl(score, file);
  pack_fclose(file);
}

/** -1 for left, 1 for right, or 0. */
function steering(): number {
  poll_joystick();
  const { d1: padLeft, d2: padRight } = joy[0].stick[0].axis[0];
  return (key[KEY_RIGHT] || padRight ? 1 : 0) - (key[KEY_LEFT] || padLeft ? 1 : 0);
}

let highScore = loadHighScore();

/** Plays one game, and gives its score. */
function play(): number {
  let [basketX, starX, starY] = [(W - BASKET.w) / 2, W / 2, 0];
  let [score, lives] = [0, 3];
  while (lives > 0 && !key[KEY_ESC]) {
    basketX = MID(0, basketX + 3 * steering(), W - BASKET.w);
    starY += 1 + score / 10;
    if (starY > BASKET.top - star.h) {
      const isCaught = starX + star.w > basketX && starX < basketX + BASKET.w;
      play_sample(beep, 255, 128, isCaught ? 1500 : 400, false);
      if (isCaught) score++;
      else lives--;
      if (score > highScore) saveHighScore((highScore = score));
      [starX, starY] = [Math.random() * (W - star.w), 0];
    }

    rectfill(frame, 0, 0, W, H, SKY);
    rectfill(frame, 0, BASKET.top + 10, W, H, GRASS);
    rectfill(frame, basketX, BASKET.top, basketX + BASKET.w - 1, BASKET.top + 9, BROWN);
    draw_sprite(frame, star, starX, starY);
    textprintf_ex(frame, font, 4, 4, WHITE, -1, 'Score %d  Lives %d', score, lives);
    textprintf_right_ex(frame, font, W - 4, 4, YELLOW, -1, 'Best %d', highScore);
    vsync();
    blit(frame, screen, 0, 0, 0, 0, W, H);
  }
  return score;
}

for (;;) {
  const score = play();
  textprintf_centre_ex(screen, font, W / 2, 88, WHITE, SKY, 'You caught %d.', score);
  textprintf_centre_ex(screen, font, W / 2, 104, YELLOW, SKY, 'Press Enter to play again');
  while (!key[KEY_ENTER] && !joy[0].button[0].b) {
    rest(10);
    poll_joystick();
  }
}
