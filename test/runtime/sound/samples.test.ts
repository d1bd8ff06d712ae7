import * as fc from 'fast-check';
import * as allegro from 'mode13h';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { host } from '../../../runtime/core/host.ts';
import { forecastSound } from '../../../runtime/sound/forecast.ts';
import { now } from '../../../runtime/time/clock.ts';
import { listen, loudness } from './listening.ts';

function saw(len: number): allegro.SAMPLE {
  const spl = allegro.create_sample(8, false, 24_000, len);
  spl.data.set(spl.data.map((_, at) => at * 5));
  return spl;
}

beforeEach(() => {
  allegro.allegro_init();
  allegro.install_sound(allegro.DIGI_AUTODETECT, allegro.MIDI_NONE);
});
afterEach(() => allegro.allegro_exit());

test('the host gets nothing for silence, and sound with its time', () => {
  const playSound = (host.playSound = vi.fn());
  allegro.rest(1000);
  const start = now;
  allegro.play_sample(saw(240), 255, 128, 1000, false);
  allegro.rest(1000);
  expect(playSound.mock.calls[0][1]).toBe(start);
  expect(playSound.mock.calls.at(-1)![1]).toBeLessThan(start + 10);
  expect(forecastSound(100)).toBeUndefined();
});

test('a forecast is what comes to be played, and changes nothing', () => {
  const voice = allegro.play_sample(saw(5000), 255, 0, 1000, true);
  allegro.voice_sweep_pan(voice, 700, 255);
  allegro.voice_sweep_frequency(voice, 300, 9000);
  listen(7);
  const position = allegro.voice_get_position(voice);
  const forecast = forecastSound(1000)!.slice();
  expect(allegro.voice_get_position(voice)).toBe(position);
  expect(loudness(forecast)).toBeGreaterThan(1000);
  expect(listen(1000)).toEqual(forecast);
});

test('a loop that only waits for a voice ends', () => {
  const voice = allegro.play_sample(saw(2400), 255, 128, 1000, false);
  const start = now;
  while (allegro.voice_check(voice));
  expect(now - start).toBe(100);
});

test('a destroyed sample stops, and cannot be used again', () => {
  const spl = saw(100);
  allegro.play_sample(spl, 255, 128, 1000, true);
  allegro.destroy_sample(spl);
  expect(loudness(listen(10))).toBe(0);
  expect(() => allegro.play_sample(spl, 255, 128, 1000, true)).toThrow(
    'play_sample: the sample was destroyed',
  );
});

test('misuse is named', () => {
  expect(() => allegro.play_sample(allegro.load_sample('none.wav')!, 255, 128, 1000, false)).toThrow(
    'play_sample: the sample is null; check that it loaded',
  );
  expect(() => allegro.voice_start(256)).toThrow('voice_start: 256 is not a voice');
  expect(() => allegro.play_audio_stream(0, 8, false, 8000, 255, 128)).toThrow('cannot have 0 frames');
  expect(allegro.create_sample(16, true, 8000, 2 ** 31)).toBeNull();
});

test('a voice from the lowest quality goes quiet at a higher one, as in Allegro', () => {
  allegro.set_mixer_quality(0);
  allegro.play_sample(saw(100), 255, 128, 1000, true);
  const before = loudness(listen(10));
  allegro.set_mixer_quality(2);
  expect(loudness(listen(10))).toBeLessThan(before / 1000);
});

test('no settings make a voice play what lies outside its sample', () => {
  const number = fc.oneof(fc.integer({ min: -5, max: 40 }), fc.integer(), fc.constant(NaN));
  const settings = fc.record({ loop_start: number, loop_end: number, len: number, freq: number });
  const property = fc.property(settings, fc.nat(7), number, number, (fields, mode, position, endfreq) => {
    const [below, spl, above] = [saw(32), saw(32), saw(32)];
    spl.data.fill(0x80);
    const voice = allegro.allocate_voice(Object.assign(spl, fields));
    allegro.voice_set_playmode(voice, mode);
    allegro.voice_set_position(voice, position);
    allegro.voice_sweep_frequency(voice, 3, endfreq);
    allegro.voice_start(voice);
    expect(loudness(listen(5))).toBe(0);
    [below, spl, above].forEach(allegro.destroy_sample);
  });
  return fc.assert(property, { seed: 1, numRuns: 2000 });
});
