import { allegro_init, circlefill, create_bitmap_ex, do_circle, do_line, line, putpixel } from 'mode13h';
import { beforeAll, expect, test } from 'vitest';
import { litPixels } from './shapes.ts';

beforeAll(() => void allegro_init());

function circlePoints(onPoint: () => void): string[] {
  const points: string[] = [];
  do_circle(null, -5, 7, 300, 0, (_, x, y) => {
    onPoint();
    points.push(`${x},${y}`);
  });
  return points;
}

test('a walker can be given putpixel', () => {
  const [walked, drawn] = [create_bitmap_ex(8, 20, 20), create_bitmap_ex(8, 20, 20)];
  do_line(walked, -900, -300, 915, 320, 1, putpixel);
  line(drawn, -900, -300, 915, 320, 1);
  expect(litPixels(walked)).toHaveLength(20);
  expect(litPixels(walked)).toEqual(litPixels(drawn));
});

test('a callback may draw, and start walks of its own', () => {
  const bmp = create_bitmap_ex(8, 20, 20);
  const undisturbed = circlePoints(() => {});
  expect(circlePoints(() => circlefill(bmp, 9, 9, 5, 1))).toEqual(undisturbed);
  expect(circlePoints(() => do_line(null, 0, 0, 600, 9, 0, () => {}))).toEqual(undisturbed);
});

test('a callback may throw to leave even the longest walk', () => {
  const undisturbed = circlePoints(() => {});
  const stopAtOnce = (_: null, x: number, y: number) => {
    throw new Error(`stopped at ${x},${y}`);
  };
  expect(() => do_line(null, -(2 ** 31), -1, 2 ** 31 - 1, 5, 0, stopAtOnce)).toThrow(
    'stopped at -2147483648,-1',
  );
  expect(circlePoints(() => {})).toEqual(undisturbed);
});
