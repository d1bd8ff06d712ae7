import type { BITMAP } from '../../runtime/bitmap/bitmap.ts';
import type { Shot } from '../runner/protocol.ts';

/** What can be held against a golden: a shot, or any bitmap as the current palette shows it. */
export type Picture = Shot | BITMAP;

/**
 * Where the machine that plain Node imports leaves its renderer. Only that machine can read its own
 * bitmaps, and importing it from here would make every test that has none wait for it to load.
 */
const RENDER = Symbol.for('mode13h.render');

export function toShot(picture: Picture): Shot {
  const {
    w,
    h,
    rgba,
    [RENDER]: render,
  } = (picture ?? {}) as Partial<Shot> & { [RENDER]?: (bmp: Picture) => Shot };
  if (render) return render(picture);
  if (w && h && rgba?.length === w * h * 4) return { w, h, rgba };
  const advice = picture === undefined ? "; is the shot's name spelt as in the script?" : '';
  throw new TypeError(
    `expected a shot or a BITMAP, but got ${picture === null ? 'null' : typeof picture}${advice}`,
  );
}
