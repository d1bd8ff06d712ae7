// What a program's package.json says about its page.

import { basename, dirname, parse, resolve } from 'node:path';
import type { PadButtons } from '../../hosts/browser/protocol.ts';
import { SCANCODES } from '../../hosts/script/key-names.ts';
import { lookUp } from '../../hosts/script/words.ts';
import type { Project } from '../bundle/project.ts';

/** A setting that is a list of strings, if the project has it. */
export function listSetting(
  { path, settings }: Project,
  name: string,
  example: string,
): string[] | undefined {
  const list = settings[name];
  if (list === undefined || (Array.isArray(list) && list.every((item) => typeof item === 'string')))
    return list;
  throw new Error(`${path}: mode13h.${name} must be a list of strings, like ${example}`);
}

export function padButtons(project: Project): PadButtons | undefined {
  const keys = listSetting(project, 'pad', '["SPACE", "ESC"]')?.map((key) =>
    key.toUpperCase().replace(/^KEY_/, ''),
  );
  try {
    return keys?.map((key) => [lookUp(SCANCODES, key, 'key'), key]);
  } catch (cause) {
    throw new Error(`${project.path}: mode13h.pad: ${(cause as Error).message}`, { cause });
  }
}

/** The game's name: its package's, or else made from its folder and file. */
export function gameName({ name }: Project, program: string): string {
  return typeof name === 'string' && name
    ? name
    : `${basename(dirname(resolve(program)))}-${parse(program).name}`;
}
