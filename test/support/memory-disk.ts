import { DiskError } from '../../runtime/core/disk.ts';
import { LayeredDisk } from '../../runtime/core/layered-disk.ts';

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
