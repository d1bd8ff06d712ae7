// The compression on its own, for a program that packs part of a file by itself.

import type { Flag } from '../core/types.ts';
import { packAll } from './pack.ts';
import { type PACKFILE, inputOf, outputOf } from './packfile.ts';
import { EOF } from './streams.ts';
import { bytesOf } from './transfer.ts';
import { Unpacker } from './unpack.ts';
import { Writer } from './writer.ts';

/** The state of a stream that `lzss_write` is packing. */
export interface LZSS_PACK_DATA {
  /** @internal */
  text?: Writer;
}

/** The state of a stream that `lzss_read` is unpacking. */
export interface LZSS_UNPACK_DATA {
  /** @internal */
  unpacker?: Unpacker;
}

/** Starts a stream for `lzss_write`. */
export function create_lzss_pack_data(): LZSS_PACK_DATA {
  return {};
}

/** Drops what `create_lzss_pack_data` made. */
export function free_lzss_pack_data(dat: LZSS_PACK_DATA): void {
  dat.text = undefined;
}

/** Adds `size` bytes to a stream, which is written to the file with its `last` part. Gives 0, or `EOF`. */
export function lzss_write(
  file: PACKFILE,
  dat: LZSS_PACK_DATA,
  size: number,
  buf: ArrayBufferView,
  last: Flag,
): number {
  const output = outputOf(file, 'lzss_write');
  const text = (dat.text ??= new Writer()).append(bytesOf(buf, size, 'lzss_write'));
  if (!last) return 0;
  dat.text = undefined;
  return output.writeAll(packAll(text.bytes)) ? 0 : EOF;
}

/** Starts a stream for `lzss_read`. */
export function create_lzss_unpack_data(): LZSS_UNPACK_DATA {
  return {};
}

/** Frees what `create_lzss_unpack_data` made. */
export function free_lzss_unpack_data(dat: LZSS_UNPACK_DATA): void {
  dat.unpacker?.free();
  dat.unpacker = undefined;
}

/** Unpacks up to `s` more bytes of a stream into a typed array, and gives how many there were. */
export function lzss_read(file: PACKFILE, dat: LZSS_UNPACK_DATA, s: number, buf: ArrayBufferView): number {
  const { reader } = inputOf(file, 'lzss_read');
  return (dat.unpacker ??= new Unpacker()).read(reader, bytesOf(buf, s, 'lzss_read'));
}
