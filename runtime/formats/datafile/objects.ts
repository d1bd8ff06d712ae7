// A datafile's objects, and how each type of them is loaded and destroyed.

import { destroy_bitmap } from '../../bitmap/create.ts';
import { destroy_compiled_sprite, destroy_rle_sprite } from '../../blit/rle.ts';
import { type PALETTE, PAL_SIZE, RGB } from '../../color/rgb.ts';
import { AL_ID } from '../../core/macros.ts';
import type { Char } from '../../core/types.ts';
import { type DATAFILE_PROPERTY, type ObjectHeading, Chunk, readHeading } from '../../files/container.ts';
import { demand, withinLimit } from '../../files/failure.ts';
import {
  DAT_BITMAP,
  DAT_C_SPRITE,
  DAT_END,
  DAT_FILE,
  DAT_FONT,
  DAT_MIDI,
  DAT_PALETTE,
  DAT_RLE_SPRITE,
  DAT_SAMPLE,
  DAT_XC_SPRITE,
} from '../../files/ids.ts';
import { type PACKFILE, packfileOver } from '../../files/packfile.ts';
import type { Reader } from '../../files/reader.ts';
import { destroy_midi } from '../../sound/midi/song.ts';
import { destroy_sample } from '../../sound/sample.ts';
import { destroy_font } from '../../text/font-kinds.ts';
import { readFont } from './fonts.ts';
import { readBitmap, readCompiledSprite, readRleSprite } from './graphics.ts';
import { readMidi, readSample } from './sounds.ts';

// oxlint-disable-next-line typescript/no-explicit-any -- C's `void *`, which ports use without a cast
type VoidPointer = any;

/** One object of a datafile. A loaded datafile is an array of them that ends with a `DAT_END`. */
export interface DATAFILE {
  /** The bitmap, sample or whatever else `type` says. */
  dat: VoidPointer;
  /** One of the `DAT_*` types, or a program's own `DAT_ID`. */
  type: number;
  /** The bytes that it takes in the file, unpacked. */
  size: number;
  /** Its properties, ending with a `DAT_END`, or `null` if it has none. */
  prop: DATAFILE_PROPERTY[] | null;
}

/** What one call to load a datafile keeps track of. */
export interface Loading {
  readonly filename: string;
  readonly callback?: ((object: DATAFILE) => void) | null;
  nesting: number;
  unpackedSize: number;
}

interface ObjectType {
  load(reader: Reader, loading: Loading): unknown;
  destroy?(dat: VoidPointer): void;
}

const MAX_OBJECTS = 1_000_000;
const MAX_NESTING = 64;
const MAX_UNPACKED_SIZE = 0x4000_0000;

/** Packs four characters into the number that names a type of object or property. */
export function DAT_ID(a: Char, b: Char, c: Char, d: Char): number {
  return AL_ID(a, b, c, d);
}

/** Each entry has a fourth byte, which is not used. */
function readPalette({ bytes }: Reader): PALETTE {
  return Array.from({ length: PAL_SIZE }, (_, i) => RGB(bytes[4 * i], bytes[4 * i + 1], bytes[4 * i + 2]));
}

function stockTypes(): Map<number, ObjectType> {
  const compiled = (isPlanar: boolean): ObjectType => ({
    load: (reader) => readCompiledSprite(reader, reader.i16be(), isPlanar),
    destroy: destroy_compiled_sprite,
  });
  return new Map<number, ObjectType>([
    [DAT_FILE, { load: readObjectList, destroy: unload_datafile }],
    [DAT_BITMAP, { load: (reader) => readBitmap(reader, reader.i16be()), destroy: destroy_bitmap }],
    [
      DAT_RLE_SPRITE,
      { load: (reader) => readRleSprite(reader, reader.i16be()), destroy: destroy_rle_sprite },
    ],
    [DAT_C_SPRITE, compiled(false)],
    [DAT_XC_SPRITE, compiled(true)],
    [DAT_FONT, { load: readFont, destroy: destroy_font }],
    [DAT_PALETTE, { load: readPalette }],
    [DAT_SAMPLE, { load: readSample, destroy: destroy_sample }],
    [DAT_MIDI, { load: readMidi, destroy: destroy_midi }],
  ]);
}

const types = /* @__PURE__ */ stockTypes();
const PLAIN_BYTES: ObjectType = { load: (reader) => reader.copy(reader.left) };

/**
 * Has objects of a type loaded and destroyed by the program's own functions. `load` gives `null` on
 * failure. Passing `null` for a function keeps the one that the type has.
 */
export function register_datafile_object<Data>(
  id: number,
  load: ((f: PACKFILE, size: number) => Data | null) | null,
  destroy: ((data: Data) => void) | null,
): void {
  const type = { ...(types.get(id | 0) ?? PLAIN_BYTES) };
  if (load) type.load = (reader, { filename }) => load(packfileOver(filename, reader), reader.left);
  if (destroy) type.destroy = destroy;
  types.set(id | 0, type);
}

export function readObject({ type, properties }: ObjectHeading, reader: Reader, loading: Loading): DATAFILE {
  demand(type !== DAT_END, 'an object has no type');
  const size = reader.left;
  const dat = (types.get(type) ?? PLAIN_BYTES).load(reader, loading);
  demand(dat != null, "the program's loader refused an object");
  return {
    dat,
    type,
    size,
    prop: properties.length > 0 ? [...properties, { type: DAT_END, dat: '' }] : null,
  };
}

export function readNextObject(reader: Reader, loading: Loading): DATAFILE {
  const heading = readHeading(reader);
  const chunk = new Chunk(reader);
  withinLimit((loading.unpackedSize += chunk.size), MAX_UNPACKED_SIZE, 'bytes in all');
  return readObject(heading, chunk.open(), loading);
}

export function readObjectCount(reader: Reader): number {
  return withinLimit(reader.i32be(), MAX_OBJECTS, 'objects');
}

/** Makes a datafile of `count` objects. If one fails, those before it are destroyed. */
export function gatherObjects(count: number, loading: Loading, readNext: () => DATAFILE): DATAFILE[] {
  const objects: DATAFILE[] = [];
  try {
    while (objects.length < count) {
      const object = readNext();
      objects.push(object);
      loading.callback?.(object);
    }
  } catch (error) {
    unload_datafile(objects);
    throw error;
  }
  objects.push({ dat: null, type: DAT_END, size: 0, prop: null });
  return objects;
}

export function readObjectList(reader: Reader, loading: Loading): DATAFILE[] {
  withinLimit(++loading.nesting, MAX_NESTING, 'levels of nesting');
  const objects = gatherObjects(readObjectCount(reader), loading, () => readNextObject(reader, loading));
  loading.nesting--;
  return objects;
}

/** Destroys what `load_datafile_object` loaded. `null` is ignored. */
export function unload_datafile_object(dat: DATAFILE | null): void {
  if (dat?.dat != null) types.get(dat.type)?.destroy?.(dat.dat);
}

/** Destroys every object of a datafile, except any whose `dat` was set to `null`. `null` is ignored. */
export function unload_datafile(dat: readonly DATAFILE[] | null): void {
  dat?.forEach(unload_datafile_object);
}
