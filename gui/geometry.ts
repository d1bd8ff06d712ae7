/** A rectangle of pixels. A dialog object is one, and so is an open menu. */
export interface Area {
  x: number;
  y: number;
  w: number;
  h: number;
}

/** C's division of integers, which rounds toward zero. Dividing by zero gives zero. */
export function divide(a: number, b: number): number {
  return (a / b) | 0;
}

export function half(a: number): number {
  return divide(a, 2);
}

export function contains({ x, y, w, h }: Area, px: number, py: number): boolean {
  const across = px - (x | 0);
  const down = py - (y | 0);
  return across >= 0 && down >= 0 && across < (w | 0) && down < (h | 0);
}

/** An area with `margin` pixels taken off every side. */
export function inset({ x, y, w, h }: Area, margin: number): Area {
  return { x: x + margin, y: y + margin, w: w - 2 * margin, h: h - 2 * margin };
}
