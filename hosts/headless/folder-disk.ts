import { Buffer } from 'node:buffer';
import * as fs from 'node:fs';
import { basename, dirname, join, sep } from 'node:path';
import {
  type Disk,
  DiskError,
  type FileInfo,
  type FolderEntry,
  MAX_FILE_SIZE,
  isDiskErrorCode,
} from '../../runtime/core/disk.ts';

const OWNER_MAY_WRITE = 0o200;
/** Two changes closer together than this may get the same time. */
const CLOCK_TICK_MS = 20;

/** Restates what Node threw without the real path, which a program must not see. */
function asDiskError(error: unknown, path: string): DiskError {
  if (error instanceof DiskError) return error;
  const { code } = error as NodeJS.ErrnoException;
  if (isDiskErrorCode(code)) return new DiskError(code, path);
  return code === 'EPERM' || code === 'EROFS'
    ? new DiskError('EACCES', path)
    : new DiskError('EIO', path, code);
}

/** A real folder as a program's disk. No path or symbolic link leads out of it. */
export class FolderDisk implements Disk {
  readonly #root: string;
  readonly #prefix: string;

  constructor(folder: string) {
    this.#root = fs.realpathSync.native(folder);
    this.#prefix = join(this.#root, sep);
  }

  stat(path: string): FileInfo | undefined {
    try {
      const real = this.#entry(path);
      let stats = fs.lstatSync(real, { throwIfNoEntry: false });
      if (stats?.isSymbolicLink()) stats = fs.statSync(this.#follow(real, path));
      // Reading a pipe or a device could block for ever, so those are not on the disk.
      if (!stats?.isFile() && !stats?.isDirectory()) return undefined;
      const isReadOnly = !(stats.mode & OWNER_MAY_WRITE);
      return {
        isFolder: stats.isDirectory(),
        isReadOnly,
        size: stats.size,
        time: Math.floor(stats.mtimeMs / 1000),
        version: Date.now() - stats.ctimeMs > CLOCK_TICK_MS ? stats.ctimeMs : undefined,
      };
    } catch {
      return undefined;
    }
  }

  list(path: string): FolderEntry[] {
    const entries = this.#attempt(path, () => fs.readdirSync(this.#target(path), { withFileTypes: true }));
    return entries.flatMap((entry) => {
      const { name } = entry;
      if (entry.isFile() || entry.isDirectory()) return { name, isFolder: entry.isDirectory() };
      const linked = this.stat(`${path}/${name}`);
      return linked ? { name, isFolder: linked.isFolder } : [];
    });
  }

  read(path: string): Uint8Array {
    return this.#attempt(path, () => {
      // Opening a pipe would otherwise wait for a writer.
      const file = fs.openSync(this.#target(path), fs.constants.O_RDONLY | fs.constants.O_NONBLOCK);
      try {
        const stats = fs.fstatSync(file);
        if (!stats.isFile()) throw new DiskError(stats.isDirectory() ? 'EISDIR' : 'ENOENT', path);
        if (stats.size > MAX_FILE_SIZE)
          throw new DiskError('EIO', path, `it is past the limit of ${MAX_FILE_SIZE} bytes`);
        const bytes = Buffer.allocUnsafe(stats.size);
        return new Uint8Array(bytes.buffer, bytes.byteOffset, fs.readSync(file, bytes, 0, bytes.length, 0));
      } finally {
        fs.closeSync(file);
      }
    });
  }

  write(path: string, bytes: Uint8Array): void {
    this.#attempt(path, () => {
      const entry = this.#entry(path);
      const real = fs.lstatSync(entry, { throwIfNoEntry: false }) ? this.#follow(entry, path) : entry;
      const old = fs.statSync(real, { throwIfNoEntry: false });
      if (old && !(old.isFile() && old.mode & OWNER_MAY_WRITE)) {
        throw new DiskError(old.isDirectory() ? 'EISDIR' : 'EACCES', path);
      }
      const draft = join(dirname(real), `.mode13h-${crypto.randomUUID()}.tmp`);
      try {
        fs.writeFileSync(draft, bytes, { flag: 'wx', mode: old?.mode });
        fs.renameSync(draft, real);
      } catch (error) {
        fs.rmSync(draft, { force: true });
        throw error;
      }
    });
  }

  remove(path: string): void {
    this.#attempt(path, () => {
      const real = this.#entry(path);
      if (real === this.#root) throw new DiskError('EACCES', path);
      if (fs.lstatSync(real).isDirectory()) fs.rmdirSync(real);
      else fs.unlinkSync(real);
    });
  }

  makeFolder(path: string): void {
    this.#attempt(path, () => fs.mkdirSync(this.#entry(path)));
  }

  #attempt<T>(path: string, action: () => T): T {
    try {
      return action();
    } catch (error) {
      throw asDiskError(error, path);
    }
  }

  #confine(real: string, path: string): string {
    if (real !== this.#root && !real.startsWith(this.#prefix)) {
      throw new DiskError('EACCES', path, "it leads outside the program's disk");
    }
    return real;
  }

  #follow(real: string, path: string): string {
    return this.#confine(fs.realpathSync.native(real), path);
  }

  /** The real path of what `path` leads to, through any links. */
  #target(path: string): string {
    return this.#follow(this.#confine(join(this.#root, path), path), path);
  }

  /** The real path of the folder entry itself, which may be a link or not exist yet. */
  #entry(path: string): string {
    const joined = this.#confine(join(this.#root, path, '.'), path);
    const folder = dirname(joined);
    return joined === this.#root || folder === this.#root
      ? joined
      : join(this.#follow(folder, path), basename(joined));
  }
}
