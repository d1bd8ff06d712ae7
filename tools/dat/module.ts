// Writes a datafile's indexes as a module, with the names that the grabber gave them in a C header.

import { existsSync, readFileSync } from 'node:fs';
import { DAT_ID } from '../../runtime/formats/datafile/objects.ts';
import { get_datafile_property } from '../../runtime/formats/datafile/load.ts';
import { writeFile } from '../common/write-file.ts';
import { type Entry, GRABBER_INFO, distinguisher } from './entries.ts';
import { kindOf } from './kinds.ts';

const BANNER = '// Written by `mode13h dat`. Do not edit.\n';

const MAX_NAME_LENGTH = 128;

/** What a constant cannot be called, and what the module itself declares. */
const TAKEN = `arguments await break case catch class const continue debugger default delete do else enum eval
  export extends false finally for function if implements import in instanceof interface let new null package
  private protected public return static super switch this throw true try typeof undefined var void while with
  yield globalThis al Datafile Holding`.split(/\s+/);

/** Nothing but an identifier reaches the module. */
const asIdentifier = (name: string): string =>
  name
    .slice(0, MAX_NAME_LENGTH)
    .replaceAll(/\P{ID_Continue}/gu, '_')
    .replace(/^(?![\p{ID_Start}_])/u, '_');

function constants(entries: readonly Entry[], prefix: string, distinct: (name: string) => string): string[] {
  const constant = (name: string, value: number): string =>
    `export const ${distinct(asIdentifier(name))} = ${value};`;
  return entries.flatMap(({ type, name, children }, index) => {
    if (type === GRABBER_INFO) return [];
    const full = prefix + (name || `OBJECT_${index}`).slice(0, MAX_NAME_LENGTH);
    const own = constant(full, index);
    return children
      ? [own, ...constants(children, `${full}_`, distinct), constant(`${full}_COUNT`, children.length)]
      : [own];
  });
}

function tuple(entries: readonly Entry[], indent: string): string {
  const types = entries.map(
    ({ type, children }) => `Holding<${children ? tuple(children, `${indent}  `) : kindOf(type).type}>`,
  );
  return `[\n${[...types, 'Holding<null>'].map((type) => `${indent}  ${type},\n`).join('')}${indent}]`;
}

function moduleText(entries: readonly Entry[]): string {
  const distinct = distinguisher();
  TAKEN.forEach(distinct);
  const info = entries.find(({ type }) => type === GRABBER_INFO);
  const prefix = info ? get_datafile_property(info, DAT_ID('H', 'P', 'R', 'E')) : '';
  return `${BANNER}
import type * as al from 'mode13h';

${constants(entries, prefix.replace(/[^_]$/, '$&_'), distinct).join('\n')}

type Holding<Data> = Omit<al.DATAFILE, 'dat'> & { dat: Data };

/** The type of each object: \`load_datafile(file) as Datafile\`. */
export type Datafile = ${tuple(entries, '')};
`;
}

export function writeModule(entries: readonly Entry[], file: string): void {
  const old = existsSync(file) ? readFileSync(file, 'utf8') : '';
  if (old && !old.startsWith(BANNER.trim()))
    throw new Error(`${file} was not written by mode13h dat; delete it first`);
  writeFile(file, moduleText(entries));
}
