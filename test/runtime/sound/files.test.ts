import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as fc from 'fast-check';
import * as allegro from 'mode13h';
import { beforeAll, expect, test } from 'vitest';
import { host } from '../../../runtime/core/host.ts';
import { LayeredDisk } from '../../../runtime/core/layered-disk.ts';
import { runReference } from '../../reference/reference.ts';
import { runCommand } from '../../support/command.ts';
import { describeWith } from '../../support/requirements.ts';
import { scratchFolder, scratchProgram } from '../../support/scratch.ts';
import { listen, loudness, pitchOf, slice } from './listening.ts';

const PROGRAM = join(import.meta.dirname, '../../programs/sound/files');
const DISK = join(PROGRAM, 'disk');
const WAV_HEADER_SIZE = 44;

const fixture = (name: string): Buffer => readFileSync(join(DISK, name));

function load(name: string, bytes: Uint8Array): allegro.SAMPLE | allegro.MIDI | null {
  host.disk.write(`/${name}`, bytes);
  return /wav|voc/.test(name) ? allegro.load_sample(name) : allegro.load_midi(name);
}

function patched(name: string, at: number, ...values: number[]): Buffer {
  const bytes = fixture(name);
  bytes.set(values, at);
  return bytes;
}

function playSong(song: allegro.MIDI): void {
  allegro.get_midi_length(song);
  allegro.play_midi(song, true);
  listen(60);
  allegro.destroy_midi(song);
}

function playSample(spl: allegro.SAMPLE): void {
  allegro.play_sample(spl, 255, 128, 1000, true);
  listen(60);
  allegro.destroy_sample(spl);
}

beforeAll(() => {
  Object.assign(host, { disk: new LayeredDisk(host.disk, { clock: () => 0 }) });
  allegro.allegro_init();
  allegro.install_sound(allegro.DIGI_AUTODETECT, allegro.MIDI_AUTODETECT);
});

test.each([
  ['a.wav', 'the file is cut short', fixture('short.wav')],
  ['a.wav', 'the file is cut short', patched('mono8.wav', 40, 255, 255, 255, 127)],
  ['a.wav', 'convert it to plain PCM', fixture('float.wav')],
  ['a.wav', 'it has 24-bit values', patched('mono16.wav', 34, 24)],
  ['a.wav', 'it has 6 channels', patched('mono16.wav', 22, 6)],
  ['a.wav', 'it is not a WAV file', new Uint8Array()],
  ['a.voc', 'it is not a VOC file', fixture('mono8.wav')],
  ['a.mid', 'it is of type 2', fixture('type2.mid')],
  ['a.mid', 'it claims 33 tracks, and the limit is 32', patched('tune.mid', 11, 33)],
  ['a.mid', 'it has no ticks in a beat', patched('tune.mid', 13, 0)],
])('%s is refused: %s', (name, cause, bytes) => {
  expect(load(name, bytes)).toBeNull();
  expect(allegro.allegro_error).toMatch(new RegExp(`${name}: .*${cause}`));
});

test('a chunk of odd size may be padded, or not', () => {
  const unpadded = fixture('mono16.wav');
  const data = unpadded.indexOf('data');
  const padded = Buffer.concat([unpadded.subarray(0, data), Buffer.of(0), unpadded.subarray(data)]);
  expect(load('a.wav', padded)).toHaveProperty('len', 400);
  expect(load('a.wav', padded)).toEqual(load('a.wav', unpadded));
});

test('a registered type is loaded and saved, in any letter case', () => {
  const spl = allegro.create_sample(8, false, 8000, 1);
  allegro.register_sample_file_type(
    'raw',
    () => spl,
    (_, saved) => (saved === spl ? 0 : 1),
  );
  expect(allegro.load_sample('A.RAW')).toBe(spl);
  expect(allegro.save_sample('a.Raw', spl)).toBe(0);
});

test.each(['stereo16.wav', 'old.voc', 'new.voc', 'tune.rmi'])('a damaged %s plays or is refused', (name) => {
  const damage = fc.array(fc.tuple(fc.nat(Math.min(fixture(name).length, 120) - 1), fc.nat(255)), {
    minLength: 1,
    maxLength: 4,
  });
  const property = fc.property(damage, (changes) => {
    const bytes = fixture(name);
    for (const [at, value] of changes) bytes[at] = value;
    const loaded = load(name, bytes);
    if (!loaded) expect(allegro.allegro_error).toContain(name);
    else if ('track' in loaded) playSong(loaded);
    else playSample(loaded);
  });
  return fc.assert(property, { seed: 1, numRuns: 300 });
});

/** The sound that `--wav` saves of a program. */
function record(program: string): Int16Array {
  const wav = join(scratchFolder(), 'sound.wav');
  expect(runCommand(DISK, 'run', program, '--headless', '--wav', wav).status).toBe(0);
  return new Int16Array(new Uint8Array(readFileSync(wav).subarray(WAV_HEADER_SIZE)).buffer);
}

test('--wav saves a song', () => {
  const code = "al.install_sound(-1, -1); al.play_midi(al.load_midi('tune.mid'), false); al.rest(1800);";
  const sound = record(scratchProgram(code));
  const keys = [100, 700, 1300].map((ms) => pitchOf(slice(sound, ms, ms + 300), 64));
  expect(keys).toEqual([60, 64, 67]);
});

describeWith(['allegro'], '--wav', () => {
  test("saves what Allegro's mixer makes", () => {
    const raw = join(scratchFolder(), 'sound.raw');
    runReference(join(PROGRAM, 'program.c'), { disk: DISK, env: { REFERENCE_SOUND: raw } });
    const sound = record(join(PROGRAM, 'program.ts'));
    expect(loudness(sound)).toBeGreaterThan(1000);
    expect(readFileSync(raw).equals(new Uint8Array(sound.buffer))).toBe(true);
  });
});
