/**
 * The program's disk, as a host provides it. Every path is absolute, normalised and in exact case,
 * like `/data/title.pcx`. A method that fails throws a `DiskError`.
 */
export interface Disk {
  /** Describes a file or folder, or gives `undefined` if there is none. */
  stat(path: string): FileInfo | undefined;
  /** What a folder holds, in no particular order, without `.` and `..`. */
  list(path: string): FolderEntry[];
  /** A whole file. The caller must not change the bytes. */
  read(path: string): Uint8Array;
  /** Creates or replaces a whole file, all at once or not at all. The disk may keep `bytes`. */
  write(path: string, bytes: Uint8Array): void;
  /** Deletes a file or an empty folder. */
  remove(path: string): void;
  makeFolder(path: string): void;
}

export interface FolderEntry {
  readonly name: string;
  readonly isFolder: boolean;
}

export interface FileInfo {
  readonly isFolder: boolean;
  readonly isReadOnly: boolean;
  readonly size: number;
  /** When it was last written, in seconds since 1970. */
  readonly time: number;
  /** If the disk can tell: a number that stays the same only while the contents do. */
  readonly version?: number;
}

/** The most bytes that one file, chunk or object may hold: 512 MB. */
export const MAX_FILE_SIZE = 0x2000_0000;

const CAUSES = {
  ENOENT: 'no such file or folder',
  EACCES: 'permission denied',
  EEXIST: 'it already exists',
  EISDIR: 'it is a folder',
  ENOTDIR: 'not a folder',
  ENOTEMPTY: 'the folder is not empty',
  ENOSPC: 'the disk is full',
  EIO: 'input/output error',
};

export type DiskErrorCode = keyof typeof CAUSES;

export function isDiskErrorCode(code: unknown): code is DiskErrorCode {
  return typeof code === 'string' && Object.hasOwn(CAUSES, code);
}

/** Why a disk refused, under C's name for it. */
export class DiskError extends Error {
  readonly code: DiskErrorCode;

  constructor(code: DiskErrorCode, path: string, cause: string = CAUSES[code]) {
    super(`${path}: ${cause}`);
    this.code = code;
  }
}
