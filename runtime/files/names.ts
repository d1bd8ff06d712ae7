// File names as text. As on the reference, only `/` parts folders here; opening a file is more lenient.

import { PROGRAM_PATH } from '../core/machine.ts';
import { FALSE, TRUE } from '../core/types.ts';
import { currentFolder, followSteps } from './paths.ts';

const folderPart = (path: string): string => path.slice(0, path.lastIndexOf('/') + 1);

/** Where the dot before a path's extension is, or the path's length if it has none. */
function extensionDot(path: string): number {
  const dot = path.lastIndexOf('.');
  return dot > path.lastIndexOf('/') ? dot : path.length;
}

/** The program's own path, which is always `/program`. */
export function get_executable_name(): string {
  return PROGRAM_PATH;
}

/** Gives the path as it is: only DOS, without long names, changed its case. */
export function fix_filename_case(path: string): string {
  return path;
}

/** The path with each backslash turned into a slash. */
export function fix_filename_slashes(path: string): string {
  return path.replaceAll('\\', '/');
}

/** The shortest absolute form of a path. It need not exist. */
export function canonicalize_filename(filename: string): string {
  const path = filename.replace(/^~(?=\/|$)/, '/');
  const steps = (/^[/#]/.test(path) ? path : `${currentFolder}/${path}`).split(/[/\\]/);
  // As in Allegro, a final `.` or `..` stays.
  const name = steps.pop()!;
  return (filename.startsWith('#') ? '' : '/') + [...followSteps(steps), name].join('/');
}

/** The older name of `canonicalize_filename`. */
export const fix_filename_path: typeof canonicalize_filename = canonicalize_filename;

/** The absolute form of a `filename` that is relative to the folder of the file `path`. */
export function make_absolute_filename(path: string, filename: string): string {
  return canonicalize_filename(replace_filename(path, filename));
}

/** The way from the folder of the file `path` to `filename`, or `null` if they share no root. */
export function make_relative_filename(path: string, filename: string): string | null {
  const from = path.split('/').slice(0, -1);
  const to = filename.split('/');
  let shared = 0;
  while (shared < from.length && shared < to.length - 1 && from[shared] === to[shared]) shared++;
  if (shared === 0) return null;
  const isSibling = shared === from.length && shared === to.length - 1;
  const start = isSibling ? './' : '../'.repeat(from.length - shared);
  return fix_filename_slashes(start + to.slice(shared).join('/'));
}

/** Whether a path starts somewhere other than the root. */
export function is_relative_filename(filename: string): number {
  return filename.startsWith('/') ? FALSE : TRUE;
}

/** The path with another file's name at its end. */
export function replace_filename(path: string, filename: string): string {
  return folderPart(path) + filename;
}

/** The path with another extension, which is given without its dot. */
export function replace_extension(filename: string, ext: string): string {
  return `${filename.slice(0, extensionDot(filename))}.${ext}`;
}

/** Joins a folder and a name, with a slash if one is needed. */
export function append_filename(path: string, filename: string): string {
  return path && !path.endsWith('/') ? `${path}/${filename}` : path + filename;
}

/** What follows a path's last slash. */
export function get_filename(path: string): string {
  return path.slice(folderPart(path).length);
}

/** A path's extension without the dot, or `''`. */
export function get_extension(filename: string): string {
  return filename.slice(extensionDot(filename) + 1);
}

/** The path with a slash at its end, unless it ends with one or with `#` already. */
export function put_backslash(path: string): string {
  return /[/#]$/.test(path) ? path : `${path}/`;
}
