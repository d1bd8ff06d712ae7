// C's `malloc`, served by the allocator that bitmaps come from.

import { EINVAL, ENOMEM } from '../../../../runtime/core/errno.ts';
import { blockSize, release, tryAllocate } from '../../../../runtime/core/heap.ts';
import { u8 } from '../../../../runtime/core/memory.ts';
import type { Ref } from '../../../../runtime/core/types.ts';
import { badPointer } from '../memory.ts';
import { setErrno } from '../system/errors.ts';

/** Old programs often write a byte or two past a block, which a PC's allocator happened to forgive. */
const SLACK = 8;
const NATURAL_ALIGNMENT = 16;

/** For each address that was rounded up to a wider alignment, the start of its block. */
const realigned = /* @__PURE__ */ new Map<number, number>();

function notAllocated(call: string, address: number): Error {
  return badPointer(address, `was given to ${call}, but is not from malloc or was freed already`);
}

function allocateOrFail(size: number): number {
  const address = tryAllocate(size + SLACK);
  if (!address) setErrno(ENOMEM);
  return address;
}

export function malloc(size: number): number {
  return allocateOrFail(size >>> 0);
}

export function calloc(count: number, size: number): number {
  const total = (count >>> 0) * (size >>> 0);
  const address = allocateOrFail(total);
  if (address) u8.fill(0, address, address + total);
  return address;
}

export function free(address: number): void {
  if (!address || release(address)) return;
  if (!release(realigned.get(address) ?? 0)) throw notAllocated('free', address);
  realigned.delete(address);
}

export function realloc(address: number, size: number): number {
  if (!address) return malloc(size);
  const capacity = blockSize(address);
  if (!capacity) throw notAllocated('realloc', address);
  size >>>= 0;
  if (size > 0 && size + SLACK <= capacity && size + NATURAL_ALIGNMENT + SLACK > capacity / 2) return address;
  // A block that grows gets room to spare, so that growing it step by step takes linear time.
  const moved =
    size && ((size + SLACK > capacity && tryAllocate(Math.floor(size * 1.25) + SLACK)) || malloc(size));
  if (moved) u8.copyWithin(moved, address, address + Math.min(size, capacity));
  if (moved || !size) release(address);
  return moved;
}

export function aligned_alloc(alignment: number, size: number): number {
  if (alignment <= NATURAL_ALIGNMENT) return malloc(size);
  const start = allocateOrFail((size >>> 0) + alignment);
  const address = (start + alignment - 1) & -alignment;
  if (address !== start) realigned.set(address, start);
  return address;
}

export function posix_memalign(block: Ref<number>, alignment: number, size: number): number {
  if (alignment & (alignment - 1)) return EINVAL;
  block.value = aligned_alloc(alignment, size);
  return block.value ? 0 : ENOMEM;
}

/** `realloc`, but a block that cannot grow is freed. */
export function _al_sane_realloc(address: number, size: number): number {
  const moved = realloc(address, size);
  if (!moved && size) free(address);
  return moved;
}

export { calloc as __libc_calloc, free as __libc_free, malloc as __libc_malloc };
