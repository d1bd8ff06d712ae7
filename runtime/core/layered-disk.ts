import { type Disk, DiskError, type FileInfo, type FolderEntry } from './disk.ts';

/** What a layer holds for a path: a file, a folder (no `bytes`), or `null` for something deleted. */
export type LayerEntry = { readonly bytes?: Uint8Array; readonly time: number } | null;

export interface LayerOptions {
  /** The date, in seconds since 1970, to stamp on what is written. */
  readonly clock: () => number;
  /** What the layer starts with. */
  readonly entries?: Iterable<readonly [string, LayerEntry]>;
  readonly onChange?: (path: string, entry: LayerEntry) => void;
}

function parentOf(path: string): string {
  return path.slice(0, path.lastIndexOf('/')) || '/';
}

/** The entries of a file and of the folders that it is in. */
export function* entriesFor(path: string, bytes: Uint8Array, time: number): Generator<[string, LayerEntry]> {
  for (const { index } of path.matchAll(/(?!^)\//g)) yield [path.slice(0, index), { time }];
  yield [path, { bytes, time }];
}

/** A disk that reads through to another and keeps every change to itself. */
export class LayeredDisk implements Disk {
  readonly entries: Map<string, LayerEntry>;
  readonly #base: Disk;
  readonly #options: LayerOptions;

  constructor(base: Disk, options: LayerOptions) {
    this.#base = base;
    this.#options = options;
    this.entries = new Map(options.entries);
  }

  stat(path: string): FileInfo | undefined {
    const entry = this.entries.get(path);
    if (entry === undefined) return this.#base.stat(path);
    if (entry === null) return undefined;
    return { isFolder: !entry.bytes, isReadOnly: false, size: entry.bytes?.length ?? 0, time: entry.time };
  }

  list(path: string): FolderEntry[] {
    this.#requireFolder(path);
    const prefix = path === '/' ? path : `${path}/`;
    const below = this.#base.stat(path)?.isFolder ? this.#base.list(path) : [];
    const found = below.filter(({ name }) => !this.entries.has(prefix + name));
    for (const [child, entry] of this.entries) {
      if (entry && parentOf(child) === path)
        found.push({ name: child.slice(prefix.length), isFolder: !entry.bytes });
    }
    return found;
  }

  read(path: string): Uint8Array {
    const entry = this.entries.get(path);
    if (entry === undefined) return this.#base.read(path);
    if (!entry?.bytes) throw new DiskError(entry ? 'EISDIR' : 'ENOENT', path);
    return entry.bytes;
  }

  write(path: string, bytes: Uint8Array): void {
    this.#requireFolder(parentOf(path));
    const old = this.stat(path);
    if (old?.isFolder || old?.isReadOnly) throw new DiskError(old.isFolder ? 'EISDIR' : 'EACCES', path);
    this.#set(path, { bytes, time: this.#options.clock() });
  }

  remove(path: string): void {
    const old = this.stat(path);
    if (!old || path === '/') throw new DiskError(old ? 'EACCES' : 'ENOENT', path);
    if (old.isFolder && this.list(path).length > 0) throw new DiskError('ENOTEMPTY', path);
    this.#set(path, null);
  }

  makeFolder(path: string): void {
    if (this.stat(path)) throw new DiskError('EEXIST', path);
    this.#requireFolder(parentOf(path));
    this.#set(path, { time: this.#options.clock() });
  }

  #requireFolder(path: string): void {
    const info = this.stat(path);
    if (!info?.isFolder) throw new DiskError(info ? 'ENOTDIR' : 'ENOENT', path);
  }

  #set(path: string, entry: LayerEntry): void {
    this.entries.set(path, entry);
    this.#options.onChange?.(path, entry);
  }
}
