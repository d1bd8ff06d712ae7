// The timing loop of mode13h's side. Each case gets a fresh copy of it, and of the library.

import { allegro_init } from '../../index.ts';
import type { Disk } from '../../runtime/core/disk.ts';
import { type Host, connect } from '../../runtime/core/host.ts';
import { memoryDisk } from '../support/memory-disk.ts';
import { NO_WORLD } from './machine.ts';
import { checksum } from './support.ts';
import type { Case, Trial } from './types.ts';

export function startTrial({ ts }: Case, clock: () => number, disk: Disk = memoryDisk()): Trial {
  connect({ ...NO_WORLD, disk } as Host);
  allegro_init();
  const body = ts();
  function repeat(turns: number): void {
    for (let i = 0; i < turns; i++) body(i);
  }
  return {
    checksum,
    time(turns) {
      const start = clock();
      repeat(turns);
      return clock() - start;
    },
  };
}
