// File names are strings here, so their encoding is only remembered.

import { U_UTF8 } from '../unicode/encoding.ts';

let filenameEncoding = U_UTF8;

/** Notes the encoding of file names, for `get_filename_encoding`. It changes nothing else. */
export function set_filename_encoding(encoding: number): void {
  filenameEncoding = encoding | 0;
}

/** What `set_filename_encoding` was given, or else `U_UTF8`. */
export function get_filename_encoding(): number {
  return filenameEncoding;
}

/** The older name of `set_filename_encoding`. */
export const set_file_encoding: typeof set_filename_encoding = set_filename_encoding;

/** The older name of `get_filename_encoding`. */
export const get_file_encoding: typeof get_filename_encoding = get_filename_encoding;
