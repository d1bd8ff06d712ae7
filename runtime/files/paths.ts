// From a path as a program wrote it, perhaps for DOS, to the one that the disk knows.

import { DiskError } from '../core/disk.ts';
import { host } from '../core/host.ts';

/** The folder that relative paths start from. Only C's `chdir` moves it. */
export let currentFolder = '/';

/** Cuts a path after its last slash, backslash or drive letter. */
export function splitPath(path: string): [folder: string, name: string] {
  const cut = Math.max(path.lastIndexOf('/') + 1, path.lastIndexOf('\\') + 1, driveLength(path));
  return [path.slice(0, cut), path.slice(cut)];
}

function driveLength(path: string): number {
  return /^[a-z]:/i.test(path) ? 2 : 0;
}

/** The steps that are left of these once `.` and `..` are followed. Nothing is above the root. */
export function followSteps(steps: readonly string[]): string[] {
  const route: string[] = [];
  for (const step of steps) {
    if (step === '..') route.pop();
    else if (step && step !== '.') route.push(step);
  }
  return route;
}

export function joinPath(folder: string, name: string): string {
  return folder === '/' ? folder + name : `${folder}/${name}`;
}

/**
 * Every name that is not there means a look through the whole folder, so filling a large one would take
 * quadratic time. Its listing therefore serves one more search for each so many names in it.
 */
const NAMES_PER_REUSE = 128;

let listing: { folder: string; spellings: Map<string, string[]>; reuses: number } | undefined;

/** The names in a folder that may be `name` in another case. */
function spellingsOf(folder: string, name: string): string[] {
  if (listing?.folder !== folder || listing.reuses-- < 1) {
    const names = host.disk.list(folder).map((entry) => entry.name);
    const spellings = Map.groupBy(names, (known) => known.toLowerCase());
    if (names.length < NAMES_PER_REUSE) return spellings.get(name.toLowerCase()) ?? [];
    listing = { folder, spellings, reuses: names.length / NAMES_PER_REUSE };
  }
  const spellings = listing.spellings.getOrInsert(name.toLowerCase(), []);
  // The program may be about to create this one.
  if (!spellings.includes(name)) spellings.push(name);
  return spellings;
}

/** The path of what `name` means in a folder, or `undefined` if it has no such name in any case. */
function findInFolder(folder: string, name: string): string | undefined {
  const exact = joinPath(folder, name);
  if (host.disk.stat(exact)) return exact;
  if (!host.disk.stat(folder)?.isFolder) return undefined;
  const matches = spellingsOf(folder, name)
    .map((spelling) => joinPath(folder, spelling))
    .filter((path) => host.disk.stat(path));
  if (matches.length < 2) return matches[0];
  const both = matches.sort().join(' and ');
  throw new DiskError('ENOENT', exact, `${both} differ only by case; use the exact name of one`);
}

/** A program's path from the root, with slashes and no drive letter, but in its own letter case. */
export function absolutePath(path: string): string {
  if (typeof path !== 'string') throw new TypeError(`a file name must be a string, not ${String(path)}`);
  if (!path || path.includes('\0')) throw new DiskError('ENOENT', JSON.stringify(path), 'not a file name');
  const local = path.slice(driveLength(path)).replaceAll('\\', '/');
  const full = local.startsWith('/') ? local : joinPath(currentFolder, local);
  return /\/\.{0,2}(\/|$)/.test(full) ? `/${followSteps(full.split('/')).join('/')}` : full;
}

/**
 * The disk's own path for a program's. Backslashes, a drive letter and any letter case will do, and
 * an exact match wins. What does not exist yet keeps its spelling. Throws a `DiskError` if ambiguous.
 */
export function resolvePath(path: string): string {
  const exact = absolutePath(path);
  if (host.disk.stat(exact)) return exact;
  const steps = exact.slice(1).split('/');
  let resolved = '/';
  for (const [index, step] of steps.entries()) {
    const found = findInFolder(resolved, step);
    if (!found) return joinPath(resolved, steps.slice(index).join('/'));
    resolved = found;
  }
  return resolved;
}

/** `resolvePath`, for what has to be a folder. */
export function resolveFolder(path: string): string {
  const folder = resolvePath(path);
  const info = host.disk.stat(folder);
  if (!info?.isFolder) throw new DiskError(info ? 'ENOTDIR' : 'ENOENT', folder);
  return folder;
}

/** `resolvePath`, for a file that is about to be written. Throws a `DiskError` if it could not be. */
export function resolveWritable(path: string): string {
  const target = resolvePath(path);
  const info = host.disk.stat(target);
  if (info?.isFolder) throw new DiskError('EISDIR', target);
  if (info?.isReadOnly) throw new DiskError('EACCES', target);
  if (!info) resolveFolder(splitPath(target)[0]);
  return target;
}

export function changeFolder(path: string): void {
  currentFolder = resolveFolder(path);
}
