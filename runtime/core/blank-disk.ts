import { type Disk, DiskError } from './disk.ts';
import { FIXED_DATE } from './machine.ts';

function refuse(path: string): never {
  throw new DiskError('ENOENT', path);
}

/** A disk with nothing on it, to lie under a `LayeredDisk`. */
export const BLANK_DISK: Disk = {
  stat: (path) =>
    path === '/' ? { isFolder: true, isReadOnly: false, size: 0, time: FIXED_DATE } : undefined,
  list: () => [],
  read: refuse,
  write: refuse,
  remove: refuse,
  makeFolder: refuse,
};
