/** Gathers the bytes of a file. Its methods give the writer back, so that a header reads as one line. */
export class Writer {
  #buffer = new Uint8Array(64);
  length = 0;

  /** All that was written so far, as a view. */
  get bytes(): Uint8Array {
    return this.#buffer.subarray(0, this.length);
  }

  #makeRoom(count: number): void {
    if (this.length + count <= this.#buffer.length) return;
    const grown = new Uint8Array(Math.max(this.length + count, this.#buffer.length * 2));
    grown.set(this.bytes);
    this.#buffer = grown;
  }

  /** Adds `count` zeros, and gives a view of them to fill before anything else is written. */
  reserve(count: number): Uint8Array {
    this.#makeRoom(count);
    return this.#buffer.subarray(this.length, (this.length += count));
  }

  zeros(count: number): this {
    this.reserve(count);
    return this;
  }

  append(bytes: ArrayLike<number>): this {
    this.#makeRoom(bytes.length);
    this.#buffer.set(bytes, this.length);
    this.length += bytes.length;
    return this;
  }

  /** Adds text as UTF-8. */
  text(text: string): this {
    return this.append(new TextEncoder().encode(text));
  }

  u8(value: number): this {
    this.#makeRoom(1);
    this.#buffer[this.length++] = value;
    return this;
  }

  u16le(value: number): this {
    return this.u8(value).u8(value >> 8);
  }

  u16be(value: number): this {
    return this.u8(value >> 8).u8(value);
  }

  i32le(value: number): this {
    return this.u16le(value).u16le(value >> 16);
  }

  i32be(value: number): this {
    return this.u16be(value >> 16).u16be(value);
  }
}
