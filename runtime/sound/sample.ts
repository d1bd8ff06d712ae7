// Samples: their shape, and their life in the memory.

import { errorVariables } from '../core/errors.ts';
import { release, tryAllocate } from '../core/heap.ts';
import { u16, u8 } from '../core/memory.ts';
import type { Flag } from '../core/types.ts';

/** A digital sound. Its values are unsigned, and a stereo one has left and right in turn. */
export interface SAMPLE {
  /** The size of a value: 8 or 16. */
  bits: number;
  stereo: number;
  /** The frames that it plays in a second. */
  freq: number;
  /** From 0 to 255: when voices run out, it may take over one of no higher priority. */
  priority: number;
  /** The number of frames. */
  len: number;
  loop_start: number;
  loop_end: number;
  param: number;
  /** The real bytes. They are valid until the sample is destroyed. */
  readonly data: Uint8Array;
  /** `data` as 16-bit cells. */
  readonly data16: Uint16Array;
}

const destroyed = /* @__PURE__ */ new WeakSet<SAMPLE>();
let stopPlaying: ((spl: SAMPLE) => void) | undefined;

/** Plugs in the voices, which a program that only loads samples does not bundle. */
export function onSampleDestroyed(stop: typeof stopPlaying): void {
  stopPlaying = stop;
}

/** The bytes that one frame takes. */
export function frameSize({ bits, stereo }: Pick<SAMPLE, 'bits' | 'stereo'>): number {
  return (bits === 8 ? 1 : 2) * (stereo ? 2 : 1);
}

/** Throws in the name of `call` unless `spl` is a sample that still has its data. */
export function checkSample(spl: SAMPLE, call: string, role = 'sample'): void {
  if (!spl) throw new Error(`${call}: the sample is null; check that it loaded`);
  if (destroyed.has(spl)) throw new Error(`${call}: the ${role} was destroyed`);
  if (spl.data?.buffer !== u8.buffer) throw new Error(`${call}: that is not a SAMPLE; use create_sample`);
}

/** A sample of zeros, or `null` if it does not fit in the memory. */
export function allocateSample(bits: number, stereo: Flag, freq: number, len: number): SAMPLE | null {
  const format = { bits: bits | 0, stereo: Number(stereo) | 0 };
  len = Math.trunc(len);
  const size = len * frameSize(format);
  const address = tryAllocate(size);
  if (!address) {
    errorVariables.allegro_error = `A sample of ${len} frames does not fit in the memory`;
    return null;
  }
  return {
    ...format,
    freq: freq | 0,
    priority: 128,
    len,
    loop_start: 0,
    loop_end: len,
    param: 0,
    data: u8.subarray(address, address + size).fill(0),
    data16: u16.subarray(address / 2, (address + size) >>> 1),
  };
}

/**
 * Creates a sample of `len` frames, filled with zeros (silence is 0x80, or 0x8000 at 16 bits). If it does
 * not fit in the memory it gives `null`, which the type leaves out so that ports need no checks.
 */
export function create_sample(bits: number, stereo: Flag, freq: number, len: number): SAMPLE {
  return allocateSample(bits, stereo, freq, len)!;
}

/** Stops a sample and frees it. `null` is ignored. */
export function destroy_sample(spl: SAMPLE | null): void {
  if (!spl) return;
  checkSample(spl, 'destroy_sample');
  stopPlaying?.(spl);
  release(spl.data.byteOffset);
  destroyed.add(spl);
}

/** Does nothing: only DOS had to lock a sample in memory. */
export function lock_sample(_spl: SAMPLE): void {}
