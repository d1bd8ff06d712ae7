import * as al from 'mode13h';
import { beforeEach, expect, test } from 'vitest';
import { dispatch } from '../../../runtime/core/events.ts';
import { heapTop } from '../../../runtime/core/heap.ts';

beforeEach(() => {
  al.allegro_init();
  al.set_color_depth(8);
  al.set_gfx_mode(al.GFX_VGA, 320, 200, 0, 0);
  return al.allegro_exit;
});

test.for([
  [8, -1, 200, /-1x200 is past the limit/],
  [8, 2 ** 32 + 320, 200, /past the limit/],
  [32, 20_000, 20_000, /past the limit/],
  [12, 320, 200, /12 is not a colour depth/],
] as const)('a %i-bit mode of %ix%i is refused, with the cause', ([depth, w, h, cause]) => {
  al.set_color_depth(depth);
  expect(al.set_gfx_mode(al.GFX_AUTODETECT, w, h, 0, 0)).toBe(-1);
  expect(al.allegro_error).toMatch(cause);
  expect([al.screen, al.gfx_driver, al.SCREEN_W]).toEqual([null, null, 0]);
});

test('a mode needs allegro_init, and a retrace needs a mode', () => {
  al.allegro_exit();
  expect(() => al.set_gfx_mode(al.GFX_AUTODETECT, 320, 200, 0, 0)).toThrow(
    'set_gfx_mode: call allegro_init() first',
  );
  expect(al.vsync).toThrow('vsync: there is no graphics mode; call set_gfx_mode() first');
});

test('the screen and its video bitmaps end with the mode, and leave no memory behind', () => {
  const top = heapTop();
  const old = [al.screen, al.create_video_bitmap(320, 200), al.create_video_bitmap(500, 500)];
  al.show_video_bitmap(old[1]);
  al.set_gfx_mode(al.GFX_MODEX, 320, 200, 0, 0);
  for (const bmp of old) expect(() => al.getpixel(bmp, 0, 0)).toThrow('getpixel: the bitmap was destroyed');
  expect(heapTop()).toBe(top);
});

test('the screen cannot be destroyed, and is whole after the attempt', () => {
  const part = al.create_sub_bitmap(al.screen, 0, 0, 8, 8);
  expect(() => al.destroy_bitmap(al.screen)).toThrow('the screen cannot be destroyed');
  al.clear_to_color(part, 7);
  expect(al.getpixel(al.screen, 7, 7)).toBe(7);
});

test('a full virtual screen says so', () => {
  al.set_gfx_mode(al.GFX_MODEX, 320, 240, 0, 480);
  const pages = [1, 2, 3].map(() => al.create_video_bitmap(320, 240));
  expect(pages.map((page) => page?.y_ofs)).toEqual([0, 240, undefined]);
  expect(al.allegro_error).toBe('create_video_bitmap: the 320x480 virtual screen has no room for 320x240');
});

test.for([
  [8, al.bmp_write8, al.bmp_read8, 0xc3],
  [15, al.bmp_write15, al.bmp_read15, 0x71c3],
  [24, al.bmp_write24, al.bmp_read24, 0xa5b1c3],
  [32, al.bmp_write32, al.bmp_read32, 0x7fa5b1c3],
] as const)('an address reaches one %i-bit pixel', ([depth, write, read, color]) => {
  const bmp = al.create_bitmap_ex(depth, 3, 2);
  const offset = al.BYTES_PER_PIXEL(depth);
  write(al.bmp_write_line(bmp, 1) + offset, color);
  expect([0, 1, 2].map((x) => al.getpixel(bmp, x, 1))).toEqual([0, color, 0]);
  expect(read(al.bmp_read_line(bmp, 1) + offset)).toBe(color);
  expect(() => al.bmp_write_line(bmp, 2)).toThrow('bmp_write_line: the bitmap has no row 2');
});

test('switch callbacks hear of the focus until they are removed', () => {
  const heard: string[] = [];
  const leave = () => heard.push('out');
  al.set_display_switch_callback(al.SWITCH_OUT, leave);
  al.set_display_switch_callback(al.SWITCH_IN, () => heard.push('in'));
  for (const focused of [false, true]) dispatch({ kind: 'focus', focused });
  al.remove_display_switch_callback(leave);
  dispatch({ kind: 'focus', focused: false });
  expect(heard).toEqual(['out', 'in']);
});
