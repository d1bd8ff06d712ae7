// Loading and saving samples.

import { errorVariables } from '../core/errors.ts';
import { FALSE, TRUE } from '../core/types.ts';
import { parseFile } from '../files/container.ts';
import { demand } from '../files/failure.ts';
import { FileTypes } from '../files/file-types.ts';
import { type PACKFILE, parsePackfile } from '../files/packfile.ts';
import type { Reader } from '../files/reader.ts';
import { type SAMPLE, allocateSample, checkSample, frameSize } from './sample.ts';

type Format = Pick<SAMPLE, 'bits' | 'stereo' | 'freq'>;

interface SampleFileType {
  load: ((filename: string) => SAMPLE | null) | null;
  save: ((filename: string, spl: SAMPLE) => number) | null;
}

const WAV_PCM = 1;
const VOC_8_BIT_BLOCK = 1;
const VOC_GENERAL_BLOCK = 9;

/** Reads PCM, whose 16-bit values are signed in a file and unsigned in a sample. */
function readFrames(reader: Reader, format: Format, size: number): SAMPLE {
  demand(format.bits === 8 || format.bits === 16, `it has ${format.bits}-bit values, not 8 or 16`);
  const bytes = reader.take(size);
  // As in Allegro, half a stereo frame counts as one at 8 bits, and three quarters do at 16.
  const frames = Math.floor((format.stereo ? size + 1 : size) / frameSize(format));
  const spl = allocateSample(format.bits, format.stereo, format.freq, frames);
  demand(spl, 'it does not fit in the memory');
  const { data, data16 } = spl;
  data.set(bytes.subarray(0, data.length));
  if (format.bits === 16) for (let at = 0; at < data16.length; at++) data16[at] ^= 0x8000;
  return spl;
}

function readWavFormat(reader: Reader, size: number): Format {
  const [encoding, channels, freq] = [reader.u16le(), reader.u16le(), reader.i32le()];
  demand(encoding === WAV_PCM, `its encoding is ${encoding}; convert it to plain PCM of 8 or 16 bits`);
  demand(channels === 1 || channels === 2, `it has ${channels} channels, not 1 or 2`);
  reader.skip(6);
  const bits = reader.u16le();
  reader.skip(Math.max(size - 16, 0));
  return { bits, stereo: channels === 2 ? TRUE : FALSE, freq };
}

function readWav(reader: Reader): SAMPLE {
  demand(reader.has(12) && /^RIFF....WAVE$/s.test(reader.tag(12)), 'it is not a WAV file');
  let format: Format = { bits: 8, stereo: FALSE, freq: 22_050 };
  for (;;) {
    demand(reader.has(8), 'it has no data chunk');
    const [name, size] = [reader.tag(4), reader.i32le()];
    if (name === 'data') return readFrames(reader, format, size);
    if (name === 'fmt ') format = readWavFormat(reader, size);
    else reader.skip(size);
    // Most writers pad a chunk to an even size, but some do not.
    if (size % 2 && reader.has(1) && reader.bytes[reader.at] === 0) reader.skip(1);
  }
}

/** As in Allegro, only the first block is read. */
function readVoc(reader: Reader): SAMPLE {
  demand(reader.has(22) && reader.tag(22).startsWith('Creative Voice File'), 'it is not a VOC file');
  const [version, check] = [reader.u16le(), reader.u16le()];
  demand([0x10a, 0x114].includes(version) && [0x1129, 0x111f].includes(check), 'it is not VOC 1.10 or 1.20');
  const header = reader.i32le();
  const [type, size] = [header & 255, header >>> 8];
  if (type === VOC_8_BIT_BLOCK) {
    const freq = 1_000_000 / (256 - (reader.u16le() & 255));
    return readFrames(reader, { bits: 8, stereo: FALSE, freq }, size - 2);
  }
  demand(type === VOC_GENERAL_BLOCK, `it starts with a block of type ${type}, not with sound`);
  const [freq, bits, channels] = [reader.i32le() & 0xffff, reader.u8(), reader.u8()];
  demand(channels === 1, `it has ${channels} channels, not 1`);
  reader.skip(6);
  return readFrames(reader, { bits, stereo: FALSE, freq }, size - 12);
}

/** Loads a PCM WAV file of 8 or 16 bits, mono or stereo. Gives `null`, with `allegro_error`, if it cannot. */
export function load_wav(filename: string): SAMPLE | null {
  return parseFile('load_wav', filename, readWav);
}

/** Like `load_wav`, from an open file. */
export function load_wav_pf(f: PACKFILE): SAMPLE | null {
  return parsePackfile('load_wav_pf', f, readWav);
}

/** Loads a mono Creative VOC file of 8 or 16 bits. Gives `null`, with `allegro_error`, if it cannot. */
export function load_voc(filename: string): SAMPLE | null {
  return parseFile('load_voc', filename, readVoc);
}

/** Like `load_voc`, from an open file. */
export function load_voc_pf(f: PACKFILE): SAMPLE | null {
  return parsePackfile('load_voc_pf', f, readVoc);
}

const fileTypes = /* @__PURE__ */ new FileTypes<SampleFileType>({
  wav: { load: load_wav, save: null },
  voc: { load: load_voc, save: null },
});

/** Teaches `load_sample` and `save_sample` another extension. Either function may be `null`. */
export function register_sample_file_type(
  ext: string,
  load: SampleFileType['load'],
  save: SampleFileType['save'],
): void {
  fileTypes.register(ext, { load, save });
}

/** Loads a .wav or .voc file, or one of a registered type. Gives `null`, with `allegro_error`, if it cannot. */
export function load_sample(filename: string): SAMPLE | null {
  const load = fileTypes.find(filename)?.load;
  if (load) return load(filename);
  errorVariables.allegro_error = `load_sample: ${filename}: the extension is not wav, voc or a registered one`;
  return null;
}

/** Saves a sample as a type given to `register_sample_file_type`; as in Allegro, no other can be saved. Gives 0 if it did. */
export function save_sample(filename: string, spl: SAMPLE): number {
  checkSample(spl, 'save_sample');
  const save = fileTypes.find(filename)?.save;
  if (save) return save(filename, spl);
  errorVariables.allegro_error = `save_sample: ${filename}: nothing is registered to save this extension`;
  return 1;
}
