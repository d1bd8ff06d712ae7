// Packs LZSS, in the format that unpack.ts describes. Equal matches are common, and which one Allegro
// picks depends on the shape of its search trees, so the same bytes need trees of the same shape:
// one for each first byte, with a node for each place in the ring (Haruhiko Okumura's method).

const RING_SIZE: usize = 4096;
const LONGEST: usize = 18;
const SHORTEST: usize = 3;

// A node. A link is the address of a word that points to a node, and 0 is no node.
const LESS = 0;
const GREATER = 4;
/** The link that points to this node, or 0 if it is in no tree. */
const OWNER = 8;
const TEXT = 12;
/** Bytes 1 to 8 and 9 to 16 of the text, as numbers that sort as the text does. */
const KEY = 16;
const SECOND_KEY = 24;
const NODE_SIZE: usize = 32;

const ROOTS: usize = RING_SIZE * NODE_SIZE;
const TREE_SIZE: usize = ROOTS + 256 * 4;

export function treeSize(): usize {
  return TREE_SIZE;
}

/** Points a link at a node, or at none. */
// @inline
function attach(link: usize, node: usize): void {
  store<usize>(link, node);
  if (node) store<usize>(node, link, OWNER);
}

/** Puts `node` where `old` was, over the same children. */
// @inline
function replace(old: usize, node: usize): void {
  attach(node + LESS, load<usize>(old, LESS));
  attach(node + GREATER, load<usize>(old, GREATER));
  attach(load<usize>(old, OWNER), node);
  store<usize>(old, 0, OWNER);
}

// @inline
function remove(node: usize): void {
  const owner = load<usize>(node, OWNER);
  if (!owner) return;
  const less = load<usize>(node, LESS);
  const greater = load<usize>(node, GREATER);
  if (!less || !greater) {
    attach(owner, less | greater);
    store<usize>(node, 0, OWNER);
    return;
  }
  let previous = less;
  while (load<usize>(previous, GREATER)) previous = load<usize>(previous, GREATER);
  attach(load<usize>(previous, OWNER), load<usize>(previous, LESS));
  replace(node, previous);
}

// @inline
function nodeAt(tree: usize, place: usize): usize {
  return tree + (place & (RING_SIZE - 1)) * NODE_SIZE;
}

// @inline
function sortKey(text: usize): u64 {
  const reversed = i8x16.swizzle(
    v128.load64_zero(text),
    i8x16(7, 6, 5, 4, 3, 2, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0),
  );
  return i64x2.extract_lane(reversed, 0);
}

/**
 * Adds the text at an address to its tree. With `wantsMatch` it gives the first of the longest matches
 * on the way down: its length above bit 32, and its address below.
 */
// @inline
function insert(tree: usize, text: usize, wantsMatch: bool): u64 {
  const node = nodeAt(tree, text);
  const key = sortKey(text + 1);
  const secondKey = sortKey(text + 9);
  store<u64>(node, 0, LESS);
  store<usize>(node, text, TEXT);
  store<u64>(node, key, KEY);
  store<u64>(node, secondKey, SECOND_KEY);
  let link = tree + ROOTS + <usize>load<u8>(text) * 4;
  let other = load<usize>(link);
  let longest: u64 = 0;
  let match: usize = 0;
  while (other) {
    const otherKey = load<u64>(other, KEY);
    let isGreater = key > otherKey;
    let length: u64 = 1 + (clz(key ^ otherKey) >> 3);
    if (key === otherKey) {
      const otherSecond = load<u64>(other, SECOND_KEY);
      isGreater = secondKey > otherSecond;
      length += clz(secondKey ^ otherSecond) >> 3;
      if (secondKey === otherSecond) {
        const otherText = load<usize>(other, TEXT);
        if (load<u8>(text, 17) === load<u8>(otherText, 17)) {
          replace(other, node);
          return ((<u64>LONGEST) << 32) | otherText;
        }
        isGreater = load<u8>(text, 17) > load<u8>(otherText, 17);
      }
    }
    if (wantsMatch) {
      match = select(load<usize>(other, TEXT), match, length > longest);
      longest = max(length, longest);
    }
    link = other + usize(isGreater) * GREATER;
    other = load<usize>(link);
  }
  attach(link, node);
  return (longest << 32) | match;
}

/** Packs the text up to `end`, which has a ring's worth of zeros before it, and gives the output's end. */
export function pack(tree: usize, start: usize, end: usize, to: usize): usize {
  memory.fill(tree, 0, TREE_SIZE);
  for (let back: usize = 1; back <= LONGEST; back++) insert(tree, start - back, false);
  let flags: usize = 0;
  for (let text = start, count = 0; text < end; count++) {
    if ((count & 7) === 0) store<u8>((flags = to++), 0);
    const found = insert(tree, text, true);
    let length = min(<usize>(found >> 32), end - text);
    if (length < SHORTEST) {
      length = 1;
      store<u8>(flags, <i32>load<u8>(flags) | (1 << (count & 7)));
      store<u8>(to++, load<u8>(text));
    } else {
      const place = (<usize>found - start - LONGEST) & (RING_SIZE - 1);
      store<u16>(to, (place & 0xff) | ((place & 0xf00) << 4) | ((length - SHORTEST) << 8));
      to += 2;
    }
    remove(nodeAt(tree, text + LONGEST));
    for (text++; --length; text++) {
      insert(tree, text, false);
      remove(nodeAt(tree, text + LONGEST));
    }
  }
  return to;
}
