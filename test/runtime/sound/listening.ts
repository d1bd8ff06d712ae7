// Ways to listen to the machine, and a tune to hear.

import { rest } from 'mode13h';
import { host } from '../../../runtime/core/host.ts';
import { MIX_HZ } from '../../../runtime/core/machine.ts';
import { now } from '../../../runtime/time/clock.ts';

export const VALUES_PER_MS = 96;

/** The stereo values that the host gets while `ms` pass. */
export function listen(ms: number): Int16Array {
  const heard = new Int16Array(ms * VALUES_PER_MS);
  const from = now;
  host.playSound = (samples, start) => heard.set(samples, (start - from) * VALUES_PER_MS);
  rest(ms);
  host.playSound = () => {};
  return heard;
}

export function loudness(sound: Int16Array): number {
  return Math.sqrt(sound.reduce((sum, value) => sum + value * value, 0) / sound.length);
}

export function slice(sound: Int16Array, fromMs: number, toMs: number): Int16Array {
  return sound.subarray(fromMs * VALUES_PER_MS, toMs * VALUES_PER_MS);
}

/** The amplitude of one MIDI key's frequency, in both sides together. */
export function strengthOf(sound: Int16Array, key: number): number {
  const turn = (2 * Math.PI * 440 * 2 ** ((key - 69) / 12)) / MIX_HZ;
  const frames = sound.length / 2;
  let [real, imaginary] = [0, 0];
  for (let frame = 0; frame < frames; frame++) {
    const value = (sound[2 * frame] + sound[2 * frame + 1]) * Math.sin((Math.PI * frame) / frames) ** 2;
    real += value * Math.cos(turn * frame);
    imaginary += value * Math.sin(turn * frame);
  }
  return Math.hypot(real, imaginary) / frames;
}

/** The key that sounds most, among those within a fifth of `near`. */
export function pitchOf(sound: Int16Array, near: number): number {
  const strengths = Array.from({ length: 15 }, (_, index) => strengthOf(sound, near - 7 + index));
  return near - 7 + strengths.indexOf(Math.max(...strengths));
}

/** At this many ticks a beat and MIDI's default tempo, a tick is 5 ms. */
export const DIVISIONS = 100;

/** A track that plays each key for a beat, half a second, on a square wave. */
export function melody(...keys: number[]): Uint8Array {
  const notes = keys.flatMap((key) => [0, 0x90, key, 100, DIVISIONS, 0x80, key, 0]);
  return Uint8Array.from([0, 0xc0, 80, ...notes, 0, 0xff, 0x2f, 0]);
}
