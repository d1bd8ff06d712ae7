// Opening and closing packfiles and their chunks.

import { allegro_errno } from '../core/errors.ts';
import { host } from '../core/host.ts';
import { onExit } from '../core/lifecycle.ts';
import type { Flag } from '../core/types.ts';
import { openContents, Chunk } from './container.ts';
import { attempt, demand } from './failure.ts';
import { F_NOPACK_MAGIC, F_PACK_MAGIC } from './ids.ts';
import { packAll } from './pack.ts';
import { PACKFILE, checkOpen, inputOf, outputOf, packfileOver } from './packfile.ts';
import { applyKey, magicMask, password } from './password.ts';
import { resolveTarget } from './save.ts';
import { CustomStream, MemoryOutput, type PACKFILE_VTABLE } from './streams.ts';
import { Writer } from './writer.ts';

/** A mode of `pack_fopen`: read the file as it is. */
export const F_READ = 'r';
/** A mode of `pack_fopen`: write the file as it is. */
export const F_WRITE = 'w';
/** A mode of `pack_fopen`: read what `F_WRITE_PACKED` or `F_WRITE_NOPACK` wrote. */
export const F_READ_PACKED = 'rp';
/** A mode of `pack_fopen`: compress what is written. */
export const F_WRITE_PACKED = 'wp';
/** A mode of `pack_fopen`: do not compress, but mark the file so that `F_READ_PACKED` opens it. */
export const F_WRITE_NOPACK = 'w!';

const unclosed = /* @__PURE__ */ new Set<PACKFILE>();

/** C flushes as it goes, so what a program never closes must still reach the disk. */
function saveUnclosed(): void {
  for (const f of unclosed) f.finish?.();
  // A program may go on writing after `allegro_exit`.
  onExit(saveUnclosed);
}

function encodeFile(bytes: Uint8Array, magic: number | undefined, key: Uint8Array | undefined): Uint8Array {
  if (!magic) return applyKey(bytes, key);
  const body = magic === F_PACK_MAGIC ? packAll(bytes) : bytes;
  const file = applyKey(new Writer().zeros(4).append(body).bytes, key);
  new DataView(file.buffer, file.byteOffset).setInt32(0, magic ^ magicMask(key));
  return file;
}

function openForWriting(path: string, magic: number | undefined): PACKFILE {
  const target = resolveTarget(path);
  const key = password;
  const output = new MemoryOutput();
  const f = new PACKFILE(path, undefined, output);
  const save = (): void => host.disk.write(target, encodeFile(output.bytes, magic, key));
  f.finish = () => (attempt('pack_fclose', path, save) === null ? allegro_errno.value : 0);
  unclosed.add(f);
  onExit(saveUnclosed);
  return f;
}

/**
 * Opens a file, or for reading a `file.dat#OBJECT`, in one of the `F_*` modes. Gives `null` on failure.
 * What is written replaces the old file all at once, when this one is closed.
 */
export function pack_fopen(filename: string, mode: string): PACKFILE | null {
  const isPacked = /p[^!]*$/i.test(mode);
  const magic = isPacked ? F_PACK_MAGIC : mode.includes('!') ? F_NOPACK_MAGIC : undefined;
  return attempt('pack_fopen', filename, () =>
    /w[^r]*$/i.test(mode)
      ? openForWriting(filename, magic)
      : packfileOver(filename, openContents(filename, isPacked).reader),
  );
}

/** Opens a file that the program's own functions read and write. Passwords and chunks do not apply to it. */
export function pack_fopen_vtable<Data>(vtable: PACKFILE_VTABLE<Data>, userdata: Data): PACKFILE {
  const stream = new CustomStream(vtable, userdata);
  const f = new PACKFILE('a custom packfile', stream, stream);
  f.finish = () => vtable.pf_fclose(userdata) | 0;
  return f;
}

/** The `userdata` of a file from `pack_fopen_vtable`. Any other file is its own. */
export function pack_get_userdata(f: PACKFILE): unknown {
  checkOpen(f, 'pack_get_userdata');
  return f.input instanceof CustomStream ? f.input.userdata : f;
}

function closeOne(f: PACKFILE, call: string): number {
  checkOpen(f, call);
  f.input = f.output = undefined;
  unclosed.delete(f);
  return f.finish?.() ?? 0;
}

/** Closes a file, or a chunk and all that it is inside. Gives 0, or an error number if it was not saved. */
export function pack_fclose(f: PACKFILE | null): number {
  let status = 0;
  for (let file = f ?? undefined; file; file = file.parent) status = closeOne(file, 'pack_fclose');
  return status;
}

function openChunkForWriting(parent: PACKFILE, isPacked: boolean): PACKFILE {
  const output = new MemoryOutput();
  const chunk = new PACKFILE(parent.name, undefined, output);
  chunk.finish = () => {
    const stored = isPacked ? packAll(output.bytes) : output.bytes;
    const target = outputOf(parent, 'pack_fclose_chunk');
    target.write(new Writer().i32be(stored.length).i32be(isPacked ? -output.length : output.length).bytes);
    target.write(stored);
    return 0;
  };
  return chunk;
}

/**
 * Opens a chunk: a part of the file that knows its own size, and is compressed if it was written with
 * `pack`. Use it instead of `f` until `pack_fclose_chunk`. Gives `null` on failure.
 */
export function pack_fopen_chunk(f: PACKFILE, pack: Flag): PACKFILE | null {
  checkOpen(f, 'pack_fopen_chunk');
  return attempt('pack_fopen_chunk', f.name, () => {
    demand(!(f.input instanceof CustomStream), 'it cannot have chunks');
    const chunk = f.output
      ? openChunkForWriting(f, Boolean(pack))
      : packfileOver(f.name, new Chunk(inputOf(f, 'pack_fopen_chunk').reader).open());
    chunk.parent = f;
    return chunk;
  });
}

/** Closes a chunk, however much of it was read, and gives back the file that it is in. */
export function pack_fclose_chunk(f: PACKFILE): PACKFILE | null {
  checkOpen(f, 'pack_fclose_chunk');
  return attempt('pack_fclose_chunk', f.name, () => {
    demand(f.parent, 'it is not a chunk');
    closeOne(f, 'pack_fclose_chunk');
    return f.parent;
  });
}
