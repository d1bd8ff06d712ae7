// PNG, which Allegro lacks. fast-png does the decoding and encoding.

import { type DecodedPng, decode, encode } from 'fast-png';
import { Unzlib } from 'fflate';
import { hasAlpha } from '../../bitmap/alpha.ts';
import { type BITMAP, BYTES_PER_PIXEL } from '../../bitmap/bitmap.ts';
import type { ConstPalette, PALETTE } from '../../color/rgb.ts';
import { FormatError, demand } from '../../files/failure.ts';
import { CUT_SHORT, Reader } from '../../files/reader.ts';
import { Writer } from '../../files/writer.ts';
import { reorder, spread } from './layouts.ts';
import { type Picture, greys, loadPicture } from './picture.ts';
import { checkSize, readRows } from './read-rows.ts';
import { paletteBytes, savePicture, withByteChannels, writeRows } from './write-rows.ts';

const SIGNATURE = '\x89PNG\r\n\x1a\n';
const HEADER_SIZE = 13;
/** The channels of each colour type. */
const CHANNELS = [1, 0, 3, 1, 2, 0, 4];
/** Deflate can grow a thousandfold, so it is measured in pieces this small. */
const PIECE_SIZE = 0x4000;

/** The least and the most that the pixels may inflate to. Interlacing adds up to a filter byte a row. */
function inflatedSizes(header: Reader): [least: number, most: number] {
  const [w, h] = [header.i32be(), header.i32be()];
  const [bits, colorType, , , isInterlaced] = header.take(5);
  checkSize(w, h);
  demand(CHANNELS[colorType] && (bits >= 8 || CHANNELS[colorType] === 1), 'its colour type is not valid');
  demand(bits >= 8 || !isInterlaced, 'interlacing is not supported below 8 bits a pixel');
  const size = (Math.ceil((w * bits * CHANNELS[colorType]) / 8) + 1) * h;
  return [size, isInterlaced ? size + h + 7 : size];
}

/**
 * Copies the chunks that make up the picture, once it is sure that they hold as many pixels as the header
 * says. fast-png would inflate pixels and colour profiles without bound, and make up missing bytes.
 */
function vet(reader: Reader): Uint8Array {
  demand(reader.tag(SIGNATURE.length) === SIGNATURE, 'it is not a PNG file');
  const vetted = new Writer().append(reader.bytes.subarray(0, reader.at));
  let [least, most, size] = [0, 0, 0];
  const inflater = new Unzlib((piece) => demand((size += piece.length) <= most, 'it has too many pixels'));
  for (let name = ''; name !== 'IEND';) {
    const start = reader.at;
    const length = reader.i32be();
    name = reader.tag(4);
    const body = reader.take(length);
    reader.skip(4);
    demand(
      start === SIGNATURE.length ? name === 'IHDR' && length === HEADER_SIZE : name !== 'IHDR',
      'its header is damaged',
    );
    if (name === 'IHDR') [least, most] = inflatedSizes(new Reader(body));
    for (let at = 0; name === 'IDAT' && at < length; at += PIECE_SIZE)
      inflater.push(body.subarray(at, at + PIECE_SIZE));
    if (/^(IHDR|PLTE|tRNS|IDAT|IEND)$/.test(name)) vetted.append(reader.bytes.subarray(start, reader.at));
  }
  inflater.push(new Uint8Array(), true);
  demand(size >= least, CUT_SHORT);
  return vetted.bytes;
}

function decodeChecked(reader: Reader): DecodedPng {
  try {
    return decode(vet(reader), { checkCrc: true });
  } catch (error) {
    throw error instanceof FormatError ? error : new FormatError((error as Error).message);
  }
}

/** Truecolor with one colour named as transparent becomes truecolor with alpha. */
function withKeyAsAlpha(png: DecodedPng): DecodedPng {
  const { data, transparency: key, channels } = png;
  if (!key || channels !== 3) return png;
  const rgba = new Uint16Array((data.length / 3) * 4);
  for (let from = 0, to = 0; from < data.length; from += 3, to += 4) {
    for (let i = 0; i < 3; i++) rgba[to + i] = data[from + i];
    rgba[to + 3] = key.every((level, i) => level === data[from + i]) ? 0 : 0xffff;
  }
  return { ...png, data: rgba, channels: 4 };
}

function parsePng(reader: Reader): Picture {
  const { width: w, height: h, depth, channels, data, palette } = withKeyAsAlpha(decodeChecked(reader));
  const bits = Math.min(depth, 8);
  const bytes = new Reader(new Uint8Array(depth > 8 ? data.map((level) => level >> 8) : data));
  const pitch = Math.ceil((w * channels * bits) / 8);
  if (channels === 1) {
    const colors = palette
      ? Uint8Array.from(palette.flatMap((entry) => entry.slice(0, 3)))
      : greys(1 << bits);
    return { bmp: readRows(bytes, { w, h, depth: 8, pitch, convert: spread(bits) }), colors };
  }
  const isOpaque = channels === 3;
  const convert =
    channels === 2 ? reorder('ya', 'yyya') : isOpaque ? reorder('rgb', 'bgr') : reorder('rgba', 'bgra');
  return { bmp: readRows(bytes, { w, h, depth: isOpaque ? 24 : 32, pitch, convert }), hasAlpha: !isOpaque };
}

export function encodePng(original: BITMAP, pal: ConstPalette): Uint8Array {
  return withByteChannels(original, (bmp) => {
    const { w: width, h: height, depth } = bmp;
    const order = depth === 8 ? 'i' : hasAlpha(bmp) ? 'rgba' : 'rgb';
    const channels = order.length;
    const convert = depth === 8 ? undefined : reorder('bgra'.slice(0, BYTES_PER_PIXEL(depth)), order);
    const data = writeRows(bmp, new Uint8Array(width * height * channels), { pixelSize: channels, convert });
    const levels = paletteBytes(pal, 'rgb');
    const palette =
      depth === 8 ? Array.from({ length: 256 }, (_, i) => [...levels.subarray(3 * i, 3 * i + 3)]) : undefined;
    return encode({ width, height, channels, data, palette });
  });
}

/**
 * `load_bitmap` for a PNG file, whatever its name. An indexed or grey one has 8 bits and keeps its palette,
 * one with alpha has 32, and any other 24.
 */
export function load_png(filename: string, pal: PALETTE | null): BITMAP | null {
  return loadPicture('load_png', filename, pal, parsePng);
}

/** `save_bitmap` as a PNG file: indexed for 8 bits, and with alpha if any pixel has some. */
export function save_png(filename: string, bmp: BITMAP, pal: ConstPalette | null): number {
  return savePicture('save_png', filename, bmp, pal, encodePng);
}
