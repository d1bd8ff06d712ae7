// An audio stream is a looping sample in two halves: the program fills one while the other plays.

import type { Flag } from '../core/types.ts';
import { PLAYMODE_LOOP } from './channel.ts';
import { voice_get_position, voice_set_pan, voice_set_playmode, voice_set_volume } from './controls.ts';
import { type SAMPLE, allocateSample, checkSample, destroy_sample } from './sample.ts';
import { allocate_voice, deallocate_voice, voice_start } from './voices.ts';

/** Sound that a program makes as it plays. */
export interface AUDIOSTREAM {
  /** The voice that plays it, for `voice_set_volume` and the like. */
  readonly voice: number;
  readonly samp: SAMPLE;
  /** The frames in a buffer. */
  readonly len: number;
  /** The buffers in each half of `samp`. */
  readonly bufcount: number;
  /** The buffer to fill next. */
  bufnum: number;
  /** The half that is playing. */
  active: number;
}

const LEAST_FRAMES_IN_HALF = 2048;

function checkStream(stream: AUDIOSTREAM, call: string): void {
  if (!stream) throw new Error(`${call}: the stream is null; check what play_audio_stream returned`);
  checkSample(stream.samp, call, 'stream');
}

/** Creates a stream whose buffers hold `len` frames. It starts when the first is filled. */
export function play_audio_stream(
  len: number,
  bits: number,
  stereo: Flag,
  freq: number,
  vol: number,
  pan: number,
): AUDIOSTREAM | null {
  len |= 0;
  if (len <= 0) throw new Error(`play_audio_stream: a buffer cannot have ${len} frames; try 1024`);
  const bufcount = Math.ceil(LEAST_FRAMES_IN_HALF / len);
  const samp = allocateSample(bits, stereo, freq, len * bufcount * 2);
  if (!samp) return null;
  if (samp.bits === 8) samp.data.fill(0x80);
  else samp.data16.fill(0x8000);
  const voice = allocate_voice(samp);
  if (voice < 0) {
    destroy_sample(samp);
    return null;
  }
  voice_set_playmode(voice, PLAYMODE_LOOP);
  voice_set_volume(voice, vol);
  voice_set_pan(voice, pan);
  return { voice, samp, len, bufcount, bufnum: 0, active: 1 };
}

/** Stops a stream and frees it. */
export function stop_audio_stream(stream: AUDIOSTREAM): void {
  checkStream(stream, 'stop_audio_stream');
  deallocate_voice(stream.voice);
  destroy_sample(stream.samp);
}

/**
 * The next buffer to fill with unsigned values, or `null` while all are waiting to be played. Its cells
 * are the size of the stream's values, 8 or 16 bits.
 */
export function get_audio_stream_buffer(stream: AUDIOSTREAM): Uint8Array | Uint16Array | null {
  checkStream(stream, 'get_audio_stream_buffer');
  const { voice, samp, len, bufcount, bufnum, active } = stream;
  if (bufnum === active * bufcount) {
    const playingHalf = Number(voice_get_position(voice) >= len * bufcount);
    if (playingHalf === active) return null;
    stream.active = playingHalf;
  }
  const cells = samp.stereo ? len * 2 : len;
  return (samp.bits === 8 ? samp.data : samp.data16).subarray(bufnum * cells, (bufnum + 1) * cells);
}

/** Says that the buffer from `get_audio_stream_buffer` has been filled. */
export function free_audio_stream_buffer(stream: AUDIOSTREAM): void {
  checkStream(stream, 'free_audio_stream_buffer');
  stream.bufnum = (stream.bufnum + 1) % (stream.bufcount * 2);
  if (voice_get_position(stream.voice) === -1) voice_start(stream.voice);
}
