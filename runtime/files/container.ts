// Opens a file's layers for reading: the password, the compression, chunks, and datafile objects.

import { DiskError } from '../core/disk.ts';
import { EDOM, ENOENT, ENOTDIR } from '../core/errno.ts';
import { host } from '../core/host.ts';
import { FormatError, attempt, withinLimit } from './failure.ts';
import { DAT_FILE, DAT_MAGIC, DAT_NAME, DAT_PROPERTY, F_NOPACK_MAGIC, F_PACK_MAGIC } from './ids.ts';
import { applyKey, magicMask, password } from './password.ts';
import { resolvePath } from './paths.ts';
import { MAX_FILE_SIZE, Reader } from './reader.ts';
import { unpackAll } from './unpack.ts';

/** One property of a datafile's object, such as its name. */
export interface DATAFILE_PROPERTY {
  dat: string;
  type: number;
}

/** What comes before an object's chunk. */
export interface ObjectHeading {
  type: number;
  properties: DATAFILE_PROPERTY[];
}

/** A file's contents. `type` is there if it is an object of a datafile. */
export interface Contents {
  reader: Reader;
  type?: number;
}

const MAX_PROPERTIES = 1024;

/** Steps over a chunk. It is unpacked only if it is opened. */
export function passChunk(parent: Reader): { size: number; open(): Reader } {
  const storedSize = parent.i32be();
  // A negative size marks a compressed chunk.
  const signedSize = parent.i32be();
  const size = withinLimit(Math.abs(signedSize), MAX_FILE_SIZE, 'bytes in a chunk');
  const { oldKey } = parent;
  const stored = parent.take(signedSize < 0 ? storedSize : size);
  return { size, open: () => new Reader(signedSize < 0 ? unpackAll(stored, oldKey, size) : stored, oldKey) };
}

export function readHeading(reader: Reader): ObjectHeading {
  const properties: DATAFILE_PROPERTY[] = [];
  for (let type = reader.i32be(); ; type = reader.i32be()) {
    if (type !== DAT_PROPERTY) return { type, properties };
    withinLimit(properties.length + 1, MAX_PROPERTIES, 'properties of one object');
    properties.push({ type: reader.i32be(), dat: decodeProperty(reader.take(reader.i32be())) });
  }
}

let utf8: TextDecoder | undefined;

function decodeProperty(bytes: Uint8Array): string {
  return (utf8 ??= new TextDecoder()).decode(bytes).split('\0', 1)[0];
}

/** Whether an object is called this, in any letter case. */
export function isNamed(properties: readonly DATAFILE_PROPERTY[], name: string): boolean {
  return properties.some(({ type, dat }) => type === DAT_NAME && dat.toLowerCase() === name.toLowerCase());
}

/** The steps of an object's name through nested datafiles. */
export function objectSteps(name: string): string[] {
  return name.split(/[#/\\]/);
}

/** Finds an object in a datafile's list, which `reader` is at the start of. */
export function findObject(reader: Reader, name: string): ObjectHeading & Contents {
  let found = { type: DAT_FILE, properties: [] as DATAFILE_PROPERTY[], reader };
  for (const step of objectSteps(name)) {
    const list = found.reader;
    for (let left = found.type === DAT_FILE ? list.i32be() : 0; found.reader === list; left--) {
      if (left <= 0) throw new FormatError(`it has no object called ${name}`, ENOENT);
      const heading = readHeading(list);
      const chunk = passChunk(list);
      if (isNamed(heading.properties, step)) found = { ...heading, reader: chunk.open() };
    }
  }
  return found;
}

/** Opens a datafile, or one nested in another, and gives its magic number and what follows that. */
export function openDatafile(path: string): { magic: number; reader: Reader } {
  const { reader, type } = openContents(path, true);
  return { magic: type === DAT_FILE ? DAT_MAGIC : reader.i32be(), reader };
}

/** Opens the list of objects of a datafile that has names. */
export function openObjectList(path: string): Reader {
  const { magic, reader } = openDatafile(path);
  if (magic !== DAT_MAGIC) throw new FormatError('it is not a datafile with named objects', ENOTDIR);
  return reader;
}

function unwrapPacked(raw: Uint8Array): Reader {
  const header = raw.length < 4 ? 0 : new Reader(raw).i32be();
  for (const isOld of [false, true]) {
    const magic = header ^ magicMask(password, isOld);
    if (magic !== F_PACK_MAGIC && magic !== F_NOPACK_MAGIC) continue;
    const oldKey = isOld ? password : undefined;
    const body = (isOld ? raw : applyKey(raw, password)).subarray(4);
    return new Reader(magic === F_PACK_MAGIC ? unpackAll(body, oldKey) : body, oldKey);
  }
  throw new FormatError('it is not a packed file, or the password is wrong', EDOM);
}

/** Reads a file or a `file.dat#OBJECT`. `isPacked` expects what `F_READ_PACKED` does. */
export function openContents(path: string, isPacked = false): Contents {
  const file = resolvePath(path);
  const info = host.disk.stat(file);
  const mark = path.lastIndexOf('#');
  if (!info && mark > 0) return findObject(openObjectList(path.slice(0, mark)), path.slice(mark + 1));
  if (!info) throw new DiskError('ENOENT', path);
  withinLimit(info.size, MAX_FILE_SIZE, 'bytes');
  const raw = host.disk.read(file);
  return { reader: isPacked ? unwrapPacked(raw) : new Reader(applyKey(raw, password)) };
}

/** Runs a parser on a file or a `file.dat#OBJECT`, for a loader. It fails as `attempt` does. */
export function parseFile<Result>(
  call: string,
  path: string,
  parse: (reader: Reader) => Result,
): Result | null {
  return attempt(call, path, () => parse(openContents(path).reader));
}
