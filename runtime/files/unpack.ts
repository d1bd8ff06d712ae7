// Unpacking LZSS.

import { unpackKernel } from '../compiled/unpack.ts';
import { MAX_FILE_SIZE } from '../core/disk.ts';
import { allocate, release } from '../core/heap.ts';
import { i32, u8 } from '../core/memory.ts';
import { SLACK, decodeUntil } from './decode.ts';
import { demand, withinLimit } from './failure.ts';
import { LONGEST_MATCH, RING_SIZE } from './lzss-format.ts';
import { Reader } from './reader.ts';

/** The kernel's state, before the text: its cursor, its flags, and where the ring's first byte is. */
const STATE_SIZE = 16;
const WINDOW_SIZE = 0x1_0000;
/** Seventeen bytes give at most eight matches. */
const BEST_RATIO = 8.5;

/** An LZSS stream that is being read. It unpacks into a window that slides along the text. */
export class Unpacker {
  readonly #state = allocate(STATE_SIZE + RING_SIZE + WINDOW_SIZE + SLACK, 'unpacking');
  readonly #window = this.#state + STATE_SIZE + RING_SIZE;
  /** The first unpacked byte that has not been handed over. */
  #next = this.#window;

  constructor() {
    u8.fill(0, this.#state, this.#window);
    i32[this.#state >> 2] = this.#window;
    i32[(this.#state >> 2) + 2] = this.#window + LONGEST_MATCH;
  }

  /** Fills as much of `into` as the stream still can, and says how much that was. */
  read(reader: Reader, into: Uint8Array): number {
    const cursor = this.#state >> 2;
    let done = 0;
    for (let hasMore = true; hasMore && done < into.length;) {
      if (this.#next === this.#window + WINDOW_SIZE) {
        // The window is a whole number of rings, so sliding it keeps every byte's place in the ring.
        u8.copyWithin(this.#window - RING_SIZE, this.#next - RING_SIZE, i32[cursor]);
        i32[cursor] -= WINDOW_SIZE;
        this.#next = this.#window;
      }
      const limit = Math.min(this.#next + into.length - done, this.#window + WINDOW_SIZE);
      hasMore = decodeUntil(reader, (...at) => unpackKernel().unpack(...at), this.#state, limit);
      const end = Math.min(limit, i32[cursor]);
      into.set(u8.subarray(this.#next, end), done);
      done += end - this.#next;
      this.#next = end;
    }
    return done;
  }

  free(): void {
    release(this.#state);
  }
}

/** Allegro 3 encrypted only the flag byte of each group of eight tokens. */
function decryptFlags(packed: Uint8Array, key: Uint8Array): Uint8Array {
  const plain = new Uint8Array(packed);
  for (let at = 0, group = 0; at < plain.length; group++) {
    const flags = (plain[at++] ^= key[group % key.length]);
    for (let bit = 0; bit < 8; bit++) at += 2 - ((flags >> bit) & 1);
  }
  return plain;
}

/** Unpacks a whole stream, which must hold `size` bytes if that is given. */
export function unpackAll(packed: Uint8Array, oldKey?: Uint8Array, size?: number): Uint8Array {
  const most = Math.min(Math.ceil(packed.length * BEST_RATIO), MAX_FILE_SIZE + 1);
  // Pages that are never written cost nothing, so room for the most that it could hold is free.
  const text = new Uint8Array(Math.min(size ?? most, most));
  const unpacker = new Unpacker();
  try {
    const length = unpacker.read(new Reader(oldKey ? decryptFlags(packed, oldKey) : packed), text);
    demand(length === (size ?? length), 'a compressed chunk is cut short');
    return text.subarray(0, withinLimit(length, MAX_FILE_SIZE, 'bytes or more'));
  } finally {
    unpacker.free();
  }
}
