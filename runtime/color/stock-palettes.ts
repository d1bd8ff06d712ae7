import { type ConstPalette, PALETTE, PAL_SIZE, RGB, checkPalette } from './rgb.ts';
import { VGA_COLORS } from './vga-colors.ts';

function constantPalette(colorAt: (index: number) => RGB): ConstPalette {
  return Object.freeze(PALETTE().map((_, index) => Object.freeze(colorAt(index))));
}

function vgaPalette(): ConstPalette {
  const levels = Uint8Array.fromBase64(VGA_COLORS);
  return constantPalette((index) => RGB(...levels.subarray(index * 3, index * 3 + 3)));
}

/** Sixteen colours, repeated: the low three bits turn on red, green and blue, and the fourth pales them. */
function desktopColor(index: number): RGB {
  const isPale = index & 8;
  const level = (bit: number): number => (index & bit ? 63 : isPale ? 31 : 0);
  const grey = { 0: 63, 7: 16, 15: 0 }[index & 15];
  return grey === undefined ? RGB(level(1), level(2), level(4)) : RGB(grey, grey, grey);
}

/** A palette in which every colour is black. */
export const black_palette: ConstPalette = /* @__PURE__ */ constantPalette(() => RGB());

/** The VGA's own palette, which every graphics mode starts with. */
export const default_palette: ConstPalette = /* @__PURE__ */ vgaPalette();

/** The sixteen colours of the Atari ST's desktop, repeated: 0 is white and 255 is black. */
export const desktop_palette: ConstPalette = /* @__PURE__ */ constantPalette(desktopColor);

/** Fills a palette with a coarse truecolor: 3 bits of red, 3 of green and 2 of blue. 0 is the mask's pink. */
export function generate_332_palette(pal: PALETTE): void {
  checkPalette(pal, 'generate_332_palette');
  for (let index = 0; index < PAL_SIZE; index++) {
    Object.assign(pal[index], RGB((index >> 5) * 9, ((index >> 2) & 7) * 9, (index & 3) * 21));
  }
  Object.assign(pal[0], RGB(63, 0, 63));
  // Pink has taken black's place, so black takes that of a near-white.
  Object.assign(pal[254], RGB());
}
