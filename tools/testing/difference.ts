// Says how two pictures differ, in words and as a picture.

import type { Shot } from '../runner/protocol.ts';

const PALETTE_SIZE = 256;
const MAGENTA = 0xffff_00ff;

const pixelsOf = ({ rgba }: Shot): Uint32Array => new Uint32Array(new Uint8Array(rgba).buffer);

function hex(pixel: number): string {
  const channels = new Uint8Array(Uint32Array.of(pixel).buffer);
  return `#${channels.subarray(0, channels[3] === 255 ? 3 : 4).toHex()}`;
}

/**
 * Whether the same shapes are there in other colours. A PNG keeps no indexes, so this is the case when
 * each colour became exactly one colour, and no two became the same.
 */
function isRecolouring(expected: Uint32Array, actual: Uint32Array): boolean {
  const becomes = new Map<number, number>();
  const isConsistent = expected.every(
    (pixel, at) => becomes.getOrInsert(pixel, actual[at]) === actual[at] && becomes.size <= PALETTE_SIZE,
  );
  return isConsistent && new Set(becomes.values()).size === becomes.size;
}

export interface Difference {
  readonly summary: string;
  /** The expected picture faded to grey, with what differs in magenta. */
  readonly picture: Shot;
}

function fade(pixel: number): number {
  const grey = 160 + (((pixel & 255) + 2 * ((pixel >> 8) & 255) + ((pixel >> 16) & 255)) >> 4);
  return 0xff00_0000 + grey * 0x01_0101;
}

export function findDifference(expected: Shot, actual: Shot): Difference | undefined {
  const isSameSize = expected.w === actual.w && expected.h === actual.h;
  if (isSameSize && Buffer.compare(expected.rgba, actual.rgba) === 0) return undefined;

  const [before, after] = [pixelsOf(expected), pixelsOf(actual)];
  const [w, h] = [Math.max(expected.w, actual.w), Math.max(expected.h, actual.h)];
  const marked = new Uint32Array(w * h).fill(MAGENTA);
  const box = { left: w, top: h, right: 0, bottom: 0 };
  let first: string | undefined;
  let count = 0;
  for (let y = 0; y < Math.min(expected.h, actual.h); y++) {
    for (let x = 0; x < Math.min(expected.w, actual.w); x++) {
      const [was, is] = [before[y * expected.w + x], after[y * actual.w + x]];
      if (was === is) {
        marked[y * w + x] = fade(was);
        continue;
      }
      count++;
      first ??= `The first is at (${x}, ${y}): expected ${hex(was)}, got ${hex(is)}.`;
      Object.assign(box, {
        left: Math.min(box.left, x),
        top: Math.min(box.top, y),
        right: Math.max(box.right, x),
        bottom: y,
      });
    }
  }

  const lines = isSameSize
    ? [
        `${count} ${count === 1 ? 'pixel differs' : 'pixels differ'} of ${w * h}, within (${box.left}, ${box.top})-(${box.right}, ${box.bottom}).`,
        first,
        isRecolouring(before, after) &&
          'Only the palette changed: every shape is in its place, in other colours.',
      ]
    : [`The size differs: expected ${expected.w}x${expected.h}, got ${actual.w}x${actual.h}.`];
  return {
    summary: lines.filter(Boolean).join('\n'),
    picture: { w, h, rgba: new Uint8Array(marked.buffer) },
  };
}
