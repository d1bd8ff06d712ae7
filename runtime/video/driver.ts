// What a program can ask about the graphics driver.

import { COLOR_DEPTHS } from '../bitmap/depth.ts';
import { DRIVER_ID } from '../core/machine.ts';
import {
  GFX_AUTODETECT,
  GFX_AUTODETECT_FULLSCREEN,
  GFX_AUTODETECT_WINDOWED,
  GFX_NONE,
  GFX_SAFE,
  GFX_TEXT,
} from './cards.ts';
import { display, requireDisplay } from './display.ts';
import { videoVariables } from './variables.ts';

/** From `get_gfx_mode_type`: the card is not one of this machine's. */
export const GFX_TYPE_UNKNOWN = 0;
/** A flag from `get_gfx_mode_type`: the card draws in a window. */
export const GFX_TYPE_WINDOWED = 1;
/** A flag from `get_gfx_mode_type`: the card takes the whole screen. */
export const GFX_TYPE_FULLSCREEN = 2;
/** A flag from `get_gfx_mode_type`: which of those two it does is certain. */
export const GFX_TYPE_DEFINITE = 4;
/** A flag from `get_gfx_mode_type`: the id stands for a choice, not for a driver. */
export const GFX_TYPE_MAGIC = 8;

/** A size and colour depth of the screen. */
export interface GFX_MODE {
  width: number;
  height: number;
  bpp: number;
}

/** The modes of a driver, smallest first. `mode` has one more entry, of zeros. */
export interface GFX_MODE_LIST {
  num_modes: number;
  mode: GFX_MODE[];
}

const LISTED_SIZES = [
  [320, 200],
  [320, 240],
  [640, 400],
  [640, 480],
  [800, 600],
  [1024, 768],
];

/** The usual modes of the driver `gfx_driver.id`, or `null` for another card. Any other size works too. */
export function get_gfx_mode_list(card: number): GFX_MODE_LIST | null {
  if (card !== DRIVER_ID) return null;
  const modes = LISTED_SIZES.flatMap(([width, height]) =>
    COLOR_DEPTHS.map((bpp) => ({ width, height, bpp })),
  );
  return { num_modes: modes.length, mode: [...modes, { width: 0, height: 0, bpp: 0 }] };
}

/** Frees a list of modes in C. Here the garbage collector does. */
export function destroy_gfx_mode_list(_list: GFX_MODE_LIST | null): void {}

/** The id of the driver in use, or `GFX_NONE` outside a graphics mode. */
export function get_gfx_mode(): number {
  return display ? DRIVER_ID : GFX_NONE;
}

/** What kind of card an id stands for, as `GFX_TYPE_*` flags. */
export function get_gfx_mode_type(card: number): number {
  switch (card) {
    case DRIVER_ID:
      return GFX_TYPE_WINDOWED | GFX_TYPE_DEFINITE;
    case GFX_AUTODETECT_WINDOWED:
      return GFX_TYPE_MAGIC | GFX_TYPE_WINDOWED | GFX_TYPE_DEFINITE;
    case GFX_AUTODETECT_FULLSCREEN:
      return GFX_TYPE_MAGIC | GFX_TYPE_FULLSCREEN | GFX_TYPE_DEFINITE;
    case GFX_AUTODETECT:
    case GFX_SAFE:
    case GFX_TEXT:
      return GFX_TYPE_MAGIC;
    default:
      return GFX_TYPE_UNKNOWN;
  }
}

/** Whether the screen is a window, as it always is. */
export function is_windowed_mode(): number {
  requireDisplay('is_windowed_mode');
  return videoVariables.gfx_driver.windowed;
}

/** Asks for a refresh rate in the next mode. The driver is free to ignore it, and stays at 70 Hz. */
export function request_refresh_rate(_rate: number): void {}

/** The refresh rate if the driver reports one. This one gives 0, for unknown. */
export function get_refresh_rate(): number {
  return 0;
}
