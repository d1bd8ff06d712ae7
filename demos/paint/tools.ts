// What the paint program can draw with.

import { type BITMAP, circlefill, do_line, ellipsefill, floodfill, putpixel, rand, rectfill } from 'mode13h';

export const [BRUSH, SPRAY, LINE, BOX, OVAL, FILL] = [0, 1, 2, 3, 4, 5];

/** Uses a tool from one point to another. */
export function applyTool(
  bmp: BITMAP,
  tool: number,
  x1: number,
  y1: number,
  x2: number,
  y2: number,
  size: number,
  color: number,
): void {
  if (tool === BOX) rectfill(bmp, x1, y1, x2, y2, color);
  else if (tool === OVAL)
    ellipsefill(bmp, (x1 + x2) >> 1, (y1 + y2) >> 1, Math.abs(x2 - x1) >> 1, Math.abs(y2 - y1) >> 1, color);
  else if (tool === FILL) floodfill(bmp, x2, y2, color);
  else if (tool !== SPRAY)
    do_line(bmp, x1, y1, x2, y2, color, (_, x, y) => circlefill(bmp, x, y, size, color));
  else {
    const reach = size + 4;
    for (let i = 0; i < 6 * reach; i++) {
      const dx = (rand() % (2 * reach + 1)) - reach;
      const dy = (rand() % (2 * reach + 1)) - reach;
      if (dx * dx + dy * dy <= reach * reach) putpixel(bmp, x2 + dx, y2 + dy, color);
    }
  }
}

/** Each tool's icon: ten rows of ten bits. */
const ICONS = [
  [0x003, 0x007, 0x00e, 0x01c, 0x018, 0x060, 0x0f0, 0x1f0, 0x1e0, 0x380],
  [0x005, 0x0d0, 0x0c5, 0x000, 0x1e1, 0x3f0, 0x330, 0x330, 0x3f0, 0x3f0],
  [0x003, 0x007, 0x00e, 0x01c, 0x038, 0x070, 0x0e0, 0x1c0, 0x380, 0x300],
  [0x000, 0x3ff, 0x3ff, 0x3ff, 0x3ff, 0x3ff, 0x3ff, 0x3ff, 0x3ff, 0x000],
  [0x078, 0x1fe, 0x1fe, 0x3ff, 0x3ff, 0x3ff, 0x3ff, 0x1fe, 0x1fe, 0x078],
  [0x040, 0x060, 0x090, 0x108, 0x3fc, 0x3f8, 0x1f2, 0x0e2, 0x047, 0x007],
];

export function drawIcon(bmp: BITMAP, tool: number, x: number, y: number, color: number): void {
  for (let i = 0; i < 100; i++)
    if (ICONS[tool][(i / 10) | 0] & (0x200 >> (i % 10)))
      putpixel(bmp, x + (i % 10), y + ((i / 10) | 0), color);
}
