// Loading a datafile, whole or an object at a time, and finding things in one.

import { requireInit } from '../../core/lifecycle.ts';
import {
  findObject,
  isNamed,
  objectSteps,
  openDatafile,
  openObjectList,
  Chunk,
  readHeading,
} from '../../files/container.ts';
import { attempt, demand } from '../../files/failure.ts';
import { DAT_FILE, DAT_MAGIC } from '../../files/ids.ts';
import { Reader } from '../../files/reader.ts';
import {
  type DATAFILE,
  type Loading,
  readNextObject,
  readObject,
  readObjectCount,
  readObjectList,
} from './objects.ts';
import { VERSION_1_MAGIC, readOldObjectList } from './version1.ts';

/** Where each object of a datafile is, for `load_datafile_object_indexed`. */
export interface DATAFILE_INDEX {
  readonly filename: string;
  readonly offset: readonly number[];
  /** @internal The file as it was indexed, so that no object costs a read of all of it. */
  contents: Reader | undefined;
}

/** Allegro's offsets count the magic number of the packed file. */
const OFFSET_BASE = 4;

function load<Result>(
  call: string,
  filename: string,
  read: (loading: Loading) => Result,
  callback?: Loading['callback'],
): Result | null {
  requireInit(call);
  return attempt(call, filename, () => read({ filename, callback, nesting: 0, unpackedSize: 0 }));
}

function readDatafile(loading: Loading): DATAFILE[] {
  const { magic, reader } = openDatafile(loading.filename);
  demand(magic === DAT_MAGIC || magic === VERSION_1_MAGIC, 'it is not a datafile');
  return (magic === DAT_MAGIC ? readObjectList : readOldObjectList)(reader, loading);
}

/**
 * Loads every object of a datafile, or of a nested one named as `file.dat#NAME`. Images are converted as
 * `set_color_conversion` says, through the current palette. Gives `null` on failure.
 */
export function load_datafile(filename: string): DATAFILE[] | null {
  return load('load_datafile', filename, readDatafile);
}

/** `load_datafile`, calling back with each object as it is loaded, nested ones included. */
export function load_datafile_callback(
  filename: string,
  callback: ((object: DATAFILE) => void) | null,
): DATAFILE[] | null {
  return load('load_datafile_callback', filename, readDatafile, callback);
}

/** Loads one object by its name, which has a `/` after each nested datafile. Gives `null` on failure. */
export function load_datafile_object(filename: string, objectname: string): DATAFILE | null {
  return load('load_datafile_object', filename, (loading) => {
    const found = findObject(openObjectList(filename), objectname);
    return readObject(found, found.reader, loading);
  });
}

/** Notes where a datafile's objects are, to load them later by number. Gives `null` on failure. */
export function create_datafile_index(filename: string): DATAFILE_INDEX | null {
  return attempt('create_datafile_index', filename, () => {
    const contents = openObjectList(filename);
    const offset: number[] = [];
    for (let left = readObjectCount(contents); left > 0; left--) {
      offset.push(OFFSET_BASE + contents.at);
      readHeading(contents);
      new Chunk(contents);
    }
    return { filename, offset, contents };
  });
}

/** Loads the object of this number, counting from 0. Gives `null` on failure. */
export function load_datafile_object_indexed(index: DATAFILE_INDEX, item: number): DATAFILE | null {
  const call = 'load_datafile_object_indexed';
  if (!index?.contents)
    throw new Error(`${call}: the index ${index ? 'was destroyed' : 'is null; check that it was created'}`);
  const { filename, offset, contents } = index;
  return load(call, filename, (loading) => {
    demand((item | 0) in offset, `it has no object ${item}`);
    return readNextObject(
      new Reader(contents.bytes.subarray(offset[item | 0] - OFFSET_BASE), contents.oldKey),
      loading,
    );
  });
}

/** Frees an index. `null` is ignored. */
export function destroy_datafile_index(index: DATAFILE_INDEX | null): void {
  if (index) index.contents = undefined;
}

/** Finds a loaded object by its name, in any letter case, with a `/` after each nested datafile. */
export function find_datafile_object(dat: readonly DATAFILE[], objectname: string): DATAFILE | null {
  if (!dat) throw new Error('find_datafile_object: the datafile is null; check that it loaded');
  let found: DATAFILE | undefined;
  let list = dat;
  for (const step of objectSteps(objectname)) {
    found = list.find(({ prop }) => prop && isNamed(prop, step));
    list = found?.type === DAT_FILE ? found.dat : [];
  }
  return found ?? null;
}

/** The text of one of an object's properties, such as `DAT_NAME`, or `''` if it has none. */
export function get_datafile_property(dat: DATAFILE, type: number): string {
  return dat.prop?.find((property) => property.type === (type | 0))?.dat ?? '';
}
