import { DiskError } from '../../runtime/core/disk.ts';
import { host } from '../../runtime/core/host.ts';
import { LayeredDisk } from '../../runtime/core/layered-disk.ts';
import type { Files } from './folders.ts';

function missing(path: string): never {
  throw new DiskError('ENOENT', path);
}

/** An empty disk that keeps what is written to it in memory. */
export function memoryDisk(): LayeredDisk {
  const root = { isFolder: true, isReadOnly: false, size: 0, time: 0 };
  const stat = (path: string) => (path === '/' ? root : undefined);
  const nothing = {
    stat,
    list: () => [],
    read: missing,
    write: missing,
    remove: missing,
    makeFolder: missing,
  };
  return new LayeredDisk(nothing, { clock: () => 0 });
}

/** Gives the machine a new disk, in memory, with these files and their folders on it. */
export function useDisk(files: Files = {}): LayeredDisk {
  const disk = memoryDisk();
  for (const [name, contents] of Object.entries(files)) {
    for (const { index } of name.matchAll(/\//g)) disk.entries.set(`/${name.slice(0, index)}`, { time: 0 });
    disk.write(`/${name}`, typeof contents === 'string' ? new TextEncoder().encode(contents) : contents);
  }
  Object.assign(host, { disk });
  return disk;
}
