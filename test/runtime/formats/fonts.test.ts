import {
  type FONT,
  allegro_error,
  allegro_init,
  font,
  get_font_range_end,
  load_font,
  register_font_file_type,
} from 'mode13h';
import { expect, test } from 'vitest';
import { useDisk } from '../../support/memory-disk.ts';
import { readFixtures } from './fixtures.ts';

const fixtures = readFixtures();
const CLEAN = fixtures['font-script.txt'].toString();
allegro_init();

function loadScript(text: string, path = 'a.txt') {
  useDisk({ ...fixtures, 'fonts/own.fnt': fixtures['font-fixed.fnt'], [path]: text });
  return load_font(path.replace('/', '\\'), null);
}

const shapeOf = (f: FONT | null) => f?.ranges.map(({ begin, glyphs }) => [begin, glyphs.map(({ w }) => w)]);

test.for(
  Object.entries({
    CRLF: CLEAN.replaceAll('\n', '\r\n'),
    CR: CLEAN.replaceAll('\n', '\r'),
    'a BOM': `\uFEFF${CLEAN}`,
    'blank lines': `\n \n${CLEAN.replaceAll('\n', '\n\t\n')}`,
    'upper case': CLEAN.toUpperCase(),
    'tabs and no last newline': CLEAN.replaceAll(' ', ' \t').trim(),
    'DOS paths and Ctrl-Z': `${CLEAN.replaceAll('font-', 'C:\\font-')}\x1a`,
  }),
)('a script with %s reads as a clean one', ([, text]) => {
  const expected = shapeOf(loadScript(CLEAN));
  expect(expected).toHaveLength(4);
  expect(shapeOf(loadScript(text))).toEqual(expected);
});

test("a script's files may be beside it", () => {
  expect(get_font_range_end(loadScript('own.fnt 100', 'fonts/a.txt')!, -1)).toBe(119);
});

test.for([
  ['font-fixed.fnt 32\n\nfont-fixed.fnt', 'line 3 is not "FILE FIRST [LAST]"'],
  ['font-fixed.fnt 40 32', 'line 1 is not "FILE FIRST [LAST]"'],
  ['- 32', 'line 1 has no file to go on with'],
  ['font-fixed.fnt 32\n- 100', 'line 2: the font has no more glyphs'],
  ['none.fnt 32', 'line 1: load_grx_or_bios_font: none.fnt: no such file or folder'],
  ['a.txt 32', 'it claims 5 scripts within scripts, and the limit is 4'],
  ['8.pcx 32', 'it has no glyphs in boxes of colour 255'],
])('the script %j is refused', ([text, cause]) => {
  expect(loadScript(text)).toBeNull();
  expect(allegro_error).toContain(cause);
});

test("a program's own format gets the parameter", () => {
  register_font_file_type('ttf', (_name, _pal, size: number) => (size === 12 ? font : null));
  expect(load_font('A.TTF', null, 12)).toBe(font);
});
