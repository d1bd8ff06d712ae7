import { create_sub_bitmap, destroy_bitmap } from '../../../index.ts';
import { bitmap, flag, insideX, insideY, int, out, x, y } from '../arguments.ts';
import { type Area, call, snippet } from '../calls.ts';
import { report } from '../support.ts';

export default {
  state: [
    call('set_clip_rect', bitmap(), x, y, x, y),
    call('add_clip_rect', bitmap(), x, y, x, y),
    call('set_clip', bitmap(), x, y, x, y),
    call('set_clip_state', bitmap(), flag),
  ],
  calls: [
    call('get_clip_rect', bitmap(), out(), out(), out(), out()),
    call('get_clip_state', bitmap()),
    call('is_inside_bitmap', bitmap(), x, y, flag),
    call('is_same_bitmap', bitmap(), bitmap()),
    call('is_sub_bitmap', bitmap()),
    call('bitmap_mask_color', bitmap({ depth: 'any' })),
    snippet(
      'create_sub_bitmap',
      { parent: bitmap(), left: insideX, top: insideY, w: int(1, 90), h: int(1, 90) },
      'BITMAP *sub = create_sub_bitmap(parent, left, top, w, h); report(sub); destroy_bitmap(sub);',
      ({ parent, left, top, w, h }) => {
        const sub = create_sub_bitmap(parent, left, top, w, h);
        report(sub);
        destroy_bitmap(sub);
      },
    ),
  ],
} satisfies Area;
