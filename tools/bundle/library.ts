// Finds the library's own modules, which are .ts files in a clone and .js files once installed.

import { extname, join, relative, sep } from 'node:path';

const ROOT = join(import.meta.dirname, '..', '..');
const ROOMS = new Set(['fonts', 'runtime', 'gui', 'hosts', 'tools']);

/** The file of a module, given its path from the package's root without an extension. */
export function libraryModule(path: string): string {
  return join(ROOT, path + extname(import.meta.filename));
}

export function isLibraryFile(path: string): boolean {
  return ROOMS.has(relative(ROOT, path).split(sep)[0]);
}
