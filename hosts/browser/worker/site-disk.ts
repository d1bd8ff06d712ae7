import { BLANK_DISK } from '../../../runtime/core/blank-disk.ts';
import { type Disk } from '../../../runtime/core/disk.ts';
import { type LayerEntry, LayeredDisk, entriesFor } from '../../../runtime/core/layered-disk.ts';
import { FIXED_DATE } from '../../../runtime/core/machine.ts';
import { time } from '../../../runtime/system/date.ts';
import type { SiteBoot } from '../protocol.ts';
import { report } from './report.ts';

/** Every asset has the same date, so that the same files make the same site. */
function* unpack({ files, pack }: SiteBoot): Generator<[string, LayerEntry]> {
  let offset = 0;
  for (const [path, size] of files) {
    yield* entriesFor(`/${path}`, new Uint8Array(pack, offset, size), FIXED_DATE);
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
