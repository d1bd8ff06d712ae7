// Reading and writing settings. A section of `null` is the part of the file before the first heading.

import { isInstalled } from '../core/lifecycle.ts';
import { AL_ID } from '../core/macros.ts';
import type { Ref } from '../core/types.ts';
import { sprintf } from '../text/format.ts';
import { uatof, ustrtol } from '../unicode/numbers.ts';
import { ustrupr } from '../unicode/strings.ts';
import { bracketed } from './configuration.ts';
import type { ConfigDocument } from './document.ts';
import { configuration } from './startup.ts';

/** A word in either kind of quotes, a word without any, or the comment that ends the list. */
const WORD = /"([^"]*)"?|'([^']*)'?|([^\s#]\S*)|#.*/gs;

function read(
  section: string | null,
  name: string,
  fallback: number,
  parse: (text: string) => number,
): number {
  const text = configuration().get(section, name);
  return text ? parse(text) : fallback;
}

/** A setting's text, or `fallback` if it is missing or empty. */
export function get_config_string<Fallback extends string | null>(
  section: string | null,
  name: string,
  fallback: Fallback,
): string | Fallback {
  return configuration().get(section, name, fallback) as string | Fallback;
}

/** A setting as an integer: decimal, hexadecimal after `0x`, or octal after `0`. */
export function get_config_int(section: string | null, name: string, fallback: number): number {
  const getInt = configuration().hookOf(section)?.getInt;
  return (
    (getInt ? getInt(name, fallback | 0) : read(section, name, fallback, (text) => ustrtol(text, null, 0))) |
    0
  );
}

/** A setting as a hexadecimal integer. */
export function get_config_hex(section: string | null, name: string, fallback: number): number {
  return read(section, name, fallback | 0, (text) => {
    const value = ustrtol(text, null, 16) | 0;
    // As in Allegro, the greatest value is taken for an overflow unless it is spelt in just eight digits.
    return value === 0x7fff_ffff && text.length !== 8 ? -1 : value;
  });
}

/** A setting as a C `float`. */
export function get_config_float(section: string | null, name: string, fallback: number): number {
  return Math.fround(read(section, name, fallback, uatof));
}

/** A setting as a driver's id: a number, or up to four letters as `AL_ID` packs them. */
export function get_config_id(section: string | null, name: string, fallback: number): number {
  return read(section, name, fallback | 0, (text) => {
    const rest = { value: '' };
    const number = ustrtol(text, rest, 0);
    const [a, b, c, d] = `${ustrupr(text)}   `;
    return rest.value ? AL_ID(a, b, c, d) : number | 0;
  });
}

/** A setting's words, or `null` if it has none; `count` gets their number. Quotes group words, and `#` ends them. */
export function get_config_argv(section: string | null, name: string, count: Ref<number>): string[] | null {
  const matches = (configuration().get(section, name) ?? '').matchAll(WORD);
  const words = matches
    .map((match) => match[1] ?? match[2] ?? match[3])
    .filter((word) => word !== undefined)
    .toArray();
  count.value = words.length;
  return words.length > 0 ? words : null;
}

/** A message in the configured language, or as it is if there is no translation. */
export function get_config_text(message: string): string {
  return isInstalled ? configuration().translate(message) : message;
}

/** Changes or adds a setting. `null` or an empty text removes it. */
export function set_config_string(section: string | null, name: string, value: string | null): void {
  configuration().set(section, name, value);
}

/** Stores an integer in decimal. */
export function set_config_int(section: string | null, name: string, value: number): void {
  set_config_string(section, name, String(value | 0));
}

/** Stores an integer in hexadecimal. Any negative one is stored as -1. */
export function set_config_hex(section: string | null, name: string, value: number): void {
  set_config_string(
    section,
    name,
    Math.max(-1, value | 0)
      .toString(16)
      .toUpperCase(),
  );
}

/** Stores a C `float`, with six decimals. */
export function set_config_float(section: string | null, name: string, value: number): void {
  set_config_string(section, name, sprintf('%f', Math.fround(value)));
}

/** Stores a driver's id as its letters, or as a number if it is below 256. */
export function set_config_id(section: string | null, name: string, id: number): void {
  id |= 0;
  const codes = [24, 16, 8, 0].map((shift) => (id >> shift) & 255);
  const [letters] = String.fromCharCode(...codes)
    .replaceAll('\0', ' ')
    .split(' ');
  set_config_string(section, name, id < 256 ? String(id) : letters);
}

function list(names: Ref<string[] | null>, namesIn: (document: ConfigDocument) => string[]): number {
  names.value = [...new Set(configuration().documents.flatMap(namesIn))];
  return names.value.length;
}

/** Puts the names of a section's settings in `names`, and gives their number. */
export function list_config_entries(section: string | null, names: Ref<string[] | null>): number {
  return list(names, (document) => document.names(bracketed(section)));
}

/** Puts the names of the sections, with their brackets, in `names`, and gives their number. */
export function list_config_sections(names: Ref<string[] | null>): number {
  return list(names, (document) => document.sections());
}

/** Lets go of a list of names. */
export function free_config_entries(names: Ref<string[] | null>): void {
  names.value = null;
}
