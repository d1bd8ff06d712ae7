import {
  type BITMAP,
  type RLE_SPRITE,
  bitmap_mask_color,
  destroy_rle_sprite,
  draw_compiled_sprite,
  draw_gouraud_sprite,
  draw_lit_rle_sprite,
  draw_rle_sprite,
  draw_trans_rle_sprite,
  draw_trans_sprite,
  get_rle_sprite,
  rectfill,
} from '../../../index.ts';
import { bitmap, byte, color, int, sprite } from '../arguments.ts';
import { header, hsvBlenders, integerBlenders, randomColorMap, transBlender } from '../blending.ts';
import { type Area, call, snippet } from '../calls.ts';
import { report, reportBytes } from '../support.ts';

const near = int(-10, 50);

type DrawRle = (bmp: BITMAP, sprite: RLE_SPRITE, x: number, y: number, level: number) => void;

/** Makes an RLE sprite that has wide patches, solid and transparent. Compares its fields, and draws it. */
function withRle(draw: DrawRle) {
  return snippet(
    draw.name,
    {
      bmp: bitmap(),
      image: sprite({ sides: [1, 140] }),
      x: near,
      y: near,
      level: byte,
      patch: int(0, 70),
      ink: color,
    },
    `rectfill(image, 0, 0, patch, 40, ink);
     rectfill(image, patch + 1, 0, patch + 40, patch, bitmap_mask_color(image));
     RLE_SPRITE *rle = get_rle_sprite(image);
     report(rle->w); report(rle->h); report(rle->color_depth); report(rle->size); report_bytes(rle->dat, rle->size);
     ${draw.name}(bmp, rle, x, y${draw === draw_lit_rle_sprite ? ', level' : ''});
     destroy_rle_sprite(rle);`,
    ({ bmp, image, x, y, level, patch, ink }) => {
      rectfill(image, 0, 0, patch, 40, ink);
      rectfill(image, patch + 1, 0, patch + 40, patch, bitmap_mask_color(image));
      const rle = get_rle_sprite(image);
      [rle.w, rle.h, rle.color_depth, rle.size].forEach(report);
      reportBytes(rle.dat);
      draw(bmp, rle, x, y, level);
      destroy_rle_sprite(rle);
    },
  );
}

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
  calls: [
    ...blended,
    ...blended,
    ...blended,
    ...[draw_rle_sprite, draw_compiled_sprite, draw_trans_rle_sprite, draw_lit_rle_sprite].map(withRle),
  ],
} satisfies Area;
