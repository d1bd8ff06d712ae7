// Asking about one file, and deleting it.

import { DiskError, type FileInfo } from '../core/disk.ts';
import { errorVariables } from '../core/errors.ts';
import { host } from '../core/host.ts';
import { FALSE, type Ref, TRUE } from '../core/types.ts';
import { openContents } from './container.ts';
import { attempt } from './failure.ts';
import { FA_ARCH, FA_RDONLY, findFiles, forgiveMissing } from './find.ts';
import { resolvePath } from './paths.ts';

const OBJECT_ATTRIBUTES = /* @__PURE__ */ (() => FA_RDONLY | FA_ARCH)();

function statFile(path: string): FileInfo {
  const info = host.disk.stat(resolvePath(path));
  if (!info) throw new DiskError('ENOENT', path);
  return info;
}

/** The size of a `file.dat#OBJECT`, or `undefined` if the path is not one that exists. */
function objectSize(path: string): number | undefined {
  if (!path.includes('#')) return undefined;
  const { allegro_error } = errorVariables;
  const contents = attempt('', path, () => openContents(path));
  errorVariables.allegro_error = allegro_error;
  return contents?.type === undefined ? undefined : contents.reader.left;
}

/** Whether a file matches a name or pattern and has no attribute outside `attrib`. `aret` gets those it has. */
export function file_exists(filename: string, attrib: number, aret: Ref<number> | null = null): number {
  const found =
    objectSize(filename) === undefined
      ? findFiles('file_exists', filename, attrib).next().value?.attrib
      : OBJECT_ATTRIBUTES;
  forgiveMissing();
  if (found === undefined) return FALSE;
  if (aret) aret.value = found;
  return found & ~attrib ? FALSE : TRUE;
}

/** Whether there is such a file or datafile object. Folders and hidden files do not count. */
export function exists(filename: string): number {
  return file_exists(filename, OBJECT_ATTRIBUTES);
}

/** The size of a file or datafile object in bytes, or 0 if there is none. */
export function file_size_ex(filename: string): number {
  return objectSize(filename) ?? attempt('file_size_ex', filename, () => statFile(filename).size) ?? 0;
}

/** The older name of `file_size_ex`. */
export const file_size: typeof file_size_ex = file_size_ex;

/** When a file was last written, in seconds since 1970, or 0 if there is none. */
export function file_time(filename: string): number {
  return attempt('file_time', filename, () => statFile(filename).time) ?? 0;
}

/** Deletes a file, but never a folder. Gives 0, or -1 on failure. */
export function delete_file(filename: string): number {
  const outcome = attempt('delete_file', filename, () => {
    if (statFile(filename).isFolder) throw new DiskError('EISDIR', filename);
    host.disk.remove(resolvePath(filename));
  });
  return outcome === null ? -1 : 0;
}
