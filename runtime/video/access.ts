// Direct access to pixels by address, as on a banked card. An address is a byte offset in the one
// memory. `line[]` is the simpler way, and nothing here needs locking.

import { type BITMAP, checkBitmap } from '../bitmap/bitmap.ts';
import { u8 } from '../core/memory.ts';
import { requireDisplay } from './display.ts';

const cells = /* @__PURE__ */ (() => new DataView(u8.buffer))();

function rowAddress(bmp: BITMAP, y: number, call: string): number {
  checkBitmap(bmp, call);
  y |= 0;
  if (y < 0 || y >= bmp.h) throw new Error(`${call}: the bitmap has no row ${y}; use 0 to ${bmp.h - 1}`);
  return bmp.address + y * bmp.pitch;
}

/** The address of a row, for `bmp_write8` and its kin. */
export function bmp_write_line(bmp: BITMAP, y: number): number {
  return rowAddress(bmp, y, 'bmp_write_line');
}

/** The address of a row, for `bmp_read8` and its kin. */
export function bmp_read_line(bmp: BITMAP, y: number): number {
  return rowAddress(bmp, y, 'bmp_read_line');
}

/** The 8-bit pixel at an address. */
export function bmp_read8(address: number): number {
  return cells.getUint8(address);
}

/** The 15- or 16-bit pixel at an address. */
export function bmp_read16(address: number): number {
  return cells.getUint16(address, true);
}

/** The 24-bit pixel at an address. */
export function bmp_read24(address: number): number {
  return bmp_read16(address) | (bmp_read8(address + 2) << 16);
}

/** The 32-bit pixel at an address, unsigned. */
export function bmp_read32(address: number): number {
  return cells.getUint32(address, true);
}

/** Stores an 8-bit pixel at an address. */
export function bmp_write8(address: number, color: number): void {
  cells.setUint8(address, color);
}

/** Stores a 15- or 16-bit pixel at an address. */
export function bmp_write16(address: number, color: number): void {
  cells.setUint16(address, color, true);
}

/** Stores a 24-bit pixel at an address. */
export function bmp_write24(address: number, color: number): void {
  bmp_write16(address, color);
  bmp_write8(address + 2, color >> 16);
}

/** Stores a 32-bit pixel at an address. */
export function bmp_write32(address: number, color: number): void {
  cells.setUint32(address, color, true);
}

export { bmp_read16 as bmp_read15, bmp_write16 as bmp_write15 };

/** Begins direct access to a bitmap. There are no segments to switch, so it only checks the bitmap. */
export function bmp_select(bmp: BITMAP): void {
  checkBitmap(bmp, 'bmp_select');
}

/** Ends direct access to a bitmap. There are no banks to release, so it only checks the bitmap. */
export function bmp_unwrite_line(bmp: BITMAP): void {
  checkBitmap(bmp, 'bmp_unwrite_line');
}

/** Locks a video bitmap for drawing. None needs it, so this only checks the bitmap. */
export function acquire_bitmap(bmp: BITMAP): void {
  checkBitmap(bmp, 'acquire_bitmap');
}

/** Undoes `acquire_bitmap`. */
export function release_bitmap(bmp: BITMAP): void {
  checkBitmap(bmp, 'release_bitmap');
}

/** On DOS, kept a bitmap from being paged out. Here it only checks the bitmap. */
export function lock_bitmap(bmp: BITMAP): void {
  checkBitmap(bmp, 'lock_bitmap');
}

/** Locks the screen for drawing. It needs no lock, so this only checks that there is one. */
export function acquire_screen(): void {
  requireDisplay('acquire_screen');
}

/** Undoes `acquire_screen`. */
export function release_screen(): void {
  requireDisplay('release_screen');
}
