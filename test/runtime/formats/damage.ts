// Damages our own fixtures, and checks that each loader either loads the result or refuses it cleanly.

import assert from 'node:assert/strict';
import { crc32 } from 'node:zlib';
import {
  COLORCONV_NONE,
  COLORCONV_REDUCE_TO_256,
  COLORCONV_TOTAL,
  FLI_EOF,
  FLI_OK,
  PALETTE,
  allegro_error,
  allegro_init,
  close_fli,
  create_datafile_index,
  default_palette,
  destroy_bitmap,
  destroy_font,
  globals,
  install_timer,
  load_bitmap,
  load_datafile,
  load_datafile_object,
  load_datafile_object_indexed,
  load_font,
  next_fli_frame,
  open_fli,
  packfile_password,
  save_bitmap,
  set_color_conversion,
  set_color_depth,
  unload_datafile,
  unload_datafile_object,
} from '../../../hosts/headless/index.ts';
import { COLOR_DEPTHS } from '../../../runtime/bitmap/depth.ts';
import { heapTop } from '../../../runtime/core/heap.ts';
import { host } from '../../../runtime/core/host.ts';
import { useDisk } from '../../support/memory-disk.ts';
import { readFixtures } from './fixtures.ts';

/** Puts the fixtures, and PNG copies of some, on a new disk. */
export function setUpFixtures(): Record<string, Uint8Array> {
  const files: Record<string, Uint8Array> = readFixtures();
  const disk = useDisk(files);
  allegro_init();
  install_timer();
  set_color_conversion(COLORCONV_NONE);
  for (const depth of [8, 32]) {
    const bmp = load_bitmap(`${depth}.tga`, null)!;
    save_bitmap(`${depth}.png`, bmp, default_palette);
    destroy_bitmap(bmp);
    files[`${depth}.png`] = disk.read(`/${depth}.png`);
  }
  return files;
}

function playToEnd(name: string): boolean {
  let status = open_fli(name);
  while (status === FLI_OK) status = next_fli_frame(false);
  close_fli();
  return status === FLI_EOF;
}

function loadDatafile(name: string): boolean {
  unload_datafile_object(load_datafile_object(name, 'NESTED/DEEPER/TEXT'));
  const index = create_datafile_index(name);
  if (index) unload_datafile_object(load_datafile_object_indexed(index, 1));
  const dat = load_datafile(name);
  unload_datafile(dat);
  return dat !== null;
}

/** Loads a file as its name suggests, frees it, and says whether it loaded. */
export function loads(name: string): boolean {
  packfile_password(name.includes('secret') ? 'secret' : null);
  if (name.endsWith('.dat')) return loadDatafile(name);
  if (/\.fl[ic]$/.test(name)) return playToEnd(name);
  if (name.includes('font')) {
    const font = load_font(name, PALETTE());
    destroy_font(font);
    return font !== null;
  }
  const bmp = load_bitmap(name, PALETTE());
  destroy_bitmap(bmp);
  return bmp !== null;
}

/** Loads `bytes` as a file of the same kind as `name`. Nothing may leak, and a refusal must name the file. */
export function loadsAs(name: string, bytes: Uint8Array): boolean {
  const path = `damaged-${name}`;
  host.disk.write(`/${path}`, bytes);
  globals.allegro_error = '';
  const top = heapTop();
  const isLoaded = loads(path);
  if (!isLoaded) assert.match(allegro_error, new RegExp(`^\\w+: ${RegExp.escape(path)}: \\S`));
  assert.equal(heapTop(), top, 'memory was not freed');
  return isLoaded;
}

/** Without this, damage to a PNG would never get past its checksums. */
function repairChecksums(png: Buffer): void {
  for (let at = 8; at + 12 <= png.length;) {
    const end = at + 8 + png.readUInt32BE(at);
    if (end + 4 > png.length) return;
    png.writeUInt32BE(crc32(png.subarray(at + 4, end)), end);
    at = end + 4;
  }
}

const EXTREMES = [0, 1, 0x7f, 0x80, 0xff];

function mutate(original: Uint8Array, below: (limit: number) => number): Buffer {
  let bytes = Buffer.from(original);
  for (let edits = 1 + below(4); edits > 0; edits--) {
    // Half of the edits go to the header.
    const at = below(below(2) ? bytes.length : Math.min(bytes.length, 70));
    const end = Math.min(bytes.length, at + 1 + below(4));
    const kind = below(10);
    if (kind < 3) bytes[at] ^= 1 << below(8);
    else if (kind < 5) bytes[at] = below(256);
    else if (kind < 8) bytes.fill(EXTREMES[below(EXTREMES.length)], at, end);
    else
      bytes = Buffer.concat([
        bytes.subarray(0, kind === 8 ? at : end),
        bytes.subarray(kind === 8 ? end : at),
      ]);
  }
  return bytes;
}

/** Runs `count` mutations. Gives how many still loaded, and the longest that any took in ms. */
export function runMutations(count: number, seed: number): { loaded: number; slowest: number } {
  const files = Object.entries(setUpFixtures());
  const below = (limit: number) => ((seed = (Math.imul(seed, 1664525) + 1013904223) | 0) >>> 8) % limit;
  // Reducing to 8 bits takes tables that are kept for the next time, which would look like a leak.
  set_color_conversion(COLORCONV_TOTAL & ~COLORCONV_REDUCE_TO_256);
  let [loaded, slowest] = [0, 0];
  for (let turn = 0; turn < count; turn++) {
    // Every fourth turn goes to the datafile that reaches the most parsers.
    const [name, original] =
      turn % 4 ? files[below(files.length)] : files.find(([file]) => file === 'every-type.dat')!;
    const bytes = mutate(original, below);
    if (name.endsWith('.png')) repairChecksums(bytes);
    set_color_depth(COLOR_DEPTHS[below(5)]);
    const start = performance.now();
    try {
      loaded += Number(loadsAs(name, bytes));
    } catch (cause) {
      throw new Error(`mutation ${turn} of ${name}: ${bytes.toBase64()}`, { cause });
    }
    slowest = Math.max(slowest, performance.now() - start);
  }
  return { loaded, slowest };
}
