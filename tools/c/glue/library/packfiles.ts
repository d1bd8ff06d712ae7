// Packfiles: lines read into C's buffers, and handles freed.

import * as core from '../../../../runtime/files/index.ts';
import { MemoryOutput } from '../../../../runtime/files/streams.ts';
import { freePackfile, lzssState } from '../types/files.ts';
import type { Followed } from '../types/followed.ts';
import { ucwidth, usetc } from './characters.ts';

const CHUNK_HEADER_SIZE = 8;
const LINE_ENDS = [10, 13, core.EOF];

export function pack_fclose(f: core.PACKFILE | null): number {
  const result = core.pack_fclose(f);
  freePackfile(f);
  return result;
}

let lastChunk = { dataSize: 0, fileSize: 0 };

/** The sizes of the last chunk that was written, before and after it was packed. */
export const _packfile_datasize: Followed = { get: () => lastChunk.dataSize };
export const _packfile_filesize: Followed = { get: () => lastChunk.fileSize };

const writtenTo = (f?: core.PACKFILE): number => (f?.output instanceof MemoryOutput ? f.output.length : 0);

export function pack_fclose_chunk(f: core.PACKFILE): core.PACKFILE | null {
  const [dataSize, before] = [writtenTo(f), writtenTo(f?.parent)];
  const parent = core.pack_fclose_chunk(f);
  if (!parent) return null;
  if (parent.output) lastChunk = { dataSize, fileSize: writtenTo(parent) - before - CHUNK_HEADER_SIZE };
  freePackfile(f);
  return parent;
}

/** As in Allegro, a line that does not fit gives NULL, and the rest of it is read next. */
export function pack_fgets(buffer: number, size: number, f: core.PACKFILE): number {
  const end = buffer + size - ucwidth(0);
  let at = buffer;
  let byte = core.pack_getc(f);
  for (; !LINE_ENDS.includes(byte) && at + ucwidth(byte) <= end; byte = core.pack_getc(f))
    at += usetc(at, byte);
  if (end >= buffer) usetc(at, 0);
  if (byte === core.EOF) return at > buffer ? buffer : 0;
  core.pack_ungetc(byte, f);
  // The core knows how a line can end.
  return LINE_ENDS.includes(byte) && core.pack_fgets(f) !== null ? buffer : 0;
}

export function free_lzss_pack_data(state: core.LZSS_PACK_DATA): void {
  core.free_lzss_pack_data(state);
  lzssState.free(state);
}

export function free_lzss_unpack_data(state: core.LZSS_UNPACK_DATA): void {
  core.free_lzss_unpack_data(state);
  lzssState.free(state);
}
