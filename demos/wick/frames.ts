import {
  type BITMAP,
  BPS_TO_TIMER,
  type MIDI,
  type PALETTE,
  SCREEN_H,
  SCREEN_W,
  blit,
  clear_bitmap,
  clear_keybuf,
  create_bitmap,
  destroy_bitmap,
  fade_out,
  install_int_ex,
  play_midi,
  remove_int,
  rest,
  screen,
  set_palette,
} from 'mode13h';

const FRAMES_PER_SECOND = 60;
const FADE_SPEED = 8;

/** Fades the old scene out, and starts the colours and the music of a new one. */
export function enterScene(palette: PALETTE, music: MIDI): void {
  fade_out(FADE_SPEED);
  clear_bitmap(screen);
  set_palette(palette);
  play_midi(music, true);
  clear_keybuf();
}

/** Calls `update` sixty times a second until it says to stop, and shows a frame whenever it has caught up. */
export function runFrames(update: () => 'stop' | undefined, draw: (bmp: BITMAP) => void): void {
  const buffer = create_bitmap(SCREEN_W, SCREEN_H);
  let due = 0;
  const tick = (): number => due++;
  install_int_ex(tick, BPS_TO_TIMER(FRAMES_PER_SECOND));
  do {
    if (due === 0) {
      draw(buffer);
      blit(buffer, screen, 0, 0, 0, 0, SCREEN_W, SCREEN_H);
    }
    while (due === 0) rest(1);
    due--;
  } while (update() !== 'stop');
  remove_int(tick);
  destroy_bitmap(buffer);
}
