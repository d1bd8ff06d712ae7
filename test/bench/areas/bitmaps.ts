import { create_sub_bitmap, destroy_bitmap, is_inside_bitmap, set_clip_rect } from '../../../index.ts';
import { keep, picture, spots } from '../support.ts';
import type { Area } from '../types.ts';

export default {
  cases: [
    {
      family: 'bitmaps',
      name: 'set_clip_rect and is_inside_bitmap',
      setUp: 'BITMAP *bmp = picture(8, 320, 200); int *at = spots(0, 199);',
      body: 'set_clip_rect(bmp, at[i & 255], 0, 319, 199); keep(is_inside_bitmap(bmp, 100, 100, 1));',
      ts() {
        const [bmp, at] = [picture(8, 320, 200), spots(0, 199)];
        return (i) => {
          set_clip_rect(bmp, at[i & 255], 0, 319, 199);
          keep(is_inside_bitmap(bmp, 100, 100, 1));
        };
      },
    },
    {
      family: 'bitmaps',
      name: 'create_sub_bitmap 32x32 and destroy_bitmap',
      setUp: 'BITMAP *bmp = picture(8, 320, 200); int *at = spots(0, 160);',
      body: 'BITMAP *sub = create_sub_bitmap(bmp, at[i & 255], 8, 32, 32); keep(sub->x_ofs); destroy_bitmap(sub);',
      ts() {
        const [bmp, at] = [picture(8, 320, 200), spots(0, 160)];
        return (i) => {
          const sub = create_sub_bitmap(bmp, at[i & 255], 8, 32, 32);
          keep(sub.x_ofs);
          destroy_bitmap(sub);
        };
      },
    },
  ],
} satisfies Area;
