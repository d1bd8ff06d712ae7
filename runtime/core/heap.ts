// The allocator. Its books are kept outside the memory, so a program that overruns a block
// cannot corrupt them. Free blocks merge with their neighbours and are binned by size.

import { HEAP_START, TOP_MARGIN } from './memory-map.ts';
import { MEMORY_MB, u8 } from './memory.ts';

interface Block {
  address: number;
  size: number;
  below: Block | undefined;
  above: Block | undefined;
  /** The block's place in its bin while it is free, and -1 while it is in use. */
  slot: number;
}

const ALIGNMENT = 16;

const inUse = /* @__PURE__ */ new Map<number, Block>();
const bins: Block[][] = [];
let topBlock: Block | undefined;

/** The address above all that has ever been allocated. */
export let heapPeak = HEAP_START;

const binNumber = (size: number): number => 31 - Math.clz32(size);

function addToBin(block: Block): void {
  block.slot = (bins[binNumber(block.size)] ??= []).push(block) - 1;
}

function takeFromBin(block: Block): Block {
  const bin = bins[binNumber(block.size)];
  const last = bin.pop()!;
  if (last !== block) {
    bin[block.slot] = last;
    last.slot = block.slot;
  }
  block.slot = -1;
  return block;
}

/** Puts a new block directly above `below`. */
function insertBlock(below: Block | undefined, address: number, size: number): Block {
  const block: Block = { address, size, below, above: below?.above, slot: -1 };
  if (below) below.above = block;
  if (block.above) block.above.below = block;
  else topBlock = block;
  return block;
}

function removeBlock({ below, above }: Block): void {
  if (below) below.above = above;
  if (above) above.below = below;
  else topBlock = below;
}

/** Tries the newest block of each bin that could hold `size`, then fresh memory, then every block. */
function findBlock(size: number): Block | undefined {
  for (let number = binNumber(size); number < bins.length; number++) {
    const newest = bins[number]?.at(-1);
    if (newest && newest.size >= size) return takeFromBin(newest);
  }
  const top = heapTop();
  if (top + size <= u8.length - TOP_MARGIN) {
    heapPeak = Math.max(heapPeak, top + size);
    return insertBlock(topBlock, top, size);
  }
  const fitting = bins[binNumber(size)]?.find((block) => block.size >= size);
  return fitting && takeFromBin(fitting);
}

/** The address above the highest block in use. */
export function heapTop(): number {
  return topBlock ? topBlock.address + topBlock.size : HEAP_START;
}

/** The address of a new, uncleared block aligned for SIMD, or 0 if there is no room. */
export function tryAllocate(bytes: number): number {
  if (!(bytes >= 0 && bytes < u8.length)) return 0;
  const size = (bytes + ALIGNMENT - 1) & -ALIGNMENT || ALIGNMENT;
  const block = findBlock(size);
  if (!block) return 0;
  if (block.size > size) {
    addToBin(insertBlock(block, block.address + size, block.size - size));
    block.size = size;
  }
  inUse.set(block.address, block);
  return block.address;
}

/** Like `tryAllocate`, but throws in the name of `call` if there is no room. */
export function allocate(bytes: number, call: string): number {
  const address = tryAllocate(bytes);
  if (!address) throw outOfMemory(call, `${bytes} more bytes do not fit`);
  return address;
}

export function outOfMemory(call: string, cause: string): Error {
  return new Error(
    `${call}: out of memory: ${cause}. Destroy what you no longer use, ` +
      `or raise mode13h.memory in package.json from ${MEMORY_MB} MB`,
  );
}

/** The usable size of the block at `address`, or 0 if none starts there. */
export function blockSize(address: number): number {
  return inUse.get(address)?.size ?? 0;
}

/** Frees the block at `address`, and says whether one started there. */
export function release(address: number): boolean {
  let block = inUse.get(address);
  if (!block) return false;
  inUse.delete(address);
  const { below, above } = block;
  if (above && above.slot >= 0) {
    block.size += takeFromBin(above).size;
    removeBlock(above);
  }
  if (below && below.slot >= 0) {
    takeFromBin(below).size += block.size;
    removeBlock(block);
    block = below;
  }
  if (block === topBlock) removeBlock(block);
  else addToBin(block);
  return true;
}
