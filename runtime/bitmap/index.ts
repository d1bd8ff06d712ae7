export { BITMAP, BYTES_PER_PIXEL } from './bitmap.ts';
export * from './clip.ts';
export { create_bitmap, create_bitmap_ex, create_sub_bitmap, destroy_bitmap } from './create.ts';
export {
  MASK_COLOR_8,
  MASK_COLOR_15,
  MASK_COLOR_16,
  MASK_COLOR_24,
  MASK_COLOR_32,
  bitmap_color_depth,
  bitmap_mask_color,
} from './depth.ts';
export * from './kinds.ts';
