// What can be behind a PACKFILE: a file read whole, a file being gathered, or a program's own functions.

import { type Pull, Reader } from './reader.ts';
import { Writer } from './writer.ts';

/** What the reading functions give at the end of a file, and the writing ones on failure. */
export const EOF = -1;

/** What `pack_feof` gives at the end of a file: Allegro's flag for it. */
const AT_END = 8;

export interface Input {
  getByte(): number;
  putBack(byte: number): number;
  read: Pull;
  skip(count: number): number;
  atEnd(): number;
  /** For a parser, which leaves the stream just after what it read. */
  readonly reader: Reader;
}

export interface Output {
  putByte(byte: number): number;
  write(bytes: Uint8Array): number;
  /** For an encoder. Says whether all of it was taken. */
  writeAll(bytes: Uint8Array): boolean;
}

/** A program's own kind of file. Each function gets the `userdata` of `pack_fopen_vtable`. */
export interface PACKFILE_VTABLE<Data = unknown> {
  pf_fclose(userdata: Data): number;
  pf_getc(userdata: Data): number;
  pf_ungetc(c: number, userdata: Data): number;
  pf_fread(p: Uint8Array, n: number, userdata: Data): number;
  pf_putc(c: number, userdata: Data): number;
  pf_fwrite(p: Uint8Array, n: number, userdata: Data): number;
  pf_fseek(userdata: Data, offset: number): number;
  pf_feof(userdata: Data): number | boolean;
  pf_ferror(userdata: Data): number | boolean;
}

export class MemoryInput implements Input {
  readonly reader: Reader;
  /** As in Allegro, an empty file is not at its end until a read has failed. */
  #hasOverrun = false;
  #ownsBytes = false;
  readonly #end: number = 0;

  constructor(reader: Reader) {
    this.reader = reader;
    this.#end = reader.bytes.length | 0;
  }

  getByte(): number {
    const { reader } = this;
    if (reader.at < this.#end) return reader.bytes[reader.at++];
    this.#hasOverrun = true;
    return EOF;
  }

  putBack(byte: number): number {
    const { reader } = this;
    if (reader.at === 0) return EOF;
    if (reader.bytes[--reader.at] !== byte) {
      if (!this.#ownsBytes) reader.bytes = new Uint8Array(reader.bytes);
      this.#ownsBytes = true;
      reader.bytes[reader.at] = byte;
    }
    return reader.bytes[reader.at];
  }

  read(into: Uint8Array): number {
    const count = this.#available(into.length);
    into.set(this.reader.take(count));
    return count;
  }

  skip(count: number): number {
    this.reader.skip(this.#available(Math.max(count, 0)));
    return 0;
  }

  atEnd(): number {
    return this.reader.at === this.#end && (this.reader.at > 0 || this.#hasOverrun) ? AT_END : 0;
  }

  #available(wanted: number): number {
    this.#hasOverrun ||= wanted > this.reader.left;
    return Math.min(wanted, this.reader.left);
  }
}

export class MemoryOutput extends Writer implements Output {
  putByte(byte: number): number {
    this.u8(byte);
    return byte & 0xff;
  }

  write(bytes: Uint8Array): number {
    this.append(bytes);
    return bytes.length;
  }

  writeAll(bytes: Uint8Array): boolean {
    this.append(bytes);
    return true;
  }
}

export class CustomStream implements Input, Output {
  readonly vtable: PACKFILE_VTABLE;
  readonly userdata: unknown;

  constructor(vtable: PACKFILE_VTABLE, userdata: unknown) {
    this.vtable = vtable;
    this.userdata = userdata;
  }

  get reader(): Reader {
    return new Reader(new Uint8Array(), undefined, (into) => {
      // Allegro's loaders read byte by byte, so a program's `pf_fread` may be a stub.
      let count = into.length > 1 ? Math.max(0, this.read(into)) : 0;
      for (let byte; count < into.length && (byte = this.getByte()) !== EOF;) into[count++] = byte;
      return count;
    });
  }

  getByte(): number {
    return this.vtable.pf_getc(this.userdata) | 0;
  }

  putBack(byte: number): number {
    return this.vtable.pf_ungetc(byte, this.userdata) | 0;
  }

  read(into: Uint8Array): number {
    return this.vtable.pf_fread(into, into.length, this.userdata) | 0;
  }

  skip(count: number): number {
    return this.vtable.pf_fseek(this.userdata, count) | 0;
  }

  atEnd(): number {
    return Number(this.vtable.pf_feof(this.userdata));
  }

  putByte(byte: number): number {
    return this.vtable.pf_putc(byte, this.userdata) | 0;
  }

  write(bytes: Uint8Array): number {
    return this.vtable.pf_fwrite(bytes, bytes.length, this.userdata) | 0;
  }

  /** Byte by byte, as Allegro's savers write. */
  writeAll(bytes: Uint8Array): boolean {
    return bytes.every((byte) => this.putByte(byte) !== EOF);
  }
}
