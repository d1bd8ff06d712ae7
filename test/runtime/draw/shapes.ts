import * as allegro from 'mode13h';
import type { BITMAP } from 'mode13h';

/** Each function that draws on a bitmap, as a function of eight coordinates or sizes and a colour. */
export const SHAPES: Record<string, (bmp: BITMAP, n: number[], color: number) => unknown> = {
  putpixel: (bmp, n, color) => allegro.putpixel(bmp, n[0], n[1], color),
  hline: (bmp, n, color) => allegro.hline(bmp, n[0], n[1], n[2], color),
  vline: (bmp, n, color) => allegro.vline(bmp, n[0], n[1], n[2], color),
  rect: (bmp, n, color) => allegro.rect(bmp, n[0], n[1], n[2], n[3], color),
  rectfill: (bmp, n, color) => allegro.rectfill(bmp, n[0], n[1], n[2], n[3], color),
  line: (bmp, n, color) => allegro.line(bmp, n[0], n[1], n[2], n[3], color),
  fastline: (bmp, n, color) => allegro.fastline(bmp, n[0], n[1], n[2], n[3], color),
  circle: (bmp, n, color) => allegro.circle(bmp, n[0], n[1], n[2], color),
  circlefill: (bmp, n, color) => allegro.circlefill(bmp, n[0], n[1], n[2], color),
  ellipse: (bmp, n, color) => allegro.ellipse(bmp, n[0], n[1], n[2], n[3], color),
  ellipsefill: (bmp, n, color) => allegro.ellipsefill(bmp, n[0], n[1], n[2], n[3], color),
  arc: (bmp, n, color) => allegro.arc(bmp, n[0], n[1], n[2], n[3], n[4], color),
  spline: (bmp, n, color) => allegro.spline(bmp, n, color),
  triangle: (bmp, n, color) => allegro.triangle(bmp, n[0], n[1], n[2], n[3], n[4], n[5], color),
  polygon: (bmp, n, color) => allegro.polygon(bmp, 4, n, color),
  floodfill: (bmp, n, color) => allegro.floodfill(bmp, n[0], n[1], color),
  clear_to_color: (bmp, _, color) => allegro.clear_to_color(bmp, color),
  textout_right_ex: (bmp, n, color) =>
    allegro.textout_right_ex(bmp, allegro.font, 'Some text', n[0], n[1], color, n[2]),
  textout_justify_ex: (bmp, n, color) =>
    allegro.textout_justify_ex(bmp, allegro.font, 'a b c', n[0], n[1], n[2], n[3], color, n[4]),
};

/** The pixels that are not 0, as "x,y". */
export function litPixels(bmp: BITMAP): string[] {
  const columns = Array.from({ length: bmp.w }, (_, x) => x);
  return bmp.line.flatMap((_, y) =>
    columns.filter((x) => allegro.getpixel(bmp, x, y)).map((x) => `${x},${y}`),
  );
}
