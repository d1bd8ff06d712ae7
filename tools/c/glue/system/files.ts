// C's files, on the machine's disk. One is read whole when it is opened and written whole when it is
// closed, so a crash in mid-save leaves the old one.

import { Fd, wasi } from '@bjorn3/browser_wasi_shim';
import { DiskError, type FileInfo, type FolderEntry, MAX_FILE_SIZE } from '../../../../runtime/core/disk.ts';
import { EINVAL } from '../../../../runtime/core/errno.ts';
import { host } from '../../../../runtime/core/host.ts';
import { joinPath, resolvePath, resolveWritable } from '../../../../runtime/files/paths.ts';
import { setErrno, wasiNumber } from './errors.ts';

const ALL_RIGHTS = (1n << 30n) - 1n;

/** The files that have been written to since they were last saved. */
const unsaved = new Set<OpenFile>();

/** Runs some work on the disk, and gives 0 or WASI's number for why it was refused. */
export function attempt(work: () => unknown): number {
  try {
    work();
    return wasi.ERRNO_SUCCESS;
  } catch (error) {
    if (error instanceof DiskError) return wasiNumber(error.code);
    throw error;
  }
}

/** Saves the open files, or only those at `path`. */
export function saveOpenFiles(path?: string): void {
  for (const file of unsaved) if ((path ?? file.path) === file.path) file.fd_sync();
}

function describe(path: string): FileInfo {
  saveOpenFiles(path);
  const info = host.disk.stat(path);
  if (!info) throw new DiskError('ENOENT', path);
  return info;
}

const fileType = ({ isFolder }: { isFolder: boolean }): number =>
  isFolder ? wasi.FILETYPE_DIRECTORY : wasi.FILETYPE_REGULAR_FILE;

function filestatOf(info: Omit<FileInfo, 'isReadOnly'>): wasi.Filestat {
  const filestat = new wasi.Filestat(1n, fileType(info), BigInt(info.size));
  filestat.atim = filestat.mtim = filestat.ctim = BigInt(Math.floor(info.time)) * 1_000_000_000n;
  return filestat;
}

function fdstatOf(isFolder: boolean, flags: number): { ret: number; fdstat: wasi.Fdstat } {
  const fdstat = new wasi.Fdstat(fileType({ isFolder }), flags);
  fdstat.fs_rights_base = fdstat.fs_rights_inherited = ALL_RIGHTS;
  return { ret: 0, fdstat };
}

class OpenFile extends Fd {
  readonly path: string;
  readonly #canWrite: boolean;
  #flags: number;
  /** Longer than the file, so that writing takes linear time. */
  #bytes: Uint8Array;
  #size: number;
  #position = 0;

  constructor(path: string, bytes: Uint8Array, canWrite: boolean, flags: number) {
    super();
    this.path = path;
    this.#bytes = canWrite ? new Uint8Array(bytes) : bytes;
    this.#size = bytes.length;
    this.#canWrite = canWrite;
    this.#flags = flags;
  }

  override fd_fdstat_get(): ReturnType<Fd['fd_fdstat_get']> {
    return fdstatOf(false, this.#flags);
  }

  override fd_fdstat_set_flags(flags: number): number {
    this.#flags = flags;
    return 0;
  }

  override fd_filestat_get(): ReturnType<Fd['fd_filestat_get']> {
    const time = host.disk.stat(this.path)?.time ?? 0;
    return { ret: 0, filestat: filestatOf({ isFolder: false, size: this.#size, time }) };
  }

  override fd_filestat_set_size(newSize: bigint): number {
    const size = Number(newSize);
    if (!this.#canWrite) return wasi.ERRNO_BADF;
    if (size > MAX_FILE_SIZE) return wasi.ERRNO_FBIG;
    if (size > this.#bytes.length) {
      const longer = new Uint8Array(Math.max(size, 2 * this.#bytes.length));
      longer.set(this.#bytes);
      this.#bytes = longer;
    }
    this.#bytes.fill(0, size, this.#size);
    this.#size = size;
    unsaved.add(this);
    return 0;
  }

  override fd_read(size: number): ReturnType<Fd['fd_read']> {
    const data = this.#bytes.subarray(this.#position, Math.min(this.#position + size, this.#size));
    this.#position += data.length;
    return { ret: 0, data };
  }

  override fd_write(data: Uint8Array): ReturnType<Fd['fd_write']> {
    if (this.#flags & wasi.FDFLAGS_APPEND) this.#position = this.#size;
    const ret = this.fd_filestat_set_size(BigInt(Math.max(this.#size, this.#position + data.length)));
    if (ret) return { ret, nwritten: 0 };
    this.#bytes.set(data, this.#position);
    this.#position += data.length;
    return { ret, nwritten: data.length };
  }

  override fd_seek(offset: bigint, whence: number): ReturnType<Fd['fd_seek']> {
    const position = [0, this.#position, this.#size][whence] + Number(offset);
    if (!(position >= 0)) {
      setErrno(EINVAL);
      return { ret: wasi.ERRNO_INVAL, offset: 0n };
    }
    this.#position = position;
    return this.fd_tell();
  }

  override fd_tell(): ReturnType<Fd['fd_tell']> {
    return { ret: 0, offset: BigInt(this.#position) };
  }

  override fd_sync(): number {
    if (!unsaved.delete(this)) return 0;
    return attempt(() => host.disk.write(this.path, this.#bytes.slice(0, this.#size)));
  }

  override fd_close(): number {
    return this.fd_sync();
  }
}

export class OpenFolder extends Fd {
  readonly #path: string;
  #entries: FolderEntry[] = [];

  constructor(path: string) {
    super();
    this.#path = path;
  }

  /** The disk's own path for one that starts here. */
  resolve(path: string): string {
    return resolvePath(/^[a-z]:/i.test(path) ? path : joinPath(this.#path, path));
  }

  override fd_prestat_get(): ReturnType<Fd['fd_prestat_get']> {
    return { ret: 0, prestat: wasi.Prestat.dir(this.#path) };
  }

  override fd_fdstat_get(): ReturnType<Fd['fd_fdstat_get']> {
    return fdstatOf(true, 0);
  }

  override fd_filestat_get(): ReturnType<Fd['fd_filestat_get']> {
    return this.path_filestat_get(0, '.');
  }

  override fd_readdir_single(cookie: bigint): ReturnType<Fd['fd_readdir_single']> {
    if (cookie === 0n) {
      const entries = host.disk.list(this.#path).toSorted((a, b) => (a.name < b.name ? -1 : 1));
      this.#entries = [...['.', '..'].map((name) => ({ name, isFolder: true })), ...entries];
    }
    const entry = this.#entries[Number(cookie)];
    return { ret: 0, dirent: entry ? new wasi.Dirent(cookie + 1n, 1n, entry.name, fileType(entry)) : null };
  }

  override path_filestat_get(_flags: number, path: string): ReturnType<Fd['path_filestat_get']> {
    let filestat: wasi.Filestat | null = null;
    const ret = attempt(() => (filestat = filestatOf(describe(this.resolve(path)))));
    return { ret, filestat };
  }

  override path_open(
    _lookup: number,
    path: string,
    how: number,
    rights: bigint,
    _inherited: bigint,
    flags: number,
  ): ReturnType<Fd['path_open']> {
    let opened: Fd | null = null;
    const canWrite = Boolean(rights & BigInt(wasi.RIGHTS_FD_WRITE));
    const ret = attempt(() => (opened = open(this.resolve(path), how, canWrite, flags)));
    return { ret, fd_obj: opened };
  }

  override path_create_directory(path: string): number {
    return attempt(() => host.disk.makeFolder(this.resolve(path)));
  }

  override path_unlink_file(path: string): number {
    return attempt(() => remove(this.resolve(path), false));
  }

  override path_remove_directory(path: string): number {
    return attempt(() => remove(this.resolve(path), true));
  }
}

function open(path: string, how: number, canWrite: boolean, flags: number): Fd {
  saveOpenFiles(path);
  const exists = host.disk.stat(path) !== undefined;
  if (exists && how & wasi.OFLAGS_EXCL) throw new DiskError('EEXIST', path);
  if (canWrite) resolveWritable(path);
  if (!exists && how & wasi.OFLAGS_CREAT) host.disk.write(path, new Uint8Array());
  if (describe(path).isFolder) return new OpenFolder(path);
  if (how & wasi.OFLAGS_DIRECTORY) throw new DiskError('ENOTDIR', path);
  const truncates = canWrite && how & wasi.OFLAGS_TRUNC;
  const file = new OpenFile(path, truncates ? new Uint8Array() : host.disk.read(path), canWrite, flags);
  if (truncates) unsaved.add(file);
  return file;
}

function remove(path: string, isFolder: boolean): void {
  if (describe(path).isFolder !== isFolder) throw new DiskError(isFolder ? 'ENOTDIR' : 'EISDIR', path);
  host.disk.remove(path);
}

/** Renames a file. The disk has no such step, so it is copied and then removed. */
export function renameFile(from: string, to: string): void {
  if (describe(from).isFolder) throw new DiskError('EISDIR', from);
  if (from === to) return;
  host.disk.write(resolveWritable(to), new Uint8Array(host.disk.read(from)));
  host.disk.remove(from);
}
