// The monitor: its size, and which part of which page it shows.

import type { BITMAP } from '../bitmap/bitmap.ts';
import { onDestroy } from '../bitmap/create.ts';
import { retraces } from '../time/clock.ts';

/** The monitor's top left corner, as a point of a page. */
export interface View {
  readonly page: BITMAP;
  readonly x: number;
  readonly y: number;
}

/** The state of one graphics mode. It does not depend on `screen`, which a program may reassign. */
export class Display {
  readonly videoMemory: BITMAP;
  readonly w: number;
  readonly h: number;
  /** The video bitmaps, which end with the mode. */
  readonly pages: Set<BITMAP> = new Set();

  #shown: View;
  #requested: View | undefined;
  #requestedAt = 0;

  constructor(videoMemory: BITMAP, w: number, h: number) {
    this.videoMemory = videoMemory;
    this.w = w;
    this.h = h;
    this.#shown = { page: videoMemory, x: 0, y: 0 };
  }

  /** Whether the video memory is larger than the monitor. */
  get isVirtual(): boolean {
    return this.videoMemory.w > this.w || this.videoMemory.h > this.h;
  }

  get shown(): View {
    this.#settle();
    return this.#shown;
  }

  /** Whether a request is still waiting for its retrace. */
  get isPending(): boolean {
    this.#settle();
    return this.#requested !== undefined;
  }

  /** Shows a view from the next retrace on. */
  request(page: BITMAP, x: number, y: number): void {
    this.#settle();
    this.#requested = { page, x, y };
    this.#requestedAt = retraces();
  }

  /** Takes a new video bitmap into the mode. The monitor stops showing it when it is destroyed. */
  adopt(page: BITMAP): void {
    this.pages.add(page);
    onDestroy(page, () => {
      if (this.shown.page === page) this.#shown = { page: this.videoMemory, x: 0, y: 0 };
      if (this.#requested?.page === page) this.#requested = undefined;
      this.pages.delete(page);
    });
  }

  #settle(): void {
    if (!this.#requested || retraces() === this.#requestedAt) return;
    this.#shown = this.#requested;
    this.#requested = undefined;
  }
}

/** The current graphics mode, if there is one. */
export let display: Display | undefined;

export function useDisplay(next: Display | undefined): void {
  display = next;
}

/** The current graphics mode. Throws in the name of `call` if there is none. */
export function requireDisplay(call: string): Display {
  if (!display) throw new Error(`${call}: there is no graphics mode; call set_gfx_mode() first`);
  return display;
}

/** Whether the monitor shows its pixels through a palette. */
export function hasDac(): boolean {
  return display?.videoMemory.depth === 8;
}
