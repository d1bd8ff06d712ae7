import { FRAMES_PER_MS } from '../core/machine.ts';

/** A ramp moves once in this many frames. */
export const FRAMES_PER_MOVE = 16;

/** A voice's volume, pan or frequency, which can glide to a target. It has 12 bits of fraction. */
export class Ramp {
  exact = 0;
  /** What each move adds, or 0 at rest. */
  slope = 0;
  target = 0;

  get value(): number {
    return this.exact >> 12;
  }

  set(value: number): void {
    this.exact = value << 12;
    this.slope = 0;
  }

  hold(): void {
    this.slope = 0;
  }

  glide(ms: number, target: number): void {
    const moves = Math.max((ms | 0) * (FRAMES_PER_MS / FRAMES_PER_MOVE), 1);
    this.target = target << 12;
    this.slope = ((this.target - this.exact) / moves) | 0;
  }

  /** Makes some moves, and says whether it moved. */
  move(moves: number): boolean {
    const { slope, target } = this;
    if (slope === 0 || moves === 0) return false;
    this.exact = (this.exact + slope * moves) | 0;
    if (slope > 0 ? this.exact >= target : this.exact <= target) {
      this.exact = target;
      this.slope = 0;
    }
    return true;
  }
}
