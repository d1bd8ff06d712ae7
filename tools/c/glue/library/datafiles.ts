// Datafiles. Once loaded, one is C's own: it is made of blocks that C may change, grow and free.

import * as core from '../../../../index.ts';
import { packRgb } from '../../../../runtime/color/rgb.ts';
import { release } from '../../../../runtime/core/heap.ts';
import { DATAFILE, DATAFILE_PROPERTY, RGB } from '../layouts.ts';
import { allocateCopy, allocateWords, checkAddress, readWord, writeWord } from '../memory.ts';
import { bitmap } from '../types/bitmap.ts';
import { type Conversion, int } from '../types/conversion.ts';
import { datafileIndex } from '../types/files.ts';
import type { Followed } from '../types/followed.ts';
import { font } from '../types/font.ts';
import { midi, sample } from '../types/sound.ts';
import { rleSprite } from '../types/sprite.ts';
import { SharedStructs, addressOf } from '../types/structs.ts';
import { allocateText, readText, text } from '../types/text.ts';
import { destroy_bitmap, destroy_font, destroy_rle_sprite } from './graphics.ts';
import { destroy_midi, destroy_sample } from './sound.ts';

interface ObjectType {
  to(dat: never): number;
  destroy(address: number): unknown;
}

function objectType<Dat>(conversion: Conversion<Dat | null>, destroy: (dat: Dat | null) => void): ObjectType {
  return { to: (dat) => conversion.to(dat), destroy: (address) => destroy(conversion.from(address)) };
}

const SPRITE = objectType(rleSprite, destroy_rle_sprite);
const PLAIN_BYTES: ObjectType = { to: allocateCopy, destroy: release };
const UNCOMPILED_SPRITE: ObjectType = {
  ...objectType(bitmap, destroy_bitmap),
  to: (sprite: core.RLE_SPRITE) => bitmap.to(sprite.image),
};

/** A palette with the bytes that it was read from, so that an editor saves even its filler unchanged. */
type StoredPalette = core.PALETTE & { readonly stored?: Uint8Array };

function loadPalette(f: core.PACKFILE, size: number): StoredPalette {
  const stored = new Uint8Array(Math.max(size, core.PAL_SIZE * RGB.size));
  core.pack_fread(stored, size, f);
  const colors = core
    .PALETTE()
    .map((_, index) => core.RGB(...stored.subarray(index * RGB.size, index * RGB.size + 3)));
  return Object.assign(colors, { stored });
}

/** The first version of the format stores no filler, and has a loader of its own. */
function placePalette(pal: StoredPalette): number {
  return pal.stored ? allocateCopy(pal.stored) : allocateWords(pal.map(packRgb));
}

core.register_datafile_object(core.DAT_PALETTE, loadPalette, null);

const types = new Map<number, ObjectType>([
  [core.DAT_FILE, { to: placeList, destroy: unload_datafile }],
  [core.DAT_BITMAP, objectType(bitmap, destroy_bitmap)],
  [core.DAT_RLE_SPRITE, SPRITE],
  [core.DAT_C_SPRITE, SPRITE],
  [core.DAT_XC_SPRITE, SPRITE],
  [core.DAT_FONT, objectType(font, destroy_font)],
  [core.DAT_SAMPLE, objectType(sample, destroy_sample)],
  [core.DAT_MIDI, objectType(midi, destroy_midi)],
  [core.DAT_PALETTE, { to: placePalette, destroy: release }],
]);

/** While it is 0, compiled sprites load as bitmaps, which is how an editor wants them. */
export const _compile_sprites: Followed = {
  get: () => (types.get(core.DAT_C_SPRITE)!.to === SPRITE.to ? core.TRUE : core.FALSE),
  set(compiles) {
    for (const id of [core.DAT_C_SPRITE, core.DAT_XC_SPRITE])
      types.set(id, compiles ? SPRITE : UNCOMPILED_SPRITE);
  },
};

/** The words of each object that C has been shown already, by a loading callback. */
const placed = new WeakMap<core.DATAFILE, number[]>();

function wordsOf({ dat, type, size, prop }: core.DATAFILE): number[] {
  // What one of the program's own loaders made is an address already.
  const address =
    typeof dat === 'object' && dat ? (types.get(type) ?? PLAIN_BYTES).to(dat as never) : Number(dat);
  const properties = prop?.flatMap((each) => [
    each.type === core.DAT_END ? 0 : allocateText(each.dat),
    each.type,
  ]);
  return [address, type, size, properties ? allocateWords(properties) : 0];
}

function placeList(objects: readonly core.DATAFILE[] | null): number {
  return objects
    ? allocateWords(objects.flatMap((object) => placed.getOrInsertComputed(object, wordsOf)))
    : 0;
}

const placeOne = (object: core.DATAFILE | null): number => placeList(object && [object]);

/** The address of each item of a list, up to the one whose type is `DAT_END`. */
function itemsOf(list: number, { size, at }: typeof DATAFILE | typeof DATAFILE_PROPERTY): number[] {
  const items = [];
  for (let item = list; item && readWord(item + at.type) !== core.DAT_END; item += size) items.push(item);
  return items;
}

const propertiesOf = (object: number): number[] =>
  itemsOf(readWord(object + DATAFILE.at.prop), DATAFILE_PROPERTY);

const READERS: Record<number, Conversion<never> | Conversion<unknown>> = {
  [core.DAT_FILE]: { from: viewList, to: placeList },
  [core.DAT_BITMAP]: bitmap,
  [core.DAT_RLE_SPRITE]: rleSprite,
};

/** Objects as the core's searches and `fixup_datafile` want them. */
const views = new SharedStructs<core.DATAFILE>(
  DATAFILE,
  {},
  {
    get dat(): unknown {
      return (READERS[(this as core.DATAFILE).type] ?? int).from(readWord(addressOf(this) + DATAFILE.at.dat));
    },
    set dat(value) {
      writeWord(addressOf(this) + DATAFILE.at.dat, READERS[(this as core.DATAFILE).type].to(value as never));
    },
    get prop() {
      const { at } = DATAFILE_PROPERTY;
      return propertiesOf(addressOf(this)).map((item) => ({
        type: readWord(item + at.type),
        dat: readText(readWord(item + at.dat)),
      }));
    },
  },
);

function viewList(list: number): core.DATAFILE[] {
  return itemsOf(checkAddress(list), DATAFILE).map((object) => views.from(object)!);
}

export const load_datafile = (filename: string): number => placeList(core.load_datafile(filename));

export function load_datafile_callback(
  filename: string,
  callback: ((object: number) => void) | null,
): number {
  function show(object: core.DATAFILE): void {
    const address = placeOne(object);
    callback!(address);
    release(address);
  }
  return placeList(core.load_datafile_callback(filename, callback && show));
}

export function load_datafile_object(filename: string, name: string): number {
  return placeOne(core.load_datafile_object(filename, name));
}

export function load_datafile_object_indexed(index: core.DATAFILE_INDEX, item: number): number {
  return placeOne(core.load_datafile_object_indexed(index, item));
}

export function destroy_datafile_index(index: core.DATAFILE_INDEX | null): void {
  core.destroy_datafile_index(index);
  datafileIndex.free(index);
}

export function find_datafile_object(list: number, name: string): number {
  return views.to(core.find_datafile_object(viewList(list), name));
}

export function get_datafile_property(object: number, type: number): number {
  const { at } = DATAFILE_PROPERTY;
  const found = propertiesOf(checkAddress(object)).find((item) => readWord(item + at.type) === type);
  return (found && readWord(found + at.dat)) || text.to('');
}

export function fixup_datafile(list: number): void {
  const objects = viewList(list);
  core.fixup_datafile(objects);
  for (const { type, dat } of objects) if (type === core.DAT_BITMAP) (dat as core.BITMAP).mirror!.update();
}

export function register_datafile_object(
  id: number,
  load: ((f: core.PACKFILE, size: number) => number) | null,
  destroy: ((address: number) => void) | null,
): void {
  if (destroy) types.set(id, { ...(types.get(id) ?? PLAIN_BYTES), destroy });
  if (!load) return;
  core.register_datafile_object(
    id,
    (f, size) => load(f, size) || null,
    (address) => destroyData(id, address),
  );
}

function destroyData(type: number, address: number): void {
  if (address) (types.get(type) ?? PLAIN_BYTES).destroy(address);
}

/** Frees what an object holds, but not the object. */
export function _unload_datafile_object(object: number): void {
  for (const property of propertiesOf(object)) release(readWord(property + DATAFILE_PROPERTY.at.dat));
  release(readWord(object + DATAFILE.at.prop));
  destroyData(readWord(object + DATAFILE.at.type), readWord(object + DATAFILE.at.dat));
}

export function unload_datafile_object(object: number): void {
  if (object) _unload_datafile_object(object);
  release(object);
}

export function unload_datafile(list: number): void {
  itemsOf(list, DATAFILE).forEach(_unload_datafile_object);
  release(list);
}
