// How much of Allegro's manual there is, counted from the exports and from allegro.h.

import { readFileSync } from 'node:fs';
import { generateHeaders } from '../c/headers.ts';
import { CHAPTERS } from './chapters.ts';
import type { Exports } from './exports.ts';
import { code, page, table } from './markdown.ts';

/** What to write in TypeScript for the names that only make sense on a C buffer. */
const INSTEAD: Readonly<Record<string, string>> = {
  'register_uformat set_ucodepage need_uconvert uconvert_size do_uconvert uconvert':
    '`new TextDecoder(encoding).decode(bytes)` and `new TextEncoder().encode(text)`',
  'uisok uwidth_max': 'nothing: a string can hold any character',
  'ugetx ugetxc': '`for (const char of text)`',
  uoffset: "`[...text].slice(index).join('')` for `text + uoffset(text, index)`",
  usetc: '`text += String.fromCodePoint(code)`',
  'usetat uinsert uremove': "`[...text].toSpliced(index, count, char).join('')`",
  'ustrdup _ustrdup ustrcpy ustrzcpy': '`copy = text`',
  'ustrcat ustrzcat': '`text += more`',
  'ustrncpy ustrzncpy ustrncat ustrzncat': "`[...text].slice(0, count).join('')`",
  'uvsprintf uvszprintf': '`usprintf(format, ...args)`',
};

function adviceFor(name: string): string | undefined {
  return Object.entries(INSTEAD).find(([names]) => names.split(' ').includes(name))?.[1];
}

function wordsOfHeaders(): Set<string> {
  const written = readFileSync(new URL('../c/include/allegro.h', import.meta.url), 'utf8');
  return new Set((written + generateHeaders()['mode13h/allegro.h']).match(/\w+/g));
}

const list = (names: readonly string[]): string => names.map(code).join(', ');

export function coveragePage(exports: Exports): string {
  const inC = wordsOfHeaders();
  const chapters = CHAPTERS.map(({ title, file, names }) => {
    const {
      exported = [],
      cOnly = [],
      missing = [],
    } = Object.groupBy(names, (name) =>
      exports.has(name) ? 'exported' : inC.has(name) && adviceFor(name) ? 'cOnly' : 'missing',
    );
    const counts = [names, exported, cOnly, missing].map(({ length }) => length);
    return { title, link: exported.length > 0 ? `[${title}](api/${file})` : title, counts, cOnly, missing };
  });
  const totals = chapters[0].counts.map((_, column) =>
    chapters.reduce((sum, { counts }) => sum + counts[column], 0),
  );
  const advice = Map.groupBy(
    chapters.flatMap(({ cOnly }) => cOnly),
    (name) => adviceFor(name)!,
  );
  return page('Coverage', [
    "The names that Allegro 4.4's manual has an entry for. Constants, macros and older names that it only mentions are not counted; the [API reference](api/README.md) lists those too.",
    table(
      ['chapter', 'names', 'exported', 'C only', 'not supported'],
      [...chapters.map(({ link, counts }) => [link, ...counts]), ['**all**', ...totals]],
    ),
    '## C only',
    '`allegro.h` declares these, and `mode13h` does not export them.',
    table(
      ['names', 'what to write in TypeScript'],
      [...advice].map(([instead, names]) => [list(names), instead]),
    ),
    '## Not supported',
    table(
      ['chapter', 'names'],
      chapters
        .filter(({ missing }) => missing.length > 0)
        .map(({ title, missing }) => [title, list(missing)]),
    ),
  ]);
}
