// File names, written to C's buffers.

import * as core from '../../../../runtime/files/names.ts';
import { currentFolder } from '../../../../runtime/files/paths.ts';
import * as resources from '../../../../runtime/files/resources.ts';
import { readText, writeText } from '../types/text.ts';
import { pointerToRest } from './strings.ts';

type Name = string | null;

/** For a function that gives a path: takes C's buffer first and its size last, and gives the buffer. */
function intoBuffer(
  build: (...parts: string[]) => Name,
): (buffer: number, ...rest: (string | number)[]) => number {
  return (buffer, ...rest) => {
    const path = build(...(rest.slice(0, -1) as string[]));
    return path === null ? 0 : writeText(buffer, path, rest.at(-1) as number);
  };
}

const inPlace =
  (change: (path: string) => string) =>
  (buffer: number): number =>
    writeText(buffer, change(readText(buffer)));

export const canonicalize_filename = /* @__PURE__ */ intoBuffer(core.canonicalize_filename);
export const make_absolute_filename = /* @__PURE__ */ intoBuffer(core.make_absolute_filename);
export const make_relative_filename = /* @__PURE__ */ intoBuffer(core.make_relative_filename);
export const replace_filename = /* @__PURE__ */ intoBuffer(core.replace_filename);
export const replace_extension = /* @__PURE__ */ intoBuffer(core.replace_extension);
export const append_filename = /* @__PURE__ */ intoBuffer(core.append_filename);
export const get_executable_name = /* @__PURE__ */ intoBuffer(core.get_executable_name);

export const fix_filename_case = /* @__PURE__ */ inPlace(core.fix_filename_case);
export const fix_filename_slashes = /* @__PURE__ */ inPlace(core.fix_filename_slashes);
export const put_backslash = /* @__PURE__ */ inPlace(core.put_backslash);

export const get_filename = (path: number): number => pointerToRest(path, core.get_filename(readText(path)));
export const get_extension = (path: number): number =>
  pointerToRest(path, core.get_extension(readText(path)));

export function find_allegro_resource(
  buffer: number,
  ...rest: [Name, Name, Name, Name, Name, Name, number]
): number {
  const [resource, extension, datafile, object, variable, folder, size] = rest;
  const path = resources.find_allegro_resource(resource, extension, datafile, object, variable, folder);
  if (path !== null) writeText(buffer, path, size);
  return path === null ? -1 : 0;
}

export function _al_getdcwd(_drive: number, buffer: number, size: number): void {
  writeText(buffer, core.put_backslash(currentFolder), size);
}
