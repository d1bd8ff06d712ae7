import { type Disk, DiskError } from '../../../runtime/core/disk.ts';
import { type LayerEntry, LayeredDisk } from '../../../runtime/core/layered-disk.ts';
import { time } from '../../../runtime/system/date.ts';
import type { SiteBoot } from '../protocol.ts';
import { report } from './report.ts';

/** The date of every asset, 2000-01-01, so that the same files make the same site. */
const ASSET_TIME = 946_684_800;

function refuse(path: string): never {
  throw new DiskError('ENOENT', path);
}

const BLANK_DISK: Disk = {
  stat: (path) =>
    path === '/' ? { isFolder: true, isReadOnly: false, size: 0, time: ASSET_TIME } : undefined,
  list: () => [],
  read: refuse,
  write: refuse,
  remove: refuse,
  makeFolder: refuse,
};

function* unpack({ files, pack }: SiteBoot): Generator<[string, LayerEntry]> {
  let offset = 0;
  for (const [path, size] of files) {
    for (const { index } of path.matchAll(/\//g)) yield [`/${path.slice(0, index)}`, { time: ASSET_TIME }];
    yield [`/${path}`, { bytes: new Uint8Array(pack, offset, size), time: ASSET_TIME }];
    offset += size;
  }
}

/** A site's assets, under its saves. The page is told of every change, to keep it. */
export function siteDisk(boot: SiteBoot): Disk {
  return new LayeredDisk(BLANK_DISK, {
    clock: time,
    entries: [...unpack(boot), ...boot.saves],
    // Posting a view would copy the whole of its buffer.
    onChange: (path, entry) =>
      report({ kind: 'save', path, entry: entry && { ...entry, bytes: entry.bytes?.slice() } }),
  });
}
