// The bus, on which the channels and the music are summed.

import { mixKernel } from '../compiled/mix.ts';
import { allocate } from '../core/heap.ts';
import { FRAMES_PER_MS } from '../core/machine.ts';
import { u8 } from '../core/memory.ts';

/** The bus holds this much sound at a time. */
export const BUS_MS = 40;

/** The addresses of the left and the right plane, which hold an i32 of 24 bits for each frame. */
export const bus = { left: 0, right: 0, scratch: 0 };

export function openBus(): void {
  if (bus.left) return;
  const size = mixKernel().planeSize();
  bus.left = allocate(3 * size, 'install_sound');
  bus.right = bus.left + size;
  bus.scratch = bus.right + size;
  u8.fill(0, bus.left, bus.scratch);
}

/** Empties `ms` of the bus into 16-bit stereo at `address`. */
export function drainBus(address: number, ms: number): void {
  mixKernel().drain(bus.left, address, ms * FRAMES_PER_MS);
}
