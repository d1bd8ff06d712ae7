import * as allegro from 'mode13h';
import { afterEach, beforeEach, describe, expect, test } from 'vitest';
import { forecastSound } from '../../../runtime/sound/forecast.ts';
import { DIVISIONS, listen, loudness, melody, pitchOf, slice } from './listening.ts';

const SCALE = [60, 62, 64, 65];
const song = allegro.MIDI(DIVISIONS, [melody(...SCALE)]);

/** The key heard in each of the next beats. */
function keysHeard(beats: number): number[] {
  return Array.from({ length: beats }, () => pitchOf(slice(listen(500), 200, 400), 62));
}

beforeEach(() => {
  allegro.allegro_init();
  allegro.install_sound(allegro.DIGI_AUTODETECT, allegro.MIDI_AUTODETECT);
  listen(20);
});
afterEach(() => {
  allegro.stop_midi();
  listen(20);
  allegro.allegro_exit();
});

describe('a song', () => {
  test('plays its notes, each in its beat, and then falls silent', () => {
    allegro.play_midi(song, false);
    expect(keysHeard(4)).toEqual(SCALE);
    listen(500);
    expect([allegro.midi_pos, loudness(listen(100))]).toEqual([-5, 0]);
  });

  test('sounds within a block of the time at which midi_pos moves', () => {
    allegro.play_midi(song, false);
    const firstSound = listen(40).findIndex(Boolean) / 96;
    expect(Math.abs(firstSound - 20)).toBeLessThanOrEqual(4);
  });

  test('loops, and keeps to midi_pos while it does', () => {
    allegro.play_looped_midi(song, 2, 4);
    expect(keysHeard(7)).toEqual([60, 62, 64, 62, 64, 62, 64]);
    for (let second = 0; second < 60; second++) listen(1000);
    while (allegro.midi_pos !== 3) listen(1);
    while (allegro.midi_pos === 3) listen(1);
    expect(keysHeard(2)).toEqual([62, 64]);
  });

  test('goes on from a seek, with the instrument that the skipped part chose', () => {
    allegro.play_midi(song, false);
    const fromTheStart = loudness(slice(listen(2000), 1300, 1400));
    allegro.play_midi(song, false);
    allegro.midi_seek(3);
    const sought = slice(listen(500), 300, 400);
    expect(pitchOf(sought, 62)).toBe(64);
    expect(loudness(sought) / fromTheStart).toBeCloseTo(1, 1);
  });

  test('is silent while paused, even before its first step', () => {
    allegro.play_midi(song, false);
    allegro.midi_pause();
    expect(loudness(listen(300))).toBe(0);
    allegro.midi_resume();
    expect(keysHeard(2)).toEqual([60, 62]);
  });

  test.each([
    ['stop_midi', () => allegro.stop_midi()],
    ['destroy_midi', allegro.destroy_midi],
    ['set_volume', () => allegro.set_volume(-1, 0)],
  ])('is silenced by %s, however much was forecast', (_, silence) => {
    const own = allegro.MIDI(DIVISIONS, [melody(...SCALE)]);
    allegro.play_midi(own, true);
    expect(loudness(listen(200))).toBeGreaterThan(500);
    forecastSound(1000);
    silence(own);
    expect(loudness(slice(listen(1200), 12, 1200))).toBe(0);
  });

  test('is what was forecast', () => {
    allegro.play_midi(song, true);
    listen(1303);
    const forecast = forecastSound(1000)!.slice();
    expect(loudness(forecast)).toBeGreaterThan(500);
    expect(listen(1000)).toEqual(forecast);
  });

  test('keeps time but is silent with MIDI_NONE', () => {
    allegro.remove_sound();
    allegro.install_sound(allegro.DIGI_AUTODETECT, allegro.MIDI_NONE);
    allegro.play_midi(song, false);
    expect([loudness(listen(700)), allegro.midi_pos]).toEqual([0, 2]);
  });

  test('can be stopped by its own callback', () => {
    allegro.globals.midi_msg_callback = (_, key) => key === 62 && allegro.stop_midi();
    allegro.play_midi(song, true);
    listen(2000);
    allegro.globals.midi_msg_callback = null;
    expect([allegro.midi_pos, loudness(listen(100))]).toEqual([-1, 0]);
  });

  test('ends even if a callback pauses it on its last event', () => {
    allegro.globals.midi_meta_callback = allegro.midi_pause;
    allegro.play_midi(song, false);
    listen(2100);
    allegro.globals.midi_meta_callback = null;
    allegro.midi_resume();
    expect(allegro.midi_pos).toBe(-5);
  });

  test('stops if its loop takes no time, where Allegro hangs', () => {
    allegro.play_midi(allegro.MIDI(DIVISIONS, [melody()]), true);
    listen(100);
    expect(allegro.midi_pos).toBeLessThan(0);
  });
});

describe('the built-in bank', () => {
  const FIRST_NOISE = 119;

  function strike(channel: number, key: number): Int16Array {
    allegro.midi_out([0x90 | channel, key, 100]);
    const sound = listen(200);
    allegro.stop_midi();
    listen(12);
    return sound;
  }

  test.each([45, 66, 89])('plays key %i in tune on every pitched instrument', (key) => {
    for (let program = 0; program < FIRST_NOISE; program++) {
      allegro.midi_out([0xc0, program]);
      const sound = strike(0, key);
      expect([program, pitchOf(sound, key)]).toEqual([program, key]);
      expect(loudness(sound)).toBeGreaterThan(200);
    }
  });

  test('has a sound for every drum', () => {
    for (let key = 35; key <= 81; key++) expect(loudness(slice(strike(9, key), 0, 40))).toBeGreaterThan(200);
  });

  test('bends by two semitones', () => {
    allegro.midi_out([0xc0, 80, 0xe0, 127, 127]);
    expect(pitchOf(strike(0, 60), 60)).toBe(62);
    allegro.midi_out([0xe0, 0, 64]);
  });
});
