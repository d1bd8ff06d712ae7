import { BLANK_DISK } from '../../runtime/core/blank-disk.ts';
import { host } from '../../runtime/core/host.ts';
import { LayeredDisk, entriesFor } from '../../runtime/core/layered-disk.ts';
import type { Files } from './folders.ts';

/** An empty disk that keeps what is written to it in memory. */
export function memoryDisk(): LayeredDisk {
  return new LayeredDisk(BLANK_DISK, { clock: () => 0 });
}

/** Gives the machine a new disk, in memory, with these files and their folders on it. */
export function useDisk(files: Files = {}): LayeredDisk {
  const disk = memoryDisk();
  for (const [name, contents] of Object.entries(files)) {
    const bytes = typeof contents === 'string' ? new TextEncoder().encode(contents) : contents;
    for (const [path, entry] of entriesFor(`/${name}`, bytes, 0)) disk.entries.set(path, entry);
  }
  Object.assign(host, { disk });
  return disk;
}
