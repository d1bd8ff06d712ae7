// The one FLI or FLC animation that can be open, and stepping through its frames.

import { checkBitmap } from '../../bitmap/bitmap.ts';
import { clearedBitmap, destroy_bitmap } from '../../bitmap/create.ts';
import { requireInit } from '../../core/lifecycle.ts';
import type { Flag } from '../../core/types.ts';
import { openContents } from '../../files/container.ts';
import { attempt, demand } from '../../files/failure.ts';
import { type PACKFILE, inputOf } from '../../files/packfile.ts';
import { Reader } from '../../files/reader.ts';
import { bytesOf } from '../../files/transfer.ts';
import { install_int_ex, remove_int } from '../../time/timers.ts';
import { BPS_TO_TIMER, MSEC_TO_TIMER } from '../../time/units.ts';
import { checkSize } from '../images/read-rows.ts';
import { CLEAN_FROM, CLEAN_TO, fliVariables } from '../variables.ts';
import { applyFrame, clearFrame } from './frame.ts';

/** What the animation functions give on success. */
export const FLI_OK = 0;
/** What `next_fli_frame` gives after the last frame. */
export const FLI_EOF = -1;
/** What the animation functions give on failure, with the cause in `allegro_error`. */
export const FLI_ERROR = -2;
/** What `next_fli_frame` gives while no animation is open. */
export const FLI_NOT_OPEN = -3;

const HEADER_SIZE = 128;
const FRAME_HEADER_SIZE = 16;
const FLI_MAGIC = 0xaf11;
const FLC_MAGIC = 0xaf12;
const FRAME_MAGIC = 0xf1fa;
/** The settings of the editor, and a frame that some editors filled with rubbish. */
const SKIPPED_FRAMES = [0xf100, 0x00a1];
/** An FLI's speed is counted in the refreshes of a VGA. */
const TICKS_PER_SECOND = 70;

interface Animation {
  readonly name: string;
  readonly reader: Reader;
  readonly canRewind: boolean;
  readonly frameCount: number;
  status: number;
}

let animation: Animation | undefined;

function countFrame(): void {
  fliVariables.fli_timer++;
}

function open(call: string, name: string, canRewind: boolean, openReader: () => Reader): number {
  requireInit(call);
  const status = attempt(call, name, () => {
    demand(!animation, 'another animation is open; call close_fli first');
    const reader = openReader();
    const header = new Reader(reader.take(HEADER_SIZE));
    const size = header.i32le() >>> 0;
    const [magic, frameCount, width, height, bits, , speed] = Array.from({ length: 7 }, () => header.u16le());
    demand(
      size >= HEADER_SIZE && (magic === FLI_MAGIC || magic === FLC_MAGIC),
      'it is not an FLI or FLC file',
    );
    demand(bits === 8 || bits === 0, `${bits} bits a pixel are not supported`);
    const [w, h] = [width || 320, height || 200];
    checkSize(w, h);

    fliVariables.fli_bitmap = clearedBitmap(8, w, h, call)!;
    fliVariables.fli_frame = 0;
    fliVariables.fli_timer = 2;
    reset_fli_variables();
    const tick = BPS_TO_TIMER(TICKS_PER_SECOND);
    install_int_ex(countFrame, (magic === FLI_MAGIC ? tick * speed : MSEC_TO_TIMER(speed)) || tick);
    animation = { name, reader, canRewind, frameCount, status: FLI_OK };
    return FLI_OK;
  });
  return status ?? FLI_ERROR;
}

/** Opens an FLI or FLC file for `next_fli_frame`, and starts `fli_timer`. Gives `FLI_OK` or `FLI_ERROR`. */
export function open_fli(filename: string): number {
  return open('open_fli', filename, true, () => openContents(filename).reader);
}

/** `open_fli` for an animation's bytes, such as a datafile's `DAT_FLI` object. */
export function open_memory_fli(fli_data: ArrayBufferView): number {
  const bytes = bytesOf(fli_data, fli_data?.byteLength, 'open_memory_fli');
  return open('open_memory_fli', 'the data', true, () => new Reader(bytes));
}

/** `open_fli` for an open file, which cannot loop and is not closed with the animation. */
export function open_fli_pf(pf: PACKFILE): number {
  const { reader } = inputOf(pf, 'open_fli_pf');
  return open('open_fli_pf', pf.name, false, () => reader);
}

/** Closes the animation, if one is open, and destroys `fli_bitmap`. */
export function close_fli(): void {
  if (animation) {
    remove_int(countFrame);
    destroy_bitmap(fliVariables.fli_bitmap);
  }
  fliVariables.fli_bitmap = null!;
  animation = undefined;
  reset_fli_variables();
}

function readFrame({ reader, frameCount }: Animation): number {
  const bmp = fliVariables.fli_bitmap;
  checkBitmap(bmp, 'next_fli_frame', 'fli_bitmap');
  // Allegro loops by starting afresh, not with the extra frame that leads back to the first.
  if (fliVariables.fli_frame === 0) clearFrame(bmp);
  for (;;) {
    const [size, magic, chunkCount] = [reader.i32le(), reader.u16le(), reader.u16le()];
    demand(
      size >= FRAME_HEADER_SIZE && (magic === FRAME_MAGIC || SKIPPED_FRAMES.includes(magic)),
      'a frame is damaged',
    );
    reader.skip(8);
    const frame = new Reader(reader.take(size - FRAME_HEADER_SIZE));
    if (magic === FRAME_MAGIC) applyFrame(frame, chunkCount, bmp);
    // As in Allegro, a skipped frame is counted too.
    if (++fliVariables.fli_frame >= frameCount || magic === FRAME_MAGIC) return FLI_OK;
  }
}

/**
 * Reads the next frame into `fli_bitmap` and `fli_palette`, and with `loop` the first after the last.
 * Gives `FLI_OK`, `FLI_EOF`, `FLI_ERROR` or `FLI_NOT_OPEN`.
 */
export function next_fli_frame(loop: Flag): number {
  const current = animation;
  if (current?.status !== FLI_OK) return current?.status ?? FLI_NOT_OPEN;
  fliVariables.fli_timer--;
  if (fliVariables.fli_frame >= current.frameCount) {
    if (!loop || !current.canRewind) return (current.status = FLI_EOF);
    current.reader.at = HEADER_SIZE;
    fliVariables.fli_frame = 0;
  }
  return (current.status = attempt('next_fli_frame', current.name, () => readFrame(current)) ?? FLI_ERROR);
}

/** Marks the frame and the palette as unchanged, once they have been shown. */
export function reset_fli_variables(): void {
  fliVariables.fli_bmp_dirty_from = fliVariables.fli_pal_dirty_from = CLEAN_FROM;
  fliVariables.fli_bmp_dirty_to = fliVariables.fli_pal_dirty_to = CLEAN_TO;
}
