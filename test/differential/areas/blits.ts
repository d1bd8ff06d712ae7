import {
  COLORCONV_DITHER_HI,
  COLORCONV_DITHER_PAL,
  COLORCONV_KEEP_TRANS,
  blit,
  set_clip_state,
} from '../../../index.ts';
import { bitmap, color, computed, int, oneOf, sprite, x, y } from '../arguments.ts';
import { randomPalette, randomRgbMap } from '../blending.ts';
import { type Area, call, snippet } from '../calls.ts';

const near = int(-10, 50);
const side = int(-2, 90);
const background = computed((scene) => (scene.chance(0.5) ? -1 : color.pick(scene)[0]));

const conversion = call(
  'set_color_conversion',
  computed((scene) => scene.bits() & (COLORCONV_DITHER_HI | COLORCONV_DITHER_PAL | COLORCONV_KEEP_TRANS)),
);

export default {
  start: [randomPalette, randomRgbMap, conversion],
  state: [conversion],
  calls: [
    call('blit', bitmap(), bitmap(), near, near, near, near, side, side),
    call(
      'blit',
      bitmap({ sides: [200, 400] }),
      bitmap({ sides: [200, 400] }),
      oneOf(0, 3),
      near,
      oneOf(0, 5),
      near,
      int(1, 400),
      int(1, 9),
    ),
    call('blit', sprite({ depth: 'any' }), bitmap(), int(-3, 9), int(-3, 9), x, y, side, side),
    call('blit', sprite({ depth: 'any' }), bitmap(), int(-3, 9), int(-3, 9), x, y, side, side),
    snippet(
      'blit with clipping off',
      { from: sprite(), to: bitmap(), left: x, top: y },
      'set_clip_state(to, FALSE); blit(from, to, 0, 0, left, top, 40, 40); set_clip_state(to, TRUE);',
      ({ from, to, left, top }) => {
        set_clip_state(to, false);
        blit(from, to, 0, 0, left, top, 40, 40);
        set_clip_state(to, true);
      },
    ),
    call('masked_blit', sprite(), bitmap(), int(-5, 20), int(-5, 20), x, y, side, side),
    call('draw_sprite', bitmap(), sprite(), near, near),
    call('draw_sprite', bitmap(), sprite({ depth: 8 }), near, near),
    call('draw_sprite_h_flip', bitmap(), sprite(), near, near),
    call('draw_sprite_v_flip', bitmap(), sprite(), near, near),
    call('draw_sprite_vh_flip', bitmap(), sprite(), near, near),
    call('draw_character_ex', bitmap(), sprite({ depth: 8 }), near, near, int(0, 0xffffff), background),
  ],
} satisfies Area;
