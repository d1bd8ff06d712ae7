// Lets clang read source as DOS compilers did: `#include "INC\GAME.H"` finds inc/game.h, and Ctrl-Z
// ends a file. The files stay as they are; clang is given a virtual file system that lies over them.

import { readFileSync, readdirSync, statSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { store } from './cache.ts';

const INCLUDE = /^(?:\xef\xbb\xbf)?[ \t]*#[ \t]*include[ \t]*(?:"([^"\r\n]+)"|<([^>\r\n]+)>)/gm;
const END_OF_DOS_FILE = 0x1a;

/** A file that clang sees at `name`, whose bytes are those of another. */
export interface VirtualFile {
  readonly name: string;
  readonly contents: string;
  /** Whether messages, and the file's own includes, go by the path of its contents. */
  readonly isAlias: boolean;
}

export interface Includes {
  /** The source and every header that it might include, whatever its `#if`s say. */
  readonly files: readonly string[];
  readonly virtualFiles: readonly VirtualFile[];
}

function kindOf(path: string): 'file' | 'folder' | undefined {
  const stats = statSync(path, { throwIfNoEntry: false });
  return stats && (stats.isDirectory() ? 'folder' : 'file');
}

/** Finds a file in any letter case and with either slash. An exact match comes first. */
function findLeniently(folder: string, name: string): string | undefined {
  let path = name.startsWith('/') ? '/' : folder;
  for (const part of name.split(/[\\/]+/)) {
    if (kindOf(path) !== 'folder') return undefined;
    const matches = (entry: string): boolean => entry.toLowerCase() === part.toLowerCase();
    path = join(path, kindOf(join(path, part)) ? part : (readdirSync(path).find(matches) ?? part));
  }
  return kindOf(path) === 'file' ? path : undefined;
}

/** Follows the includes of `source` through `folders`, and then through those of the C library. */
export function scanIncludes(source: string, folders: readonly string[], shims: string): Includes {
  const files = new Set([source]);
  const virtualFiles = new Map<string, VirtualFile>();
  const addVirtual = (name: string, contents: string, isAlias: boolean): void =>
    void virtualFiles.set(name, { name, contents, isAlias });

  function follow(name: string, searched: readonly string[]): void {
    for (const folder of searched) {
      const found = findLeniently(folder, name);
      if (!found) continue;
      files.add(found);
      if (found !== resolve(folder, name)) addVirtual(resolve(folder, name), found, true);
      return;
    }
    const plainName = name.toLowerCase().replaceAll(/\\+/g, '/');
    if (plainName !== name) addVirtual(resolve(shims, name), store(`#include <${plainName}>\n`, 'h'), false);
  }

  for (const file of files) {
    const bytes = readFileSync(file);
    for (const [, quoted, angled] of bytes.toString('latin1').matchAll(INCLUDE)) {
      follow(quoted ?? angled, quoted ? [dirname(file), ...folders] : folders);
    }
    const end = bytes.findLastIndex((byte) => byte > 0x20) + 1;
    const mark = bytes.indexOf(END_OF_DOS_FILE, end);
    if (mark >= 0) addVirtual(file, store(bytes.subarray(0, mark), 'h'), false);
  }

  // clang does not follow one virtual file to another, so an alias takes on its target's contents.
  const flatten = (file: VirtualFile): VirtualFile => {
    const target = file.isAlias ? virtualFiles.get(file.contents) : undefined;
    return target ? { ...file, contents: store(`#include "${target.name}"\n`, 'h'), isAlias: false } : file;
  };
  return { files: [...files], virtualFiles: virtualFiles.values().map(flatten).toArray() };
}

/** The flags that show clang these files. */
export function overlayFlags(files: readonly VirtualFile[]): string[] {
  const roots = files.map(({ name, contents, isAlias }) => ({
    type: 'file',
    name,
    'external-contents': contents,
    'use-external-name': isAlias,
  }));
  return ['-ivfsoverlay', store(JSON.stringify({ version: 0, roots }), 'json')];
}
