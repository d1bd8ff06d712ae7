import { host } from '../../runtime/core/host.ts';
import type { LayeredDisk } from '../../runtime/core/layered-disk.ts';
import { memoryDisk } from '../support/memory-disk.ts';

/** Gives the machine a new disk, in memory, with these files and their folders on it. */
export function useDisk(files: Record<string, string | Uint8Array> = {}): LayeredDisk {
  const disk = memoryDisk();
  for (const [name, contents] of Object.entries(files)) {
    for (const { index } of name.matchAll(/\//g)) disk.entries.set(`/${name.slice(0, index)}`, { time: 0 });
    disk.write(`/${name}`, typeof contents === 'string' ? new TextEncoder().encode(contents) : contents);
  }
  Object.assign(host, { disk });
  return disk;
}
