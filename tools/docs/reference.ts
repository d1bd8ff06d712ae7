// The API reference: a page for each chapter, from the doc comments.

import { dirname } from 'node:path';
import { CHAPTERS, type Chapter } from './chapters.ts';
import type { Declared, Exports } from './exports.ts';
import { code, page, table } from './markdown.ts';

/** Where names that the manual omits go, by the start of their file's path, if not with their neighbours. */
const HOMES = Object.entries({
  'runtime/core/': 'Using Allegro',
  'runtime/system/other-systems': 'Using Allegro',
  'runtime/input/key': 'Keyboard',
  'runtime/input/joy': 'Joystick',
  'runtime/video/access': 'Direct access',
  'runtime/video/': 'Graphics modes',
  'runtime/files/ids': 'Datafiles',
  'runtime/sound/drivers': 'Sound set-up',
  'runtime/text/': 'Text output',
  'gui/globals': 'Using Allegro',
  'gui/': 'GUI',
});

/** A declaration, with the names that it is exported under. */
type Entry = readonly [declared: Declared, names: string[]];

const manualChapter = ([, names]: Entry): Chapter | undefined =>
  CHAPTERS.find((chapter) => names.some((name) => chapter.names.includes(name)));

function commonestChapter(entries: Entry[]): Chapter | undefined {
  const chapters = entries.map(manualChapter).filter((chapter) => chapter && chapter.title !== 'Types');
  return [...Map.groupBy(chapters, (chapter) => chapter).values()].sort(
    (a, b) => b.length - a.length,
  )[0]?.[0];
}

/** A name that the manual omits joins its neighbours in its file, or else in its folder. */
function sortIntoChapters(exports: Exports): Map<Chapter | undefined, Entry[]> {
  const byDeclaration = Map.groupBy(exports.keys(), (name) => exports.get(name)!);
  const entries: Entry[] = [...byDeclaration];
  const homes = new Map<string, Chapter | undefined>();
  const homeOf = (file: string): Chapter | undefined =>
    CHAPTERS.find(({ title }) => title === HOMES.find(([path]) => file.startsWith(path))?.[1]) ??
    commonestChapter(entries.filter(([other]) => other.file === file)) ??
    commonestChapter(entries.filter(([other]) => other.file.startsWith(dirname(file)))) ??
    CHAPTERS[0];
  return Map.groupBy(
    entries,
    (entry) => manualChapter(entry) ?? homes.getOrInsertComputed(entry[0].file, homeOf),
  );
}

const titleOf = ([{ name }, names]: Entry): string => (names.includes(name) ? name : names[0]);

function description(entry: Entry): string {
  const aliases = entry[1].filter((name) => name !== titleOf(entry));
  return [...entry[0].docs, ...(aliases.length > 0 ? [`Also ${aliases.map(code).join(', ')}.`] : [])].join(
    ' ',
  );
}

function chapterPage({ title, names }: Chapter, entries: Entry[]): string {
  const place = (entry: Entry): number => [...names, titleOf(entry)].indexOf(titleOf(entry));
  const { constants = [], others = [] } = Object.groupBy(entries, ([{ literal }]) =>
    literal ? 'constants' : 'others',
  );
  const sections = others
    .toSorted((a, b) => place(a) - place(b))
    .map(
      (entry) =>
        `## ${code(titleOf(entry))}\n\n\`\`\`ts\n${entry[0].signatures.join('\n')}\n\`\`\`\n\n${description(entry)}`,
    );
  const rows = constants.map((entry) => [code(titleOf(entry)), code(entry[0].literal!), description(entry)]);
  return page(title, [
    ...sections,
    ...(rows.length > 0 ? ['## Constants', table(['name', 'value', 'meaning'], rows)] : []),
  ]);
}

/** The pages, by their names in docs/api. */
export function referencePages(exports: Exports): Map<string, string> {
  const contents = sortIntoChapters(exports);
  const chapters = CHAPTERS.filter((chapter) => contents.has(chapter));
  const index = page('API reference', [
    "Everything that `mode13h` exports, in the chapters of Allegro's manual. [Coverage](../coverage.md) says what is missing.",
    table(
      ['chapter', 'entries'],
      chapters.map((chapter) => [`[${chapter.title}](${chapter.file})`, contents.get(chapter)!.length]),
    ),
  ]);
  return new Map([
    ['README.md', index],
    ...chapters.map((chapter) => [chapter.file, chapterPage(chapter, contents.get(chapter)!)] as const),
  ]);
}
