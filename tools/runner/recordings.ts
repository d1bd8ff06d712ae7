// Records a whole run as a GIF or a WAV file.

import type { Outlet } from '../../hosts/headless/host.ts';
import { GIF_FRAME_MS, GifRecorder } from '../../hosts/pictures/gif.ts';
import { FRAMES_PER_MS, MIX_HZ } from '../../runtime/core/machine.ts';
import { blankWav } from './wav.ts';

export interface Recording extends Pick<Outlet, 'wait' | 'sound'> {
  /** The file, for a run that ended at this virtual time. */
  finish(end: number): Uint8Array | undefined;
}

export function recordGif(): Recording {
  const gif = new GifRecorder();
  let nextFrame = 0;
  return {
    wait(now, until, screen): void {
      if (until <= nextFrame) return;
      const at = Math.max(now, nextFrame);
      const frame = screen();
      if (frame) gif.add(frame, at);
      nextFrame = at - (at % GIF_FRAME_MS) + GIF_FRAME_MS;
    },
    finish: (end) => gif.finish(end),
  };
}

const CHANNELS = 2;
const BYTES_PER_MS = FRAMES_PER_MS * CHANNELS * 2;

export function recordWav(): Recording {
  const batches: { readonly samples: Int16Array; readonly start: number }[] = [];
  return {
    sound: (samples, start) => void batches.push({ samples: samples.slice(), start }),
    finish(end): Uint8Array {
      const { file, sound } = blankWav({ channels: CHANNELS, rate: MIX_HZ, bits: 16 }, end * BYTES_PER_MS);
      for (const { samples, start } of batches) Buffer.from(samples.buffer).copy(sound, start * BYTES_PER_MS);
      return file;
    },
  };
}
