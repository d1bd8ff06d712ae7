// Files of any size in each format, for timing. They hold something like pixel art: flat stretches and noise.

import {
  DAT_BITMAP,
  DAT_FONT,
  DAT_MAGIC,
  DAT_NAME,
  DAT_PROPERTY,
  DAT_RLE_SPRITE,
  DAT_SAMPLE,
  F_NOPACK_MAGIC,
  F_PACK_MAGIC,
} from '../../../runtime/files/ids.ts';
import { packAll } from '../../../runtime/files/pack.ts';
import { Writer } from '../../../runtime/files/writer.ts';

type Rows = Uint8Array[];

/** Rows of `w` pixels of `size` bytes. Half of the stretches repeat the row above. */
export function art(w: number, h: number, size = 1, seed = 1): Rows {
  const next = () => (seed = (Math.imul(seed, 1664525) + 1013904223) | 0) >>> 16;
  const rows: Rows = [];
  for (let y = 0; y < h; y++) {
    const row = rows[y - 1]?.slice() ?? new Uint8Array(w * size);
    for (let x = 0; x < w;) {
      const [end, kind] = [Math.min(w, x + 1 + (next() % 16)), next() % 4];
      for (let color = next(); x < end; x++, color = kind === 0 ? next() : color) {
        for (let i = 0; kind < 2 && i < size; i++) row[x * size + i] = (color >> (3 * i)) % 200;
      }
    }
    rows.push(row);
  }
  return rows;
}

const COLORS = (size: number) => new Uint8Array(256 * size).map((_, i) => i * 7);

/** Cuts a row into runs of one repeated pixel and runs of different ones. */
function* runsOf(row: Uint8Array, size: number, longest: number) {
  const count = row.length / size;
  const repeats = (at: number) =>
    at + 1 < count &&
    row.subarray(at * size, (at + 1) * size).every((byte, i) => byte === row[(at + 1) * size + i]);
  for (let start = 0, end = 1; start < count; start = end++) {
    const isRepeat = repeats(start);
    while (end < count && end - start < longest && (isRepeat ? repeats(end - 1) : !repeats(end))) end++;
    yield {
      isRepeat,
      length: end - start,
      bytes: row.subarray(start * size, (isRepeat ? start + 1 : end) * size),
    };
  }
}

function packets(
  file: Writer,
  row: Uint8Array,
  size: number,
  lead: (length: number, isRepeat: boolean) => number,
) {
  for (const { isRepeat, length, bytes } of runsOf(row, size, 127))
    file.u8(lead(length, isRepeat)).append(bytes);
}

export function bmp(w: number, h: number, bits: number, hasRuns = false): Uint8Array {
  const colors = COLORS(bits === 8 ? 4 : 0);
  const file = new Writer()
    .text('BM')
    .zeros(8)
    .i32le(54 + colors.length)
    .i32le(40)
    .i32le(w)
    .i32le(h);
  file.u16le(1).u16le(bits).i32le(Number(hasRuns)).zeros(20).append(colors);
  for (const row of art(w, h, bits / 8)) {
    for (const { isRepeat, length, bytes } of hasRuns ? runsOf(row, 1, 255) : []) {
      if (isRepeat) file.u8(length).append(bytes);
      else if (length < 3) bytes.forEach((byte) => file.u8(1).u8(byte));
      else
        file
          .u16be(length)
          .append(bytes)
          .zeros(length % 2);
    }
    if (hasRuns) file.zeros(2);
    else file.append(row).zeros(-row.length & 3);
  }
  return file.bytes;
}

export function pcx(w: number, h: number, planes: number): Uint8Array {
  const file = new Writer()
    .append([10, 5, 1, 8])
    .zeros(4)
    .u16le(w - 1)
    .u16le(h - 1)
    .zeros(53)
    .u8(planes)
    .u16le(w)
    .zeros(60);
  for (const row of art(w * planes, h)) {
    for (const { isRepeat, length, bytes } of runsOf(row, 1, 63)) {
      for (const byte of bytes)
        file.append(isRepeat || byte >= 0xc0 ? [0xc0 | (isRepeat ? length : 1), byte] : [byte]);
    }
  }
  return (planes === 1 ? file.u8(12).append(COLORS(3)) : file).bytes;
}

export function tga(w: number, h: number, bits: number, hasRuns = false): Uint8Array {
  const file = new Writer()
    .append([0, 0, hasRuns ? 10 : 2])
    .zeros(9)
    .u16le(w)
    .u16le(h)
    .append([bits, 0]);
  for (const row of art(w, h, bits / 8)) {
    if (hasRuns) packets(file, row, bits / 8, (length, isRepeat) => length + (isRepeat ? 127 : -1));
    else file.append(row);
  }
  return file.bytes;
}

/** `w` is a multiple of 16. */
export function lbm(w: number, h: number): Uint8Array {
  const body = new Writer();
  for (const row of art(w / 8, h * 8))
    packets(body, row, 1, (length, isRepeat) => (isRepeat ? 257 - length : length - 1));
  const file = new Writer()
    .text('FORM')
    .zeros(4)
    .text('ILBMBMHD')
    .i32be(20)
    .u16be(w)
    .u16be(h)
    .zeros(4)
    .append([8, 0, 1])
    .zeros(9);
  return file.text('CMAP').i32be(768).append(COLORS(3)).text('BODY').i32be(body.length).append(body.bytes)
    .bytes;
}

function fliFrame(file: Writer, type: number, chunk: Writer) {
  chunk.zeros(chunk.length % 2);
  file
    .i32le(22 + chunk.length)
    .u16le(0xf1fa)
    .u16le(1)
    .zeros(8)
    .i32le(6 + chunk.length)
    .u16le(type)
    .append(chunk.bytes);
}

/** A whole frame of 320x200, and then frames that change the middle of each row. */
export function fli(frames: number): Uint8Array {
  const file = new Writer().i32le(128).u16le(0xaf11).u16le(frames).u16le(320).u16le(200).u16le(8).zeros(114);
  const whole = new Writer();
  for (const row of art(320, 200))
    packets(whole.u8(0), row, 1, (length, isRepeat) => (isRepeat ? length : -length));
  fliFrame(file, 15, whole);
  for (let frame = 1; frame < frames; frame++) {
    const changes = new Writer().u16le(0).u16le(200);
    for (const row of art(160, 200, 1, frame)) {
      const runs = [...runsOf(row, 1, 127)];
      changes.u8(runs.length);
      for (const { isRepeat, length, bytes } of runs)
        changes.append([1, isRepeat ? -length : length]).append(bytes);
    }
    fliFrame(file, 12, changes);
  }
  return file.bytes;
}

const joined = (rows: Rows) => rows.reduce((all, row) => all.append(row), new Writer()).bytes;

export const plain = (w: number, h: number): Uint8Array => joined(art(w, h));

export const packed = (bytes: Uint8Array): Uint8Array =>
  new Writer().i32be(F_PACK_MAGIC).append(packAll(bytes)).bytes;

function datafileObject(index: number): [type: number, bytes: Uint8Array] {
  const object = new Writer();
  if (index % 50 === 49) {
    object.i32be(1).u8(1).i32be(32).i32be(127);
    for (const glyph of art(24, 96)) object.u16be(12).u16be(12).append(glyph);
    return [DAT_FONT, object.bytes];
  }
  if (index % 10 === 9)
    return [DAT_SAMPLE, object.u16be(8).u16be(11_025).i32be(8000).append(plain(1000, 8)).bytes];
  const rows = art(48, 48, 1, index);
  if (index % 10 !== 8) return [DAT_BITMAP, object.u16be(8).u16be(48).u16be(48).append(joined(rows)).bytes];
  object
    .u16be(8)
    .u16be(56)
    .u16be(48)
    .i32be(48 * 51);
  for (const row of rows)
    object
      .append([-8, 48])
      .append(row.map((pixel) => pixel | 1))
      .u8(0);
  return [DAT_RLE_SPRITE, object.bytes];
}

/** Objects called OBJECT_0 and so on: mostly sprites, with samples and fonts. */
export function datafile(count: number, packing: 'none' | 'objects' | 'whole'): Uint8Array {
  const file = new Writer().i32be(DAT_MAGIC).i32be(count);
  for (let index = 0; index < count; index++) {
    const name = `OBJECT_${index}`;
    const [type, bytes] = datafileObject(index);
    const stored = packing === 'objects' ? packAll(bytes) : bytes;
    file.i32be(DAT_PROPERTY).i32be(DAT_NAME).i32be(name.length).text(name).i32be(type);
    file
      .i32be(stored.length)
      .i32be(packing === 'objects' ? -bytes.length : bytes.length)
      .append(stored);
  }
  return packing === 'whole'
    ? packed(file.bytes)
    : new Writer().i32be(F_NOPACK_MAGIC).append(file.bytes).bytes;
}

/** An 8-bit BMP of 16 glyphs a row, each 15x15. */
export function fontSheet(rows: number): Uint8Array {
  const [w, h] = [260, rows * 16 + 1];
  const file = bmp(w, h, 8);
  const pixels = file.subarray(-w * h);
  pixels.set(
    pixels.map((pixel, i) =>
      (i % w) % 16 === 0 || i % w > 256 || Math.floor(i / w) % 16 === 0 ? 255 : pixel,
    ),
  );
  return file;
}

export function grxFont(glyphs: number): Uint8Array {
  return new Writer()
    .i32le(0x19590214)
    .zeros(4)
    .u16le(16)
    .u16le(16)
    .u16le(32)
    .u16le(31 + glyphs)
    .u16le(1)
    .zeros(38)
    .append(plain(32, glyphs)).bytes;
}
