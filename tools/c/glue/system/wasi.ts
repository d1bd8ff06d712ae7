// The system calls of the C library: the machine's disk and clock, and its output.

import { ConsoleStdout, Fd, WASI, wasi } from '@bjorn3/browser_wasi_shim';
import { host } from '../../../../runtime/core/host.ts';
import { memory, u8 } from '../../../../runtime/core/memory.ts';
import { argv } from '../../../../runtime/system/arguments.ts';
import { exit } from '../../../../runtime/system/init.ts';
import { now, pass } from '../../../../runtime/time/clock.ts';
import { view } from '../memory.ts';
import { OpenFolder, attempt, renameFile } from './files.ts';

declare const console: { error(text: string): void };

const NS_PER_MS = 1_000_000;

/** A program that asks the time this often in one millisecond is waiting for the next. */
const PATIENCE = 10_000;

let asked = { at: 0, times: 0 };

/** The virtual time. On the reference a loop that only reads it never ends, but here it does. */
export function watchClock(): number {
  if (asked.at !== now) asked = { at: now, times: 0 };
  if (++asked.times >= PATIENCE) pass(1, 'poll');
  return now;
}

export function printError(line: string): void {
  console.error(line);
}

class EmptyInput extends Fd {
  override fd_read(): ReturnType<Fd['fd_read']> {
    return { ret: 0, data: new Uint8Array() };
  }
}

function standardOutput(): Fd {
  const decoder = new TextDecoder('utf-8', { ignoreBOM: true });
  return new ConsoleStdout((bytes) => host.print(decoder.decode(bytes, { stream: true })));
}

/** Only sleeping is supported, and only for a length of time. */
function sleep(subscription: number, event: number, _count: number, eventCount: number): number {
  const { userdata, eventtype, timeout } = wasi.Subscription.read_bytes(view, subscription);
  if (eventtype !== wasi.EVENTTYPE_CLOCK) return wasi.ERRNO_NOTSUP;
  pass(Math.ceil(Number(timeout) / NS_PER_MS));
  new wasi.Event(userdata, 0, eventtype).write_bytes(view, event);
  view.setUint32(eventCount, 1, true);
  return 0;
}

export function systemCalls(): Record<string, unknown> {
  const root = new OpenFolder('/');
  const errors = ConsoleStdout.lineBuffered(printError);
  const system = new WASI(argv, ['HOME=/', 'TZ=UTC'], [new EmptyInput(), standardOutput(), errors, root], {
    debug: false,
  });
  system.initialize({ exports: { memory } });
  const pathAt = (start: number, size: number): string =>
    root.resolve(new TextDecoder().decode(u8.subarray(start, start + size)));
  return {
    ...system.wasiImport,
    clock_time_get(clock: number, _precision: bigint, out: number): number {
      const ms = watchClock() + (clock === wasi.CLOCKID_REALTIME ? Math.floor(host.startTime) : 0);
      view.setBigUint64(out, BigInt(ms) * BigInt(NS_PER_MS), true);
      return 0;
    },
    path_rename: (
      _: number,
      from: number,
      fromSize: number,
      __: number,
      to: number,
      toSize: number,
    ): number => attempt(() => renameFile(pathAt(from, fromSize), pathAt(to, toSize))),
    poll_oneoff: sleep,
    proc_exit: exit,
  };
}
