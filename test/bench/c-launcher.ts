// The machine that the benchmark's C runs on. Its disk is the scratch folder, with two files more that
// are new at each reading: the next request on standard input, and the processor time.

import { readSync, writeSync } from 'node:fs';
import { dirname } from 'node:path';
import { FolderDisk } from '../../hosts/headless/folder-disk.ts';
import type { FileInfo } from '../../runtime/core/disk.ts';
import type { Host } from '../../runtime/core/host.ts';
import { i32 } from '../../runtime/core/memory.ts';
import { boot } from '../../runtime/system/program.ts';
import { NO_WORLD, cpuMs } from './machine.ts';

/** An address that nothing else uses, as support.h has it. */
const LAST_SAMPLE = 16;

const DEVICES: Record<string, (() => Uint8Array) | undefined> = {
  '/request'() {
    const line = new Uint8Array(64);
    return line.subarray(0, readSync(0, line));
  },
  '/cpu-ms'() {
    return new TextEncoder().encode(String(cpuMs()));
  },
};

class BenchDisk extends FolderDisk {
  override stat(path: string): FileInfo | undefined {
    return DEVICES[path] ? { isFolder: false, isReadOnly: true, size: 0, time: 0 } : super.stat(path);
  }

  override read(path: string): Uint8Array {
    return DEVICES[path]?.() ?? super.read(path);
  }
}

export function launch(main: () => void): void {
  const [, script, ...args] = process.argv;
  const disk: Host['disk'] = new BenchDisk(dirname(script));
  const print = (text: string): void => void writeSync(1, text);
  const playSound = (samples: Int16Array): void => void (i32[LAST_SAMPLE >> 2] = samples.at(-2)!);
  boot({
    ...NO_WORLD,
    playSound,
    args,
    startTime: 0,
    disk,
    print,
    exit: (status) => process.exit(status),
  } as Host);
  main();
}
