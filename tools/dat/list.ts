import { counted } from '../common/counted.ts';
import type { Entry } from './entries.ts';
import { kindOf } from './kinds.ts';

/** A datafile's text cannot move the cursor or start a line of its own. */
const printable = (text: string): string => text.replaceAll(/[\p{C}\p{Zl}\p{Zp}]/gu, '?');

const MAX_NAME_COLUMN = 40;

function typeName(type: number): string {
  return String.fromCharCode(...[24, 16, 8, 0].map((shift) => (type >> shift) & 0xff));
}

function rows(entries: readonly Entry[], prefix: string): string[][] {
  return entries.flatMap(({ type, name, dat, children }, index) => [
    [
      String(index),
      typeName(type),
      prefix + name,
      children ? counted(children.length, 'object') : kindOf(type).describe(dat),
    ],
    ...rows(children ?? [], `${prefix}${name.slice(0, MAX_NAME_COLUMN)}/`),
  ]);
}

/** A line for each object: its index, type, name and a description. */
export function listing(entries: readonly Entry[]): string {
  const table = rows(entries, '');
  const width = Math.min(
    table.reduce((most, [, , name]) => Math.max(most, name.length), 0),
    MAX_NAME_COLUMN,
  );
  return table
    .map(([index, type, name, about]) =>
      printable(`${index.padStart(4)}  ${type}  ${name.padEnd(width)}  ${about}`),
    )
    .join('\n');
}
