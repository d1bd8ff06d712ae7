// Starts a bundled program on the headless host. The runner evaluates the bundle afresh for each run.

import type { Disk } from '../../runtime/core/disk.ts';
import { heapPeak } from '../../runtime/core/heap.ts';
import { type LayerEntry, LayeredDisk } from '../../runtime/core/layered-disk.ts';
import { time } from '../../runtime/system/date.ts';
import { runProgram } from '../../runtime/system/program.ts';
import { srand } from '../../runtime/system/random.ts';
import type { ParsedScript } from '../script/parse.ts';
import { FolderDisk } from './folder-disk.ts';
import { HeadlessHost, type Outlet } from './host.ts';

/** How long a program may go on after its script has ended, in virtual time. */
const GRACE_MS = 600_000;

export interface Launch {
  readonly script: ParsedScript;
  readonly args: readonly string[];
  /** Seeds `rand` and `Math.random`, in place of the script's seed. */
  readonly seed?: number;
  readonly folder: string;
  /** If given, these lie over the folder, and nothing is written to it. */
  readonly layer?: ReadonlyMap<string, LayerEntry>;
}

/** The global through which the runner hands over a launch. */
export interface LaunchContext extends Launch {
  readonly outlet: Outlet;
  readonly onWrite: (path: string, entry: LayerEntry) => void;
}

/** The global through which the runner lends the machine its memory. */
export interface MemoryLender {
  borrow(pages: number): WebAssembly.Memory;
  /** Says that nothing above this address was used. */
  giveBack(highestAddress: number): void;
}

declare const MODE13H_LAUNCH: LaunchContext;
declare const MODE13H_MEMORY: MemoryLender;

function openDisk({ folder, layer, onWrite }: LaunchContext): Disk {
  const disk = new FolderDisk(folder);
  if (!layer) return disk;
  // The bytes are copied so that they belong to this context, as the program's own do.
  const entries = layer
    .entries()
    .map(([path, entry]): [string, LayerEntry] => [
      path,
      entry?.bytes ? { time: entry.time, bytes: new Uint8Array(entry.bytes) } : entry,
    ]);
  return new LayeredDisk(disk, { clock: time, entries, onChange: onWrite });
}

export function launch(main: () => void): never {
  const { script, args, seed, outlet } = MODE13H_LAUNCH;
  const host = new HeadlessHost({
    script,
    deadline: script.end + GRACE_MS,
    disk: openDisk(MODE13H_LAUNCH),
    args,
    outlet,
  });
  // Deep enough to reach the program's own line from inside nested dialogs.
  Error.stackTraceLimit = 100;
  if (seed !== undefined) srand(seed);
  try {
    return runProgram(host, main, { seed: seed ?? script.seed ?? 1 });
  } finally {
    MODE13H_MEMORY.giveBack(heapPeak);
  }
}
