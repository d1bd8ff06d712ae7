// Unpacks LZSS. A flag byte describes the next eight tokens, lowest bit first: 1 is a byte as it is,
// and 0 is two bytes that name a match of 3 to 18 bytes by its place in a ring of the last 4096.

const RING_MASK: usize = 4095;
/** Set above a flag byte, so that the flags are used up when only it is left. */
const SENTINEL: u32 = 0x100;

/** Repeats earlier text. It may write up to 32 bytes. */
// @inline
function repeat(to: usize, distance: usize, length: usize): void {
  const from = to - distance;
  if (distance >= length) {
    const rest = load<u16>(from, 16);
    v128.store(to, v128.load(from));
    store<u16>(to, rest, 16);
  } else if (distance === 1) {
    const run = v128.load8_splat(from);
    v128.store(to, run);
    v128.store(to, run, 16);
  } else {
    for (let i: usize = 0; i < length; i++) store<u8>(to + i, load<u8>(from + i));
  }
}

/** A `Decoder`. After the cursor, `state` has the unused flags and an address at the ring's start. */
export function unpack(from: usize, end: usize, state: usize, limit: usize): usize {
  let to = load<usize>(state);
  let flags = load<u32>(state, 4);
  const ring = load<usize>(state, 8);
  while (to < limit && from < end) {
    if (flags <= 1) {
      flags = <u32>load<u8>(from++) | SENTINEL;
    } else if (flags & 1) {
      // All the plain bytes in a row move at once.
      const count = min(<usize>ctz(~flags | (1 << (31 - clz(flags)))), min(end - from, limit - to));
      store<u64>(to, load<u64>(from));
      from += count;
      to += count;
      flags >>= <u32>count;
    } else {
      if (from + 2 > end) break;
      const token = <usize>load<u16>(from);
      const place = (token & 0xff) | ((token >> 4) & 0xf00);
      const length = ((token >> 8) & 15) + 3;
      repeat(to, ((to - ring - place - 1) & RING_MASK) + 1, length);
      from += 2;
      to += length;
      flags >>= 1;
    }
  }
  store<usize>(state, to);
  store<u32>(state, flags, 4);
  return from;
}
