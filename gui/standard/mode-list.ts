// What the mode selector offers.

import { COLOR_DEPTHS } from '../../runtime/bitmap/depth.ts';
import { DRIVER_ID } from '../../runtime/core/machine.ts';
import { settings } from '../../runtime/core/settings.ts';
import type { Flag } from '../../runtime/core/types.ts';
import {
  GFX_AUTODETECT,
  GFX_AUTODETECT_FULLSCREEN,
  GFX_AUTODETECT_WINDOWED,
} from '../../runtime/video/cards.ts';
import { type GFX_MODE, get_gfx_mode_list } from '../../runtime/video/driver.ts';
import { videoVariables } from '../../runtime/video/variables.ts';

/** Gives zero for a mode that the selector is to offer. */
export type ModeFilter = (card: number, w: number, h: number, depth: number) => Flag;

export interface Resolution {
  readonly w: number;
  readonly h: number;
  readonly depths: number[];
}

export interface Card {
  readonly id: number;
  readonly name: string;
  readonly resolutions: Resolution[];
}

/** The sizes that are offered where no driver is named, in their order: each a width and its heights. */
const USUAL_SIZES = [
  [320, 200, 240],
  [640, 400, 480],
  [800, 600],
  [1024, 768],
  [1280, 960, 1024],
  [1600, 1200],
  [80, 80],
  [160, 120],
  [256, 200, 224, 240, 256],
  [320, 100, 350, 400, 480, 600],
  [360, 200, 240, 270, 360, 400, 480, 600],
  [376, 282, 308, 564],
  [400, 150, 300, 600],
];

function cardOf(id: number, name: string, modes: GFX_MODE[], filter: ModeFilter | null): Card {
  const offered = modes.filter(({ width, height, bpp }) => width && !filter?.(id, width, height, bpp));
  const bySize = Map.groupBy(offered, ({ width, height }) => `${width}x${height}`).values();
  const resolutions = bySize.map((group) => ({
    w: group[0].width,
    h: group[0].height,
    depths: group.map(({ bpp }) => bpp),
  }));
  return { id, name, resolutions: resolutions.toArray() };
}

/** The cards that have any mode which passes the filter. */
export function listCards(filter: ModeFilter | null): Card[] {
  const usual = USUAL_SIZES.flatMap(([width, ...heights]) =>
    heights.flatMap((height) => COLOR_DEPTHS.map((bpp) => ({ width, height, bpp }))),
  );
  return [
    cardOf(GFX_AUTODETECT, settings.text('Autodetect'), usual, filter),
    cardOf(GFX_AUTODETECT_FULLSCREEN, settings.text('Auto fullscreen'), usual, filter),
    cardOf(GFX_AUTODETECT_WINDOWED, settings.text('Auto windowed'), usual, filter),
    cardOf(DRIVER_ID, videoVariables.gfx_driver.ascii_name, get_gfx_mode_list(DRIVER_ID)?.mode ?? [], filter),
  ].filter((card) => card.resolutions.length > 0);
}

export function describeDepth(depth: number): string {
  const colors = depth === 8 ? '256' : depth === 15 ? '32K' : depth === 16 ? '64K' : '16M';
  return `${String(depth).padStart(2)} ${settings.text('bpp')} (${colors} ${settings.text('colors')})`;
}
