// Two colours in a chessboard, as the GUI's focus rings and scroll bars have.

/** Writes two colours by turns into `count` cells that are `step` bytes apart. */
// @inline
function alternate<Cell>(at: i32, step: i32, count: i32, first: i32, second: i32): void {
  for (; count > 1; count -= 2, at += 2 * step) {
    store<Cell>(at, first as Cell);
    store<Cell>(at + step, second as Cell);
  }
  if (count > 0) store<Cell>(at, first as Cell);
}

/** Goes along the longer side, in lines that are `across` bytes apart. */
function fillLines<Cell>(
  at: i32,
  across: i32,
  lines: i32,
  along: i32,
  count: i32,
  first: i32,
  second: i32,
): void {
  for (let line = 0; line < lines; line++, at += across) {
    alternate<Cell>(at, along, count, line & 1 ? second : first, line & 1 ? first : second);
  }
}

// @inline
function fillCells<Cell>(at: i32, pitch: i32, w: i32, h: i32, size: i32, first: i32, second: i32): void {
  if (w < h) fillLines<Cell>(at, size, w, pitch, h, first, second);
  else fillLines<Cell>(at, pitch, h, size, w, first, second);
}

/** Fills a rectangle of `size`-byte pixels, whose top left one gets `first`. */
export function fillChequered(at: i32, pitch: i32, w: i32, h: i32, size: i32, first: i32, second: i32): void {
  if (size === 1) fillCells<u8>(at, pitch, w, h, size, first, second);
  else if (size === 4) fillCells<u32>(at, pitch, w, h, size, first, second);
  else fillCells<u16>(at, pitch, w, h, size, first, second);
  if (size === 3) fillCells<u8>(at + 2, pitch, w, h, size, first >> 16, second >> 16);
}
