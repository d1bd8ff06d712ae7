// Records a whole run as a GIF or a WAV file.

import type { Outlet } from '../../hosts/headless/host.ts';
import { GIF_FRAME_MS, GifRecorder } from '../../hosts/pictures/gif.ts';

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

const RATE = 48_000;
const CHANNELS = 2;
const BYTES_PER_MS = (RATE / 1000) * CHANNELS * 2;
const HEADER_SIZE = 44;

export function recordWav(): Recording {
  const batches: { readonly samples: Int16Array; readonly start: number }[] = [];
  return {
    sound: (samples, start) => void batches.push({ samples: samples.slice(), start }),
    finish(end): Uint8Array {
      const size = end * BYTES_PER_MS;
      const file = Buffer.alloc(HEADER_SIZE + size);
      file.write('RIFF....WAVEfmt ....................data');
      const format = [16, 1 | (CHANNELS << 16), RATE, BYTES_PER_MS * 1000, (CHANNELS * 2) | (16 << 16)];
      for (const [index, value] of format.entries()) file.writeUInt32LE(value, 16 + 4 * index);
      file.writeUInt32LE(file.length - 8, 4);
      file.writeUInt32LE(size, 40);
      for (const { samples, start } of batches)
        Buffer.from(samples.buffer).copy(file, HEADER_SIZE + start * BYTES_PER_MS);
      return file;
    },
  };
}
