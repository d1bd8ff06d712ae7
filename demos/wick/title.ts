import {
  type BITMAP,
  KEY_DOWN,
  KEY_ENTER,
  KEY_SPACE,
  KEY_UP,
  SCREEN_W,
  draw_sprite,
  mouse_y,
  play_sample,
  screen,
} from 'mode13h';
import { effects, sprites, stages, titleMusic } from './assets.ts';
import { CREAM, LILAC, YELLOW } from './colors.ts';
import { readMenuKey, wasClicked } from './controls.ts';
import { drawFlame, drawGlow, drawScenery, drawText } from './draw.ts';
import { enterScene, runFrames } from './frames.ts';

const CHOICES = ['Play', 'Options', 'High scores', 'Quit'] as const;
const MENU_TOP = 110;
const LINE_HEIGHT = 15;

let selected = 0;
let frame = 0;

export function enterTitle(): void {
  enterScene(stages[0].palette, titleMusic);
}

/** Draws the scrolling wood that lies behind every menu, a step on from last time. */
export function drawBackdrop(bmp: BITMAP): void {
  drawScenery(bmp, stages[0], ++frame);
}

function drawTitle(bmp: BITMAP): void {
  const middle = SCREEN_W / 2;
  drawBackdrop(bmp);
  drawGlow(bmp, middle - 18, 42, frame);
  draw_sprite(bmp, sprites.logo, middle - 80, 30);
  drawFlame(bmp, middle - 18, 47, frame);
  for (const [index, choice] of CHOICES.entries()) {
    const y = MENU_TOP + index * LINE_HEIGHT;
    drawText(bmp, choice, middle, y, index === selected ? YELLOW : CREAM);
    if (index === selected)
      for (const side of [-1, 1]) drawFlame(bmp, middle + side * (choice.length * 4 + 10), y + 7, frame);
  }
  drawText(bmp, 'Arrows run, Space jumps, Esc pauses', middle, 188, LILAC);
}

function steerMenu(): 'stop' | undefined {
  const pressed = readMenuKey();
  if (pressed === KEY_ENTER || pressed === KEY_SPACE) return 'stop';
  if (pressed === KEY_UP || pressed === KEY_DOWN) {
    selected = (selected + CHOICES.length + (pressed === KEY_UP ? -1 : 1)) % CHOICES.length;
    play_sample(effects.get('select')!, 200, 128, 1000, false);
  }
  const pointed = Math.floor((mouse_y - MENU_TOP + 4) / LINE_HEIGHT);
  if (!(wasClicked() && pointed in CHOICES)) return undefined;
  selected = pointed;
  return 'stop';
}

export function chooseFromTitle(): (typeof CHOICES)[number] {
  runFrames(steerMenu, drawTitle);
  drawBackdrop(screen);
  return CHOICES[selected];
}
