// Reading from and writing to an open file.

import { allegro_errno } from '../core/errors.ts';
import { type Char, ord } from '../core/types.ts';
import { type PACKFILE, checkOpen, inputOf, outputOf } from './packfile.ts';
import { CustomStream, EOF, type Input, MemoryInput, type Output } from './streams.ts';

/** The first `count` bytes of a buffer that a program passed. */
export function bytesOf(buffer: ArrayBufferView, count: number, call: string): Uint8Array {
  if (!ArrayBuffer.isView(buffer)) throw new Error(`${call}: the buffer must be a typed array`);
  if (count > buffer.byteLength) {
    throw new Error(`${call}: ${count} bytes do not fit a buffer of ${buffer.byteLength}`);
  }
  return new Uint8Array(buffer.buffer, buffer.byteOffset, Math.max(0, count | 0));
}

/** Reads one byte, or gives `EOF`. */
export function pack_getc(f: PACKFILE): number {
  return inputOf(f, 'pack_getc').getByte();
}

/** Puts back a byte, so that it is read next. Gives it, or `EOF` if nothing was read yet. */
export function pack_ungetc(c: Char, f: PACKFILE): number {
  return inputOf(f, 'pack_ungetc').putBack(ord(c));
}

/** Writes one byte. Gives it, or `EOF` on failure. */
export function pack_putc(c: Char, f: PACKFILE): number {
  return outputOf(f, 'pack_putc').putByte(ord(c));
}

/** Reads up to `n` bytes into a typed array, and gives how many there were. */
export function pack_fread(p: ArrayBufferView, n: number, f: PACKFILE): number {
  return inputOf(f, 'pack_fread').read(bytesOf(p, n, 'pack_fread'));
}

/** Writes the first `n` bytes of a typed array, or of text as UTF-8, and gives how many were taken. */
export function pack_fwrite(p: ArrayBufferView | string, n: number, f: PACKFILE): number {
  const buffer = typeof p === 'string' ? new TextEncoder().encode(`${p}\0`) : p;
  return outputOf(f, 'pack_fwrite').write(bytesOf(buffer, n, 'pack_fwrite'));
}

/** Skips `offset` bytes forward in a file that is being read. Gives 0, or -1 on failure. */
export function pack_fseek(f: PACKFILE, offset: number): number {
  checkOpen(f, 'pack_fseek');
  if (!f.input) return -1;
  allegro_errno.value = 0;
  return f.input.skip(offset | 0);
}

/** Whether the last byte has been read. Unlike C's `feof`, it does not wait for a read to fail. */
export function pack_feof(f: PACKFILE): number {
  checkOpen(f, 'pack_feof');
  return f.input?.atEnd() ?? 0;
}

/** Whether a file with a vtable has failed. Any other can fail only as it is opened or closed. */
export function pack_ferror(f: PACKFILE): number {
  checkOpen(f, 'pack_ferror');
  const { input } = f;
  return input instanceof CustomStream ? Number(input.vtable.pf_ferror(input.userdata)) : 0;
}

type ByteOrder = 'low first' | 'high first';

function getWord(input: Input, order: ByteOrder): number {
  const first = input.getByte();
  const second = input.getByte();
  if ((first | second) < 0) return EOF;
  return order === 'low first' ? first | (second << 8) : (first << 8) | second;
}

function getLong(input: Input, order: ByteOrder): number {
  if (input instanceof MemoryInput && input.reader.left >= 4) {
    return order === 'low first' ? input.reader.i32le() : input.reader.i32be();
  }
  const first = getWord(input, order);
  const second = getWord(input, order);
  if ((first | second) < 0) return EOF;
  return order === 'low first' ? first | (second << 16) : (first << 16) | second;
}

function putInteger(value: number, output: Output, size: number, order: ByteOrder): number {
  for (let i = 0; i < size; i++) {
    const byte = (value >> (8 * (order === 'low first' ? i : size - 1 - i))) & 0xff;
    if (output.putByte(byte) !== byte) return EOF;
  }
  return value | 0;
}

/** Reads an unsigned 16-bit number, low byte first, or gives `EOF`. */
export function pack_igetw(f: PACKFILE): number {
  return getWord(inputOf(f, 'pack_igetw'), 'low first');
}

/** Reads a signed 32-bit number, low byte first, or gives `EOF`. */
export function pack_igetl(f: PACKFILE): number {
  return getLong(inputOf(f, 'pack_igetl'), 'low first');
}

/** Reads an unsigned 16-bit number, high byte first, or gives `EOF`. */
export function pack_mgetw(f: PACKFILE): number {
  return getWord(inputOf(f, 'pack_mgetw'), 'high first');
}

/** Reads a signed 32-bit number, high byte first, or gives `EOF`. */
export function pack_mgetl(f: PACKFILE): number {
  return getLong(inputOf(f, 'pack_mgetl'), 'high first');
}

/** Writes a 16-bit number, low byte first. Gives it, or `EOF` on failure. */
export function pack_iputw(w: number, f: PACKFILE): number {
  return putInteger(w, outputOf(f, 'pack_iputw'), 2, 'low first');
}

/** Writes a 32-bit number, low byte first. Gives it, or `EOF` on failure. */
export function pack_iputl(l: number, f: PACKFILE): number {
  return putInteger(l, outputOf(f, 'pack_iputl'), 4, 'low first');
}

/** Writes a 16-bit number, high byte first. Gives it, or `EOF` on failure. */
export function pack_mputw(w: number, f: PACKFILE): number {
  return putInteger(w, outputOf(f, 'pack_mputw'), 2, 'high first');
}

/** Writes a 32-bit number, high byte first. Gives it, or `EOF` on failure. */
export function pack_mputl(l: number, f: PACKFILE): number {
  return putInteger(l, outputOf(f, 'pack_mputl'), 4, 'high first');
}

const CR = 13;
const LF = 10;

/**
 * Reads a line, without its LF, CRLF or CR, or gives `null` at the end of the file.
 * As in Allegro, each byte is one character: UTF-8 is not decoded.
 */
export function pack_fgets(f: PACKFILE): string | null {
  const input = inputOf(f, 'pack_fgets');
  allegro_errno.value = 0;
  let byte = input.getByte();
  if (byte === EOF) return null;
  let line = '';
  for (; byte !== EOF && byte !== CR && byte !== LF; byte = input.getByte())
    line += String.fromCharCode(byte);
  const next = byte === CR ? input.getByte() : EOF;
  if (next !== EOF && next !== LF) input.putBack(next);
  return line;
}

/** Writes text as UTF-8, adding nothing. Gives 0, or -1 on failure. */
export function pack_fputs(text: string, f: PACKFILE): number {
  const output = outputOf(f, 'pack_fputs');
  allegro_errno.value = 0;
  return output.writeAll(new TextEncoder().encode(text)) ? 0 : -1;
}
