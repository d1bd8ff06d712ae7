// Raw pixels in the memory, with no clipping and no drawing mode.

import { type BITMAP, BYTES_PER_PIXEL } from '../bitmap/bitmap.ts';
import { i32, u16, u8 } from '../core/memory.ts';

export function pixelAddress(bmp: BITMAP, x: number, y: number): number {
  return (((bmp.address + Math.imul(y, bmp.pitch)) | 0) + Math.imul(x, BYTES_PER_PIXEL(bmp.depth))) | 0;
}

export function readPixel(address: number, depth: number): number {
  if (depth === 8) return u8[address];
  if (depth === 32) return i32[address >> 2];
  if (depth === 24) return u8[address] | (u8[address + 1] << 8) | (u8[address + 2] << 16);
  return u16[address >> 1];
}

export function writePixel(address: number, depth: number, color: number): void {
  if (depth === 8) u8[address] = color;
  else if (depth === 32) i32[address >> 2] = color;
  else if (depth !== 24) u16[address >> 1] = color;
  else {
    u8[address] = color;
    u8[address + 1] = color >> 8;
    u8[address + 2] = color >> 16;
  }
}
