import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { allocate, blockSize, heapTop, release, tryAllocate } from '../../../runtime/core/heap.ts';
import { HEAP_START } from '../../../runtime/core/memory-map.ts';

test('blocks are aligned, never overlap, and are all given back', async () => {
  const step = fc.oneof(
    fc.record({ size: fc.oneof(fc.nat(100), fc.nat(500_000)) }),
    fc.record({ free: fc.nat() }),
  );
  const property = fc.property(fc.array(step, { maxLength: 200, size: 'max' }), (steps) => {
    const live: { address: number; size: number }[] = [];
    for (const each of steps) {
      if ('free' in each) {
        for (const { address } of live.splice(each.free % (live.length || 1), 1))
          expect(release(address)).toBe(true);
        continue;
      }
      const address = allocate(each.size, 'test');
      const size = blockSize(address);
      expect(address % 16 === 0 && size >= each.size).toBe(true);
      expect(
        live.some((other) => address < other.address + other.size && other.address < address + size),
      ).toBe(false);
      live.push({ address, size });
    }
    for (const { address } of live) release(address);
    expect(heapTop()).toBe(HEAP_START);
  });
  await fc.assert(property, { seed: 13 });
});

test('a second release and an impossible size are refused', () => {
  const address = allocate(1, 'test');
  expect([release(address), release(address)]).toEqual([true, false]);
  expect([-1, Number.NaN, 2 ** 31].map(tryAllocate)).toEqual([0, 0, 0]);
  expect(() => allocate(2 ** 30, 'load')).toThrow(/^load: out of memory.*mode13h\.memory/);
});
