// Which files the file selector lists, and in what order.

import {
  FA_ALL,
  FA_ARCH,
  FA_DIREC,
  FA_HIDDEN,
  FA_RDONLY,
  FA_SYSTEM,
  type FoundFile,
  findFiles,
  forgiveMissing,
} from '../../runtime/files/find.ts';
import { get_extension } from '../../runtime/files/names.ts';

/** What the `ext` of `file_select_ex` asks for. */
export interface FileFilter {
  /** In lower case. With none, any will do. */
  readonly extensions: string[];
  readonly required: number;
  readonly forbidden: number;
}

export const FILTER_SEPARATOR = /[ ,;]/;

/** Reads a filter such as `PCX;BMP;/+r-d`. Hidden and system files are left out unless it names them. */
export function parseFilter(ext: string): FileFilter {
  const attributes = new Map(
    Object.entries({ r: FA_RDONLY, h: FA_HIDDEN, s: FA_SYSTEM, d: FA_DIREC, a: FA_ARCH }),
  );
  const fields = ext.toLowerCase().split(FILTER_SEPARATOR).filter(Boolean);
  let required = 0;
  let forbidden = FA_HIDDEN | FA_SYSTEM;
  let isWanted = true;
  for (const char of fields.findLast((field) => field.startsWith('/')) ?? '') {
    if (char === '+' || char === '-') isWanted = char === '+';
    const bit = attributes.get(char) ?? 0;
    required = isWanted ? required | bit : required & ~bit;
    forbidden = isWanted ? forbidden & ~bit : forbidden | bit;
  }
  return { extensions: fields.filter((field) => !field.startsWith('/')), required, forbidden };
}

function passes({ name, attrib }: FoundFile, { extensions, required, forbidden }: FileFilter): boolean {
  const hasAttributes = (attrib & required) === required && !(attrib & forbidden);
  // Every folder is listed, even a hidden one, unless the filter says something of folders.
  if (attrib & FA_DIREC) return name !== '.' && (hasAttributes || !((required | forbidden) & FA_DIREC));
  return hasAttributes && (extensions.length === 0 || extensions.includes(get_extension(name).toLowerCase()));
}

/**
 * A string that sorts as a name should: folders first, in any letter case, with a dot before any other
 * character, and numbers by their value and then with the most zeros first.
 */
function sortKey(name: string): string {
  const spelled = name
    .toLowerCase()
    .replaceAll('.', '\u0001')
    .replace(
      /(?=\d)(0*)(\d*)/g,
      (_, zeros: string, digits: string) =>
        `0${String.fromCharCode(digits.length)}${digits}${String.fromCharCode(0xffff - zeros.length)}`,
    );
  return (name.endsWith('/') ? 'a' : 'b') + spelled;
}

/** The names in a folder that pass a filter, in order. Those of folders end in a slash. */
export function listFolder(folder: string, filter: FileFilter): string[] {
  const entries = findFiles('file_select_ex', `${folder}*`, FA_ALL)
    .filter((file) => passes(file, filter))
    .map(({ name, attrib }) => (attrib & FA_DIREC ? `${name}/` : name))
    .map((name) => ({ name, key: sortKey(name) }))
    .toArray();
  forgiveMissing();
  return entries.sort((a, b) => (a.key < b.key ? -1 : Number(a.key > b.key))).map(({ name }) => name);
}
