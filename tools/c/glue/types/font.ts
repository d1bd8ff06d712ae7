// Fonts. C sees Allegro's lists of glyph ranges, and a font that C has built or rebuilt is read from them.

import type { Glyph, GlyphRange, MonoGlyph } from '../../../../fonts/glyphs.ts';
import { BITMAP } from '../../../../runtime/bitmap/bitmap.ts';
import { release } from '../../../../runtime/core/heap.ts';
import { u8 } from '../../../../runtime/core/memory.ts';
import { colorFont } from '../../../../runtime/text/color-font.ts';
import type { FONT, FontKind } from '../../../../runtime/text/font.ts';
import { monoFont } from '../../../../runtime/text/mono-font.ts';
import * as layouts from '../layouts.ts';
import { allocateWords, allocateZeros, badPointer, readWord, view, writeWord } from '../memory.ts';
import { bitmap } from './bitmap.ts';
import type { Conversion, Storage } from './conversion.ts';
import { allocateWithMethods, usesField } from './fields.ts';

type KindName = FontKind['name'];

const { at: AT } = layouts.FONT;
const { at: GLYPH } = layouts.FONT_GLYPH;
/** Ranges of either kind are laid out alike. */
const { at: RANGE } = layouts.FONT_MONO_DATA;

/** Each font that C knows, with the `data` that it had when the two last agreed. */
const known = /* @__PURE__ */ new Map<number, { font: FONT; data: number }>();
const addresses = /* @__PURE__ */ new WeakMap<FONT, number>();
const vtables = /* @__PURE__ */ new Map<KindName, number>();

const vtableOf = (kind: KindName): number =>
  vtables.getOrInsertComputed(kind, () => allocateWithMethods(layouts.FONT_VTABLE));

export const glyph: Conversion<MonoGlyph> = {
  from(address) {
    const [w, h] = [view.getInt16(address + GLYPH.w, true), view.getInt16(address + GLYPH.h, true)];
    return { w, h, dat: u8.slice(address + GLYPH.dat, address + GLYPH.dat + ((w + 7) >> 3) * h) };
  },
  to({ w, h, dat }) {
    const address = allocateZeros(GLYPH.dat + dat.length);
    view.setInt16(address + GLYPH.w, w, true);
    view.setInt16(address + GLYPH.h, h, true);
    u8.set(dat, address + GLYPH.dat);
    return address;
  },
};

function writeRanges({ ranges }: FONT): number {
  const write = (picture: Glyph): number =>
    picture instanceof BITMAP ? bitmap.to(picture) : glyph.to(picture as MonoGlyph);
  return ranges.reduceRight(
    (next, { begin, glyphs }) =>
      allocateWords([begin, begin + glyphs.length, allocateWords(glyphs.map(write)), next]),
    0,
  );
}

/** The ranges of the font at an address, with each glyph as `read` gives it. */
function readRanges<Picture>(
  address: number,
  read: (glyph: number) => Picture,
): { range: number; begin: number; glyphs: Picture[] }[] {
  const ranges = [];
  for (let range = readWord(address + AT.data); range; range = readWord(range + RANGE.next)) {
    const [begin, end, list] = [RANGE.begin, RANGE.end, RANGE.glyphs].map((field) => readWord(range + field));
    ranges.push({
      range,
      begin,
      glyphs: Array.from({ length: end - begin }, (_, i) => read(readWord(list + 4 * i))),
    });
  }
  return ranges;
}

function remember(address: number, font: FONT): FONT {
  known.set(address, { font, data: readWord(address + AT.data) });
  addresses.set(font, address);
  return font;
}

function readFont(address: number): FONT {
  const [height, vtable] = [readWord(address + AT.height), readWord(address + AT.vtable)];
  if (vtable === vtableOf('mono'))
    return monoFont(
      height,
      readRanges(address, (at) => glyph.from(at)),
    );
  if (vtable !== vtableOf('color') && vtable !== vtableOf('trans')) {
    throw badPointer(
      address,
      'is not a FONT, was destroyed, or has a vtable of its own, which is not supported',
    );
  }
  return colorFont(height, readRanges(address, (at) => bitmap.from(at)) as GlyphRange<BITMAP>[]);
}

function freeRanges(address: number): void {
  const isMono = readWord(address + AT.vtable) === vtableOf('mono');
  for (const { range } of readRanges(address, (at) => isMono && release(at))) {
    release(readWord(range + RANGE.glyphs));
    release(range);
  }
}

function writeFont(address: number, font: FONT): number {
  writeWord(address + AT.data, usesField(layouts.FONT, 'data') ? writeRanges(font) : 0);
  writeWord(address + AT.height, font.height);
  writeWord(address + AT.vtable, vtableOf(font.kind.name));
  remember(address, font);
  return address;
}

export const font: Conversion<FONT | null> = {
  from(address) {
    if (!address) return null;
    const entry = known.get(address);
    if (entry?.data !== readWord(address + AT.data)) return remember(address, readFont(address));
    entry.font.height = readWord(address + AT.height);
    return entry.font;
  },
  to: (value) => (value ? (addresses.get(value) ?? writeFont(allocateZeros(layouts.FONT.size), value)) : 0),
};

/** Shows C what the library has changed of a font. */
export function refreshFont(changed: FONT): void {
  freeRanges(font.to(changed));
  writeFont(font.to(changed), changed);
}

export function freeFont(destroyed: FONT): void {
  const address = font.to(destroyed);
  freeRanges(address);
  writeWord(address + AT.vtable, 0);
  known.delete(address);
  release(address);
}

export const fontVtable: Storage<KindName> = { save: (address, kind) => writeWord(address, vtableOf(kind)) };
