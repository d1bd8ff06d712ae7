// What `mode13h dat` says about each type of object, and what it extracts.

import type { BITMAP } from '../../runtime/bitmap/bitmap.ts';
import type { RLE_SPRITE } from '../../runtime/blit/rle.ts';
import type { ConstPalette } from '../../runtime/color/rgb.ts';
import {
  DAT_BITMAP,
  DAT_C_SPRITE,
  DAT_FLI,
  DAT_FONT,
  DAT_MIDI,
  DAT_PALETTE,
  DAT_RLE_SPRITE,
  DAT_SAMPLE,
  DAT_XC_SPRITE,
} from '../../runtime/files/ids.ts';
import { Writer } from '../../runtime/files/writer.ts';
import { encodePng } from '../../runtime/formats/images/png.ts';
import type { MIDI } from '../../runtime/sound/midi/song.ts';
import type { SAMPLE } from '../../runtime/sound/sample.ts';
import type { FONT } from '../../runtime/text/font.ts';
import { counted } from '../common/counted.ts';
import { blankWav } from '../runner/wav.ts';
import { fontFiles, swatchPng } from './sheets.ts';

/** Files, by what follows the object's name. */
export type Files = Record<string, Uint8Array>;

export interface Kind<Data = never> {
  /** The TypeScript type of `dat`, where `al` is mode13h. */
  readonly type: string;
  describe(dat: Data): string;
  /** `stem` is the name that the files will have. */
  extract(dat: Data, palette: ConstPalette, stem: string): Files;
}

function imageKind<Data>(type: string, imageOf: (dat: Data) => BITMAP): Kind<Data> {
  return {
    type,
    describe: (dat) => `${imageOf(dat).w}x${imageOf(dat).h}, ${imageOf(dat).depth} bits`,
    extract: (dat, palette): Files =>
      imageOf(dat).dat.length > 0 ? { '.png': encodePng(imageOf(dat), palette) } : {},
  };
}

const spriteKind = (type: string): Kind<RLE_SPRITE> => imageKind(type, (sprite: RLE_SPRITE) => sprite.image);

function wavFile({ bits, stereo, freq, data }: SAMPLE): Uint8Array {
  const { file, sound } = blankWav({ channels: stereo ? 2 : 1, rate: freq, bits }, data.length);
  sound.set(data);
  // A WAV file's 16-bit values are signed.
  if (bits === 16) for (let at = 1; at < sound.length; at += 2) sound[at] ^= 0x80;
  return file;
}

const tracksOf = (song: MIDI): Uint8Array[] => song.track.flatMap(({ data }) => (data ? [data] : []));

function midiFile(song: MIDI): Uint8Array {
  const tracks = tracksOf(song);
  const file = new Writer().text('MThd').i32be(6).u16be(1).u16be(tracks.length).u16be(song.divisions);
  for (const track of tracks) file.text('MTrk').i32be(track.length).append(track);
  return file.bytes;
}

function bytesKind(extensionOf: (bytes: Uint8Array) => string): Kind<Uint8Array> {
  return {
    type: 'Uint8Array',
    describe: ({ length }) => counted(length, 'byte'),
    extract: (bytes) => ({ [extensionOf(bytes)]: bytes }),
  };
}

const FONT_KIND: Kind<FONT> = {
  type: 'al.FONT',
  describe({ kind, height, ranges }) {
    const glyphs = ranges.reduce((total, range) => total + range.glyphs.length, 0);
    return `${kind.name}, ${height} high, ${counted(glyphs, 'glyph')} in ${counted(ranges.length, 'range')}`;
  },
  extract: fontFiles,
};

const SAMPLE_KIND: Kind<SAMPLE> = {
  type: 'al.SAMPLE',
  describe: ({ bits, stereo, freq, len }) =>
    `${bits} bits, ${stereo ? 'stereo' : 'mono'}, ${freq} Hz, ${(len / (freq || 1)).toFixed(2)} s`,
  extract: (sample) => ({ '.wav': wavFile(sample) }),
};

const MIDI_KIND: Kind<MIDI> = {
  type: 'al.MIDI',
  describe: (song) => counted(tracksOf(song).length, 'track'),
  extract: (song) => ({ '.mid': midiFile(song) }),
};

const PALETTE_KIND: Kind<ConstPalette> = {
  type: 'al.PALETTE',
  describe: () => '256 colours',
  extract: (palette) => ({ '.png': swatchPng(palette) }),
};

/** The low byte of the magic number that tells an FLC from an FLI. */
const FLC_MARK = 0x12;

const KINDS = new Map<number, Kind>([
  [DAT_BITMAP, imageKind('al.BITMAP', (bmp: BITMAP) => bmp)],
  [DAT_RLE_SPRITE, spriteKind('al.RLE_SPRITE')],
  [DAT_C_SPRITE, spriteKind('al.COMPILED_SPRITE')],
  [DAT_XC_SPRITE, spriteKind('al.COMPILED_SPRITE')],
  [DAT_FONT, FONT_KIND],
  [DAT_SAMPLE, SAMPLE_KIND],
  [DAT_MIDI, MIDI_KIND],
  [DAT_PALETTE, PALETTE_KIND],
  [DAT_FLI, bytesKind((bytes) => (bytes[4] === FLC_MARK ? '.flc' : '.fli'))],
]);

const PLAIN_BYTES = bytesKind(() => '.bin');

/** The kind of any type but a nested datafile. */
export function kindOf(type: number): Kind<unknown> {
  return KINDS.get(type) ?? PLAIN_BYTES;
}
