export { solid_mode, xor_mode } from './brush.ts';
export * from './lines.ts';
export * from './mode.ts';
export * from './points.ts';
export { clear, clear_bitmap, clear_to_color, hline, rect, rectfill, vline } from './rectangles.ts';
