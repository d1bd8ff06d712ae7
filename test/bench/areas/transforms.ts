import * as al from '../../../index.ts';
import { ALL_SIZES, FULL, SMALL, drawingCases, header } from '../drawing.ts';
import type { Area } from '../types.ts';

const stretches = drawingCases('stretching', [
  {
    name: 'stretch_blit, doubled to',
    sizes: ALL_SIZES,
    c: 'stretch_blit(from, to, 0, 0, w / 2, h / 2, x, y, w, h);',
    ts: (to, from) => (x, y) =>
      al.stretch_blit(from, to, 0, 0, from.w >> 1, from.h >> 1, x, y, from.w, from.h),
  },
  {
    name: 'stretch_blit, a third of',
    sizes: [SMALL, FULL],
    c: 'stretch_blit(from, to, 0, 0, w, h, x, y, w / 3, h / 3);',
    ts: (to, from) => (x, y) => al.stretch_blit(from, to, 0, 0, from.w, from.h, x, y, from.w / 3, from.h / 3),
  },
  {
    name: 'stretch_sprite by 1.5,',
    sizes: ALL_SIZES,
    c: 'stretch_sprite(to, from, x, y, w * 3 / 2, h * 3 / 2);',
    ts: (to, from) => (x, y) => al.stretch_sprite(to, from, x, y, (from.w * 3) >> 1, (from.h * 3) >> 1),
  },
]);

const ANGLE = '(i & 255) * 0x70123';
const angle = (i: number) => (i & 255) * 0x7_0123;

const rotations = drawingCases('rotation', [
  {
    name: 'rotate_sprite',
    sizes: ALL_SIZES,
    c: `rotate_sprite(to, from, x, y, ${ANGLE});`,
    ts: (to, from) => (x, y, i) => al.rotate_sprite(to, from, x, y, angle(i)),
  },
  {
    name: 'pivot_scaled_sprite by 2,',
    c: `pivot_scaled_sprite(to, from, x, y, 8, 8, ${ANGLE}, 0x20000);`,
    ts: (to, from) => (x, y, i) => al.pivot_scaled_sprite(to, from, x, y, 8, 8, angle(i), 0x2_0000),
  },
  {
    name: 'rotate_sprite_trans',
    c: `rotate_sprite_trans(to, from, x, y, ${ANGLE});`,
    ts: (to, from) => (x, y, i) => al.rotate_sprite_trans(to, from, x, y, angle(i)),
  },
  {
    name: 'rotate_sprite from 8-bit',
    depths: [32],
    fromDepth: 8,
    c: `rotate_sprite(to, from, x, y, ${ANGLE});`,
    ts: (to, from) => (x, y, i) => al.rotate_sprite(to, from, x, y, angle(i)),
  },
]);

export default { header, cases: [...stretches, ...rotations] } satisfies Area;
