// Opens a file's layers for reading: the password, the compression, chunks, and datafile objects.

import { DiskError, MAX_FILE_SIZE } from '../core/disk.ts';
import { EDOM, ENOENT, ENOTDIR } from '../core/errno.ts';
import { host } from '../core/host.ts';
import { FormatError, attempt, withinLimit } from './failure.ts';
import {
  DAT_FILE,
  DAT_MAGIC,
  DAT_NAME,
  DAT_PROPERTY,
  F_EXE_MAGIC,
  F_NOPACK_MAGIC,
  F_PACK_MAGIC,
} from './ids.ts';
import { get_executable_name } from './names.ts';
import { applyKey, magicMask, password } from './password.ts';
import { absolutePath, resolvePath } from './paths.ts';
import { Reader } from './reader.ts';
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

/** The path of the data at the end of the program's own file. */
const APPENDED = '#';

/** A part of a file that knows its own size. It is unpacked only if it is opened. */
export class Chunk {
  readonly size: number;
  readonly #parent: Reader;
  readonly #start: number;
  readonly #end: number;
  readonly #isPacked: boolean;

  /** Steps over the chunk that `parent` has come to. */
  constructor(parent: Reader) {
    const storedSize = parent.i32be();
    const signedSize = parent.i32be();
    this.#isPacked = signedSize < 0;
    this.size = withinLimit(Math.abs(signedSize), MAX_FILE_SIZE, 'bytes in a chunk');
    this.#parent = parent;
    this.#start = parent.skip(this.#isPacked ? storedSize : this.size);
    this.#end = parent.at;
  }

  open(): Reader {
    const { bytes, oldKey } = this.#parent;
    const stored = bytes.subarray(this.#start, this.#end);
    return new Reader(this.#isPacked ? unpackAll(stored, oldKey, this.size) : stored, oldKey);
  }
}

export function readHeading(reader: Reader): ObjectHeading {
  const properties: DATAFILE_PROPERTY[] = [];
  for (let type = reader.i32be(); ; type = reader.i32be()) {
    if (type !== DAT_PROPERTY) return { type, properties };
    withinLimit(properties.length + 1, MAX_PROPERTIES, 'properties of one object');
    properties.push({ type: reader.i32be(), dat: readText(reader, reader.i32be()) });
  }
}

/** A `TextDecoder` takes longer to start than a short name does to copy. */
const SHORT_TEXT = 12;

function readText(reader: Reader, size: number): string {
  const start = reader.skip(size);
  const { bytes } = reader;
  let text = '';
  for (let at = start; at < reader.at; at++) {
    if (bytes[at] === 0) break;
    if (size > SHORT_TEXT || bytes[at] > 0x7f)
      return utf8().decode(bytes.subarray(start, reader.at)).split('\0', 1)[0];
    text += String.fromCharCode(bytes[at]);
  }
  return text;
}

let decoder: TextDecoder | undefined;
const utf8 = (): TextDecoder => (decoder ??= new TextDecoder());

/** Whether an object is called this, in any letter case. */
export function isNamed(properties: readonly DATAFILE_PROPERTY[], name: string): boolean {
  return properties.some(
    ({ type, dat }) =>
      type === DAT_NAME && dat.length === name.length && dat.toLowerCase() === name.toLowerCase(),
  );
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
      const chunk = new Chunk(list);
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

/** Programs take objects from one datafile by the hundred, so the last is kept while it stays the same. */
let lastList: { identity: string; list: Reader } | undefined;

/** Opens the list of objects of a datafile that has names. */
export function openObjectList(path: string): Reader {
  const file = resolvePath(path);
  const version = host.disk.stat(file)?.version;
  const identity = `${version} ${password?.join()} ${file}`;
  if (version === undefined || lastList?.identity !== identity) {
    const { magic, reader } = openDatafile(path);
    if (magic !== DAT_MAGIC) throw new FormatError('it is not a datafile with named objects', ENOTDIR);
    if (version === undefined) return reader;
    lastList = { identity, list: reader };
  }
  const reader = new Reader(lastList.list.bytes, lastList.list.oldKey);
  reader.skip(lastList.list.at);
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

function readFile(path: string): Uint8Array {
  // Most paths are exact, and asking about a small file would take as long as reading it.
  try {
    return host.disk.read(absolutePath(path));
  } catch {
    const file = resolvePath(path);
    if (!host.disk.stat(file)) throw new DiskError('ENOENT', path);
    return host.disk.read(file);
  }
}

/** `exedat` appends a chunk to a program, and then a magic number and the size of all that. */
function openAppended(): Reader {
  const { bytes } = openContents(get_executable_name()).reader;
  const trailer = new Reader(bytes.subarray(-8));
  if (trailer.i32be() !== F_EXE_MAGIC) throw new FormatError('the program has no data appended', ENOTDIR);
  return new Chunk(new Reader(bytes.subarray(-trailer.i32be()))).open();
}

/** Reads a file or a `file.dat#OBJECT`. `isPacked` expects what `F_READ_PACKED` does. */
export function openContents(path: string, isPacked = false): Contents {
  const mark = path?.lastIndexOf('#');
  if (mark >= 0 && !host.disk.stat(resolvePath(path))) {
    if (path === APPENDED) return { reader: openAppended() };
    return findObject(openObjectList(path.slice(0, mark) || APPENDED), path.slice(mark + 1));
  }
  const raw = readFile(path);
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
