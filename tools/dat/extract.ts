import { mkdirSync } from 'node:fs';
import { FolderDisk } from '../../hosts/headless/folder-disk.ts';
import type { ConstPalette } from '../../runtime/color/rgb.ts';
import { default_palette } from '../../runtime/color/stock-palettes.ts';
import { DAT_PALETTE } from '../../runtime/files/ids.ts';
import { find_datafile_object } from '../../runtime/formats/datafile/load.ts';
import { type Entry, GRABBER_INFO, distinguisher } from './entries.ts';
import { kindOf } from './kinds.ts';

const MAX_NAME_LENGTH = 64;
const WINDOWS_DEVICES = /^(con|prn|aux|nul|com\d|lpt\d)$/i;

/** A name that is one plain file name everywhere: it has no dot, slash or colon. */
function safeStem({ name }: Entry, index: number): string {
  const stem = name
    .slice(0, MAX_NAME_LENGTH)
    .normalize()
    .replaceAll(/[^\p{L}\p{N}_-]|^-/gu, '_');
  return WINDOWS_DEVICES.test(stem) ? `${stem}_` : stem || `object_${index}`;
}

/**
 * Saves each object under `folder`, and gives the number of files. An 8-bit image gets the palette that
 * is named, or else the last before it in its list, the first after it, or that of the list around it.
 */
export function extract(entries: readonly Entry[], folder: string, paletteName: string | undefined): number {
  const named = paletteName === undefined ? undefined : find_datafile_object(entries, paletteName);
  if (named !== undefined && named?.type !== DAT_PALETTE)
    throw new Error(`it has no palette called ${paletteName}`);
  mkdirSync(folder, { recursive: true });
  // As a disk, the folder lets no symbolic link lead out of it.
  const disk = new FolderDisk(folder);
  let count = 0;

  function extractList(list: readonly Entry[], path: string, outerPalette: ConstPalette): void {
    const distinct = distinguisher((stem) => stem.toUpperCase().toLowerCase());
    let palette: ConstPalette = list.find(({ type }) => type === DAT_PALETTE)?.dat ?? outerPalette;
    for (const [index, entry] of list.entries()) {
      if (entry.type === GRABBER_INFO) continue;
      if (entry.type === DAT_PALETTE) palette = entry.dat;
      const stem = distinct(safeStem(entry, index));
      if (entry.children) {
        if (!disk.stat(path + stem)) disk.makeFolder(path + stem);
        extractList(entry.children, `${path}${stem}/`, palette);
        continue;
      }
      for (const [ending, bytes] of Object.entries(
        kindOf(entry.type).extract(entry.dat, named?.dat ?? palette, stem),
      )) {
        disk.write(path + stem + ending, bytes);
        count++;
      }
    }
  }

  extractList(entries, '/', default_palette);
  return count;
}
