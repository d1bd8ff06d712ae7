// Packs a row for a PCX file.

const LONGEST_RUN: usize = 63;
const RUN_MARK: usize = 0xc0;

/** From pixels of three or four bytes, blue lowest, to a red, a green and a blue plane. */
export function splitColorPlanes(from: usize, to: usize, w: usize, pixelSize: usize): void {
  for (const end = to + w; to < end; from += pixelSize, to++) {
    store<u8>(to, load<u8>(from, 2));
    store<u8>(to + w, load<u8>(from, 1));
    store<u8>(to + 2 * w, load<u8>(from));
  }
}

/** Gives the end of the output, which is at most twice as long as the row. */
export function packRow(from: usize, end: usize, to: usize): usize {
  while (from < end) {
    const value = <usize>load<u8>(from);
    const most = min(end - from, LONGEST_RUN);
    let count: usize = 1;
    while (count < most && load<u8>(from + count) === value) count++;
    store<u8>(to, RUN_MARK | count);
    to += usize(count > 1) | usize(value >= RUN_MARK);
    store<u8>(to++, value);
    from += count;
  }
  return to;
}
