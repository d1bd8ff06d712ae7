// What mode13h's side of the benchmark runs on.

import type { Host } from '../../runtime/core/host.ts';

/** Like native Allegro's `SYSTEM_NONE`, it has no display, input or sound. */
export const NO_WORLD: Partial<Host> = {
  args: [],
  wait: (_, until) => until,
  takeEvent: () => undefined,
  lag: () => 0,
  playSound() {},
};

export function cpuMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}
