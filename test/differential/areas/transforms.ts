import * as allegro from '../../../index.ts';
import { bitmap, byte, computed, fixed, int, sprite } from '../arguments.ts';
import {
  header,
  integerBlenders,
  randomColorMap,
  randomPalette,
  randomRgbMap,
  transBlender,
} from '../blending.ts';
import { type Area, type Argument, call, snippet } from '../calls.ts';
import { report } from '../support.ts';

const near = int(-10, 50);
const stretched = computed((scene) => (scene.chance(0.1) ? scene.between(-1, 3000) : scene.between(1, 90)));

/** Often a right angle, or very nearly one, where edges are flat and rounding is at its worst. */
const angle = computed((scene) =>
  scene.chance(0.6)
    ? scene.bits()
    : (scene.between(-8, 8) << 21) + (scene.chance(0.5) ? 0 : scene.between(-300, 300)),
);
const scale = computed((scene) =>
  scene.chance(0.3)
    ? scene.choose([0, 3, 0x100, 0x8000, 0x1_0000, 0x2_0000, -0x1_0000, 0x40_0000, 0x200_0000])
    : fixed(-1, 4).pick(scene)[0],
);

/** x, y, w and h of a part of the call's first bitmap. */
const sourceArea: Argument<number>[] = [
  computed((scene) => scene.between(0, scene.shapes[0].w >> 2)),
  computed((scene) => scene.between(0, scene.shapes[0].h >> 2)),
  computed((scene) => scene.between(0, scene.shapes[0].w - scene.picked[2][0])),
  computed((scene) => scene.between(0, scene.shapes[0].h - scene.picked[3][0])),
];

const rotations = Object.keys(allegro)
  .filter((name): name is keyof typeof allegro => /^(rotate|pivot)_.*sprite/.test(name))
  .map((name) =>
    call(
      name,
      bitmap(),
      sprite(),
      near,
      near,
      ...(name.startsWith('pivot') ? [int(-5, 40), int(-5, 40)] : []),
      angle,
      ...(name.includes('scaled') ? [scale] : []),
      ...(name.endsWith('lit') ? [byte] : []),
    ),
  );

const stretches = [
  ...(['stretch_blit', 'masked_stretch_blit'] as const).flatMap((name) =>
    [40, 200].map((side) =>
      call(
        name,
        sprite({ sides: [1, side] }),
        bitmap(),
        ...sourceArea,
        int(-40, 40),
        int(-40, 40),
        stretched,
        stretched,
      ),
    ),
  ),
  call('stretch_sprite', bitmap(), sprite(), near, near, stretched, stretched),
  call('stretch_sprite', bitmap(), sprite({ sides: [1, 200] }), near, near, int(1, 20), int(1, 20)),
];

export default {
  header,
  start: [randomPalette, randomRgbMap, randomColorMap, transBlender],
  state: integerBlenders,
  calls: [
    ...rotations,
    ...stretches,
    ...stretches,
    // Wider than the kernel plans at once.
    snippet(
      'stretch_sprite onto a long row',
      { image: sprite(), w: int(2000, 5000) },
      'BITMAP *row = create_bitmap(4500, 2); clear_bitmap(row); stretch_sprite(row, image, -3, 0, w, 2); report(row); destroy_bitmap(row);',
      ({ image, w }) => {
        const row = allegro.create_bitmap(4500, 2);
        allegro.stretch_sprite(row, image, -3, 0, w, 2);
        report(row);
        allegro.destroy_bitmap(row);
      },
    ),
    call('rotate_scaled_sprite', bitmap(), sprite({ depth: 'any' }), near, near, angle, scale),
  ],
} satisfies Area;
