import type { Disk } from '../../../runtime/core/disk.ts';
import { runProgram } from '../../../runtime/system/program.ts';
import { now } from '../../../runtime/time/clock.ts';
import type { Receiver } from '../link/link.ts';
import type { Start } from '../protocol.ts';
import { BrowserHost, EXITED } from './host.ts';
import { report } from './report.ts';

/** What differs between a served program and a site. `clock` gives real milliseconds. */
export type Equip<Boot> = (start: Start<Boot>, clock: () => number) => { disk: Disk; receive: Receiver };

/** Runs a program in this Worker when the page says to start. */
export function launchWith<Boot>(main: () => void, equip: Equip<Boot>): void {
  // The program will be given a `performance` of its own.
  const clock = performance.now.bind(performance);
  onmessage = ({ data: start }: MessageEvent<Start<Boot>>) => {
    try {
      const { disk, receive } = equip(start, clock);
      runProgram(new BrowserHost(start, disk, receive, clock), main, start);
    } catch (error) {
      if (error === EXITED) return;
      const { message, stack = '' } = error instanceof Error ? error : { message: String(error), stack: '' };
      report({ kind: 'crash', message, stack, at: now });
    }
  };
}
