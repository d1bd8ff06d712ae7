// A channel plays one sample. Allegro mixes frame by frame, a millisecond at a time; a channel gives the
// same values in long straight runs, which end only at a loop point, a ramp's move or the sample's end.

import { mixKernel } from '../compiled/mix.ts';
import { FRAMES_PER_MS, MIX_HZ } from '../core/machine.ts';
import { CLAMP } from '../core/macros.ts';
import { u16, u8 } from '../core/memory.ts';
import { bus } from './bus.ts';
import { mixer } from './mixer.ts';
import { FRAMES_PER_MOVE, Ramp } from './ramp.ts';
import { type SAMPLE, frameSize } from './sample.ts';

/** A play mode: once through. */
export const PLAYMODE_PLAY = 0;
/** A play mode's flag: repeat between the sample's loop points. */
export const PLAYMODE_LOOP = 1;
/** A play mode: from the start to the end. */
export const PLAYMODE_FORWARD = 0;
/** A play mode's flag: from the end to the start. */
export const PLAYMODE_BACKWARD = 2;
/** A play mode's flag: turn around at each loop point. */
export const PLAYMODE_BIDIR = 4;

/** Positions count 256ths of a frame. */
const FRAME = 256;
/** The lowest quality has 32 levels of gain, this far apart. */
const COARSE_GAIN = 2048;

export class Channel {
  isPlaying = false;
  mode = PLAYMODE_PLAY;
  volume = new Ramp();
  pan = new Ramp();
  frequency = new Ramp();
  position = 0;
  step = 0;
  leftLevel = 0;
  rightLevel = 0;

  address = 0;
  bits = 8;
  frameSize = 1;
  length = 0;
  loopStart = 0;
  loopEnd = 0;

  /** A channel that goes on from here without affecting this one. */
  copy(): Channel {
    const [volume, pan, frequency] = [this.volume, this.pan, this.frequency].map((ramp) =>
      Object.assign(new Ramp(), ramp),
    );
    return Object.assign(new Channel(), this, { volume, pan, frequency });
  }

  /** Gets ready to play a sample. Later changes to its fields are not seen, but those to its data are. */
  load(spl: SAMPLE, volume: number): void {
    this.isPlaying = false;
    this.mode = PLAYMODE_PLAY;
    this.position = 0;
    this.address = spl.data.byteOffset;
    this.bits = spl.bits | 0;
    this.frameSize = frameSize(spl);
    const frames = CLAMP(0, spl.len | 0, Math.floor(spl.data.length / this.frameSize));
    this.length = frames * FRAME;
    this.loopStart = CLAMP(0, spl.loop_start | 0, frames) * FRAME;
    this.loopEnd = CLAMP(0, spl.loop_end | 0, frames) * FRAME;
    this.volume.set(volume);
    this.pan.set(128);
    this.frequency.set(spl.freq);
    this.updateLevels();
    this.updateStep();
  }

  /** The frame that is playing, or -1. */
  get frame(): number {
    return this.isPlaying && this.position < this.length ? Math.floor(this.position / FRAME) : -1;
  }

  start(): void {
    if (this.position >= this.length) this.position = 0;
    this.isPlaying = true;
  }

  seek(frame: number): void {
    this.position = Math.max(frame, 0) * FRAME;
    if (this.position >= this.length) this.isPlaying = false;
  }

  setMode(mode: number): void {
    this.mode = mode;
    this.updateStep();
    if (this.isBackward) this.seek(this.length / FRAME - 1);
  }

  updateLevels(): void {
    this.leftLevel = level(this.volume.value * (255 - this.pan.value));
    this.rightLevel = level(this.volume.value * this.pan.value);
  }

  updateStep(): void {
    const step = ((this.frequency.exact >> 4) / MIX_HZ) | 0;
    this.step = this.isBackward ? 0 - step : step;
  }

  /** Adds its next frames, whole milliseconds of them, to the bus. Says whether any could be heard. */
  play(frames: number): boolean {
    let wasHeard = false;
    for (let at = 0; at < frames && this.isPlaying;) {
      if (this.isAudible) {
        at = this.playAudibly(at, frames);
        wasHeard = true;
      } else {
        this.skipMillisecond();
        at += FRAMES_PER_MS;
      }
    }
    return wasHeard;
  }

  private get isAudible(): boolean {
    return this.volume.exact > 0 || this.volume.slope > 0;
  }

  private get isBackward(): boolean {
    return (this.mode & PLAYMODE_BACKWARD) !== 0;
  }

  private get isLooping(): boolean {
    return (this.mode & PLAYMODE_LOOP) !== 0 && this.loopStart < this.loopEnd;
  }

  private get isOutside(): boolean {
    return this.position < 0 || this.position >= this.length;
  }

  /** Plays on to the end of some millisecond, or of the sample, and gives the frame reached. */
  private playAudibly(at: number, frames: number): number {
    // As in Allegro, the gains and the loop point to watch for are chosen once a millisecond.
    const [left, right] = [gain(this.leftLevel), gain(this.rightLevel)];
    const wasBackward = this.isBackward;
    const isFading = (this.volume.slope | this.pan.slope) !== 0;
    do {
      const mustChoose = isFading || wasBackward !== this.isBackward;
      const period = this.frequency.slope ? FRAMES_PER_MOVE : mustChoose ? FRAMES_PER_MS : frames;
      const count = Math.min(period - (at % period), this.straightFrames(wasBackward));
      if (!this.isOutside) this.mixRun(at, count, left, right);
      this.position += this.step * count;
      if (this.isLooping && this.isPastLoop(wasBackward)) this.loop(wasBackward);
      if (this.isOutside) this.settle();
      // The frame on which a sample ends moves no ramp.
      this.moveRamps((((at % FRAMES_PER_MOVE) + count - (this.isPlaying ? 0 : 1)) / FRAMES_PER_MOVE) | 0);
      at += count;
    } while (this.isPlaying && at % FRAMES_PER_MS !== 0);
    return at;
  }

  /** How many frames can be played before the position needs a look. */
  private straightFrames(isBackward: boolean): number {
    const { position, step, length } = this;
    const lastFrame = length - FRAME;
    let low = position >= lastFrame ? lastFrame : 0;
    let high = position >= lastFrame ? length : lastFrame;
    if (this.isLooping && isBackward) low = Math.max(low, this.loopStart);
    if (this.isLooping && !isBackward) high = Math.min(high, this.loopEnd);
    if (position < low || position >= high) return 1;
    if (step === 0) return MIX_HZ;
    return step > 0 ? Math.ceil((high - position) / step) : Math.floor((low - position) / step) + 1;
  }

  private mixRun(at: number, count: number, left: number, right: number): void {
    const { position, step, bits, frameSize } = this;
    const isLast = position >= this.length - FRAME;
    const data = isLast ? this.stageLastFrame() : this.address + Math.floor(position / FRAME) * frameSize;
    const plane = bus.left + at * 4;
    mixKernel().mix(
      frameSize,
      bits,
      mixer.quality,
      plane,
      count,
      data,
      position & (FRAME - 1),
      step,
      left,
      right,
    );
  }

  /** Puts the last frame beside the one that it is interpolated with: the loop's first, or silence. */
  private stageLastFrame(): number {
    const { address, frameSize } = this;
    const wraps = this.isLooping && !(this.mode & PLAYMODE_BIDIR) && this.loopEnd === this.length;
    const last = address + (this.length / FRAME - 1) * frameSize;
    const first = address + (this.loopStart / FRAME) * frameSize;
    u16.fill(this.bits === 8 ? 0x8080 : 0x8000, bus.scratch / 2, bus.scratch / 2 + 4);
    u8.copyWithin(bus.scratch, last, last + frameSize);
    if (wraps) u8.copyWithin(bus.scratch + frameSize, first, first + frameSize);
    return bus.scratch;
  }

  private moveRamps(moves: number): void {
    const volumeMoved = this.volume.move(moves);
    if (this.pan.move(moves) || volumeMoved) this.updateLevels();
    if (this.frequency.move(moves)) this.updateStep();
  }

  private skipMillisecond(): void {
    this.position += this.step * FRAMES_PER_MS;
    this.settle();
    if (!this.isPlaying) return;
    this.pan.move(FRAMES_PER_MS / FRAMES_PER_MOVE);
    if (this.frequency.move(FRAMES_PER_MS / FRAMES_PER_MOVE)) this.updateStep();
  }

  private isPastLoop(isBackward: boolean): boolean {
    return isBackward ? this.position < this.loopStart : this.position >= this.loopEnd;
  }

  /** Wraps around, or bounces off, the loop's start or end. */
  private loop(atStart: boolean): void {
    if (this.mode & PLAYMODE_BIDIR) {
      this.position = 2 * (atStart ? this.loopStart : this.loopEnd - 1) - this.position;
      this.step = 0 - this.step;
      this.mode ^= PLAYMODE_BACKWARD;
    } else {
      this.position += atStart ? this.loopEnd - this.loopStart : this.loopStart - this.loopEnd;
    }
  }

  /** Brings the position back into the loop from any distance or, if there is none, stops at the end. */
  private settle(): void {
    if (!this.isLooping) this.isPlaying = !this.isOutside;
    else while (this.isPastLoop(this.isBackward)) this.loop(this.isBackward);
  }
}

/** One side's level, from the product of the volume and that side's share of the pan. */
function level(product: number): number {
  const fine = CLAMP(0, ((product + (product >> 7)) << 1) >> mixer.volumeScale, 0xffff);
  return mixer.quality === 0 ? (fine / COARSE_GAIN) | 0 : fine;
}

// As in Allegro, a level from the lowest quality is not rescaled for a higher one, so its voice goes quiet.
function gain(level: number): number {
  return mixer.quality === 0 && level < 32 ? level * COARSE_GAIN : level;
}
