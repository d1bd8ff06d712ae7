// Searching a folder by wildcard and attributes.

import type { FileInfo } from '../core/disk.ts';
import { ENOENT } from '../core/errno.ts';
import { allegro_errno } from '../core/errors.ts';
import { host } from '../core/host.ts';
import type { Flag } from '../core/types.ts';
import { attempt } from './failure.ts';
import { joinPath, resolveFolder, resolvePath, splitPath } from './paths.ts';

/** A file attribute: it cannot be written. */
export const FA_RDONLY = 1;
/** A file attribute: its name starts with a dot. */
export const FA_HIDDEN = 2;
/** DOS's attribute for a system file. No file here has it. */
export const FA_SYSTEM = 4;
/** DOS's attribute for a volume label. No file here has it. */
export const FA_LABEL = 8;
/** A file attribute: it is a folder. */
export const FA_DIREC = 16;
/** DOS's archive attribute. Only an object inside a datafile has it here. */
export const FA_ARCH = 32;
/** No file attributes. */
export const FA_NONE = 0;
/** Every file attribute. */
export const FA_ALL = -1;

export interface FoundFile {
  name: string;
  attrib: number;
  /** When it was last written, in seconds since 1970. */
  time: number;
  size: number;
}

/** A search of `al_findfirst`, and the file that it has come to. */
export interface al_ffblk extends FoundFile {
  /** The rest of the search, which is the library's own. */
  ff_data: Iterator<FoundFile, void> | null;
}

/** Makes an empty `al_ffblk`, or a copy of one. */
export function al_ffblk(source?: al_ffblk): al_ffblk {
  const { name = '', attrib = 0, time = 0, size = 0, ff_data = null } = source ?? {};
  return { name, attrib, time, size, ff_data };
}

/** Matches `*` and `?`. It only ever returns to the latest star, so no pattern takes long. */
function matchesWildcard(name: string, pattern: string): boolean {
  let place = 0;
  let afterStar = -1;
  let starEnd = 0;
  for (let at = 0; at < name.length;) {
    if (pattern[place] === '*') [afterStar, starEnd] = [++place, at];
    else if (pattern[place] === '?' || pattern[place] === name[at]) [place, at] = [place + 1, at + 1];
    else if (afterStar >= 0) [place, at] = [afterStar, ++starEnd];
    else return false;
  }
  while (pattern[place] === '*') place++;
  return place === pattern.length;
}

function describe(name: string, { isFolder, isReadOnly, time, size }: FileInfo): FoundFile {
  const isHidden = name.startsWith('.') && name !== '..';
  const attrib = (isFolder ? FA_DIREC : 0) | (isReadOnly ? FA_RDONLY : 0) | (isHidden ? FA_HIDDEN : 0);
  return { name, attrib, time, size };
}

/** The names that match, each with its path, sorted so that every host gives the same order. */
function candidates(pattern: string): [name: string, path: string][] {
  const [prefix, wildcard] = splitPath(pattern);
  if (!/[*?]/.test(wildcard)) return [[wildcard, resolvePath(pattern)]];
  const folder = resolveFolder(`${prefix}.`);
  const wanted = wildcard === '*.*' ? '*' : wildcard.toLowerCase();
  const names = host.disk.list(folder).map((entry) => entry.name);
  return ['.', '..', ...names.sort()]
    .filter((name) => matchesWildcard(name.toLowerCase(), wanted))
    .map((name) => [name, name === '.' || name === '..' ? folder : joinPath(folder, name)]);
}

/** The files that match a pattern and have no attribute outside `allowed`. It fails as `attempt` does. */
export function* findFiles(call: string, pattern: string, allowed: number): Generator<FoundFile, void> {
  allegro_errno.value = 0;
  for (const [name, path] of attempt(call, pattern, () => candidates(pattern)) ?? []) {
    const info = attempt(call, path, () => host.disk.stat(path));
    const file = info && describe(name, info);
    if (file && (file.attrib & ~allowed) === 0) yield file;
  }
}

/** To most callers, finding nothing is no error. */
export function forgiveMissing(): void {
  if (allegro_errno.value === ENOENT) allegro_errno.value = 0;
}

/**
 * Starts a search for files that match a pattern, in any letter case, and have no attribute outside
 * `attrib`. Gives 0 with the first of them in `info`, or -1 if there is none.
 */
export function al_findfirst(pattern: string, info: al_ffblk, attrib: number): number {
  info.ff_data = findFiles('al_findfirst', pattern, attrib);
  return al_findnext(info);
}

/** Moves a search on. Gives 0 with the next file in `info`, or -1 if there are no more. */
export function al_findnext(info: al_ffblk): number {
  const file = info.ff_data?.next().value;
  if (file) Object.assign(info, file);
  else allegro_errno.value ||= ENOENT;
  return file ? 0 : -1;
}

/** Ends a search. */
export function al_findclose(info: al_ffblk): void {
  info.ff_data = null;
}

/** The size of the file that a search has come to. */
export function al_ffblk_get_size(info: al_ffblk): number {
  return info.size;
}

function visitFiles(
  call: string,
  pattern: string,
  required: number,
  allowed: number,
  shouldStop: (path: string, attrib: number) => unknown,
): number {
  const [prefix] = splitPath(pattern);
  let count = 0;
  for (const { name, attrib } of findFiles(call, pattern, allowed)) {
    if (required & ~attrib) continue;
    if (shouldStop(prefix + name, attrib)) break;
    count++;
  }
  forgiveMissing();
  return count;
}

/**
 * Calls back for each file that matches a pattern, has all of `in_attrib` and none of `out_attrib`,
 * until the callback gives non-zero. Gives the number of calls that did not stop it.
 */
export function for_each_file_ex<Param>(
  name: string,
  in_attrib: number,
  out_attrib: number,
  callback: (filename: string, attrib: number, param: Param) => Flag | void,
  param: Param,
): number {
  return visitFiles('for_each_file_ex', name, in_attrib, ~out_attrib, (path, attrib) =>
    callback(path, attrib, param),
  );
}

/** The older `for_each_file_ex`: `attrib` is what a file may have, and setting `allegro_errno` stops it. */
export function for_each_file(
  name: string,
  attrib: number,
  callback: (filename: string, attrib: number, param: number) => void,
  param: number,
): number {
  return visitFiles('for_each_file', name, FA_NONE, attrib, (path, found) => {
    callback(path, found, param | 0);
    return allegro_errno.value;
  });
}
