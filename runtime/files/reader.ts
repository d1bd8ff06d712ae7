import { MAX_FILE_SIZE } from '../core/disk.ts';
import { FormatError } from './failure.ts';

export const CUT_SHORT = 'the file is cut short';

/** Fills as much of an array as the source still can, and says how much that was. */
export type Pull = (into: Uint8Array) => number;

/**
 * What every parser reads from. Reading past the end throws a `FormatError`, so no parser checks.
 * The bytes are all there from the start, or are pulled from a stream, never more than were asked for.
 */
export class Reader {
  bytes: Uint8Array;
  /** Where the next byte is in `bytes`. */
  at = 0;
  /** The password, if this is from a file with Allegro 3's encryption, which its chunks inherit. */
  oldKey: Uint8Array | undefined;
  readonly #pull: Pull | undefined;

  constructor(bytes: Uint8Array, oldKey?: Uint8Array, pull?: Pull) {
    this.bytes = bytes;
    this.oldKey = oldKey;
    this.#pull = pull;
  }

  /** How many bytes are at hand, without pulling any. */
  get left(): number {
    return this.bytes.length - this.at;
  }

  /** Whether `count` more bytes can be read. */
  has(count: number): boolean {
    const { left } = this;
    if (count <= left) return true;
    if (!this.#pull || count > MAX_FILE_SIZE) return false;
    const grown = new Uint8Array(count);
    grown.set(this.bytes.subarray(this.at));
    this.bytes = grown.subarray(0, left + this.#pull(grown.subarray(left)));
    this.at = 0;
    return this.bytes.length === count;
  }

  /** Throws unless `count` more bytes can be read. */
  need(count: number): void {
    if (count < 0 || !this.has(count)) throw new FormatError(CUT_SHORT);
  }

  /** Steps over `count` bytes, and gives where they start in `bytes`. */
  skip(count: number): number {
    if (count < 0 || count > this.left) this.need(count);
    return (this.at += count) - count;
  }

  /** The next `count` bytes, as a view that the caller must not change. */
  take(count: number): Uint8Array {
    const start = this.skip(count);
    return this.bytes.subarray(start, this.at);
  }

  /** The next `count` bytes, as an array that the caller owns. */
  copy(count: number): Uint8Array<ArrayBuffer> {
    return new Uint8Array(this.take(count));
  }

  /** The next `count` bytes as Latin-1, for a signature or a tag. */
  tag(count: number): string {
    return String.fromCharCode(...this.take(count));
  }

  u8(): number {
    const at = this.skip(1);
    return this.bytes[at];
  }

  u16le(): number {
    return this.u8() | (this.u8() << 8);
  }

  u16be(): number {
    return (this.u8() << 8) | this.u8();
  }

  i16le(): number {
    return (this.u16le() << 16) >> 16;
  }

  i16be(): number {
    return (this.u16be() << 16) >> 16;
  }

  i32le(): number {
    const at = this.skip(4);
    const { bytes } = this;
    return bytes[at] | (bytes[at + 1] << 8) | (bytes[at + 2] << 16) | (bytes[at + 3] << 24);
  }

  i32be(): number {
    const at = this.skip(4);
    const { bytes } = this;
    return (bytes[at] << 24) | (bytes[at + 1] << 16) | (bytes[at + 2] << 8) | bytes[at + 3];
  }
}
