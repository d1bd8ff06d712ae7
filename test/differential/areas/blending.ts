import { draw_gouraud_sprite, draw_trans_sprite } from '../../../index.ts';
import { bitmap, byte, int, sprite } from '../arguments.ts';
import { header, hsvBlenders, integerBlenders, randomColorMap, transBlender } from '../blending.ts';
import { type Area, call, snippet } from '../calls.ts';

const near = int(-10, 50);

const blended = [
  call('draw_trans_sprite', bitmap(), sprite(), near, near),
  snippet(
    'draw_trans_sprite of another depth',
    { bmp: bitmap(), image: sprite({ depth: [8, 32] }), x: near, y: near },
    'if (bitmap_color_depth(bmp) > 8) draw_trans_sprite(bmp, image, x, y);',
    ({ bmp, image, x, y }) => bmp.depth > 8 && draw_trans_sprite(bmp, image, x, y),
  ),
  call('draw_lit_sprite', bitmap(), sprite(), near, near, byte),
  call('draw_sprite_ex', bitmap(), sprite(), near, near, int(0, 3), int(0, 4)),
  // At 32 bits, a 64-bit build of Allegro reads the sprite in cells of 8 bytes, and past its end.
  snippet(
    'draw_gouraud_sprite',
    { bmp: bitmap(), image: sprite(), x: near, y: near, c1: byte, c2: byte, c3: byte, c4: byte },
    'if (bitmap_color_depth(bmp) < 32) draw_gouraud_sprite(bmp, image, x, y, c1, c2, c3, c4);',
    ({ bmp, image, x, y, c1, c2, c3, c4 }) =>
      bmp.depth < 32 && draw_gouraud_sprite(bmp, image, x, y, c1, c2, c3, c4),
  ),
];

export default {
  header,
  start: [randomColorMap, transBlender],
  state: [...integerBlenders, ...hsvBlenders],
  calls: [...blended, ...blended, ...blended],
} satisfies Area;
