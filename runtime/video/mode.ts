// Entering and leaving graphics modes.

import { clearedBitmap, destroy_bitmap, onDestroy } from '../bitmap/create.ts';
import { colorDepth, isColorDepth, useColorDepth } from '../bitmap/depth.ts';
import { BMP_ID_VIDEO } from '../bitmap/kinds.ts';
import { set_palette } from '../color/palette.ts';
import { makecol } from '../color/pixel.ts';
import { default_palette } from '../color/stock-palettes.ts';
import { colorVariables, paletteColorTable } from '../color/variables.ts';
import { errorVariables } from '../core/errors.ts';
import { onExit, requireInit } from '../core/lifecycle.ts';
import { DRIVER_ID } from '../core/machine.ts';
import { settings } from '../core/settings.ts';
import { TRUE } from '../core/types.ts';
import { waitForRetrace } from '../time/clock.ts';
import { GFX_CAN_SCROLL, GFX_CAN_TRIPLE_BUFFER } from './capabilities.ts';
import { GFX_TEXT } from './cards.ts';
import { Display, display, requireDisplay, useDisplay } from './display.ts';
import { type GFX_DRIVER, videoVariables } from './variables.ts';

const DRIVER_NAME = 'Software VGA';

/** Something that has to know when the screen comes and goes. */
export interface ModeListener {
  /** A graphics mode is about to end. */
  before(): void;
  /** A graphics mode has begun. */
  after(): void;
}

const listeners = /* @__PURE__ */ new Set<ModeListener>();

/** Tells a listener of every change of mode, until the returned function is called. */
export function onModeChange(listener: ModeListener): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** Sets the bits per pixel of new bitmaps and of the next graphics mode: 8, 15, 16, 24 or 32. */
export function set_color_depth(depth: number): void {
  useColorDepth(depth | 0);
  if (isColorDepth(colorDepth)) colorVariables.palette_color = paletteColorTable(colorDepth);
}

/** The bits per pixel that `set_color_depth` last chose. */
export function get_color_depth(): number {
  return colorDepth;
}

function describeDriver({ w, h }: Display): GFX_DRIVER {
  const name = settings.text(DRIVER_NAME);
  return {
    id: DRIVER_ID,
    name,
    desc: name,
    ascii_name: DRIVER_NAME,
    w,
    h,
    linear: TRUE,
    windowed: TRUE,
    vid_mem: 0,
  };
}

function switchTo(next: Display | undefined): void {
  useDisplay(next);
  videoVariables.screen = next?.videoMemory ?? null!;
  videoVariables.gfx_driver = next ? describeDriver(next) : null!;
  videoVariables.SCREEN_W = next?.w ?? 0;
  videoVariables.SCREEN_H = next?.h ?? 0;
  videoVariables.VIRTUAL_W = next?.videoMemory.w ?? 0;
  videoVariables.VIRTUAL_H = next?.videoMemory.h ?? 0;
  videoVariables.gfx_capabilities = next ? GFX_CAN_TRIPLE_BUFFER | (next.isVirtual ? GFX_CAN_SCROLL : 0) : 0;
}

function leaveMode(): void {
  if (!display) return;
  const { pages, videoMemory } = display;
  for (const listener of listeners) listener.before();
  pages.forEach(destroy_bitmap);
  display.request(videoMemory, 0, 0);
  waitForRetrace();
  switchTo(undefined);
  destroy_bitmap(videoMemory);
}

function resetColors(): void {
  paletteColorTable(8).set(default_palette.map((_, index) => index));
  set_palette(default_palette);
  const isIndexed = colorDepth === 8;
  videoVariables.gui_fg_color = isIndexed ? 255 : makecol(0, 0, 0);
  videoVariables.gui_mg_color = isIndexed ? 8 : makecol(128, 128, 128);
  videoVariables.gui_bg_color = isIndexed ? 0 : makecol(255, 255, 255);
}

/**
 * Switches to a cleared screen of `w` by `h` pixels at the current colour depth, whichever card is
 * named; `GFX_TEXT` leaves graphics. A larger virtual size makes room for scrolling. Gives 0, or -1
 * with the cause in `allegro_error`.
 */
export function set_gfx_mode(card: number, w: number, h: number, virtualW: number, virtualH: number): number {
  requireInit('set_gfx_mode');
  onExit(leaveMode);
  leaveMode();
  if (card === GFX_TEXT) return 0;

  w = Math.trunc(w) || 320;
  h = Math.trunc(h) || 200;
  const side = (visible: number, virtual: number): number =>
    visible > 0 && virtual > visible ? virtual : visible;
  errorVariables.allegro_error = '';
  const videoMemory = clearedBitmap(colorDepth, side(w, virtualW), side(h, virtualH), 'set_gfx_mode');
  if (!videoMemory) return -1;
  videoMemory.id = BMP_ID_VIDEO;
  onDestroy(videoMemory, () => {
    if (display)
      throw new Error(
        'destroy_bitmap: the screen cannot be destroyed; use set_gfx_mode(GFX_TEXT, 0, 0, 0, 0)',
      );
  });
  switchTo(new Display(videoMemory, w, h));
  resetColors();
  for (const listener of listeners) listener.after();
  return 0;
}

/** Waits for the monitor's next retrace, of which there are 70 a second. */
export function vsync(): void {
  requireDisplay('vsync');
  waitForRetrace();
}
