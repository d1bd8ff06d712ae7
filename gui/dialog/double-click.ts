// A timer watches for the second click, since the proc that got the first may be busy until after it.

import { install_int, remove_int } from '../../runtime/time/timers.ts';
import { mouseButtons } from '../mouse.ts';
import { TICK_MS, msToNextTick } from './session.ts';

/** How many ticks the first press may last, and then the gap after it. */
const PATIENCE = 12;

type Phase = 'pressed' | 'released' | 'double' | 'single';

export let clickPhase: Phase = 'single';
let waited = 0;

function enter(phase: Phase): void {
  clickPhase = phase;
  waited = 0;
  // It runs only when it is needed, so that an idle dialog can sleep.
  if (phase === 'single' || phase === 'double') remove_int(watch);
}

function watch(): void {
  install_int(watch, TICK_MS);
  const isDown = mouseButtons() !== 0;
  if (clickPhase === 'pressed' && !isDown) enter('released');
  else if (clickPhase === 'released' && isDown) enter('double');
  else if (++waited >= PATIENCE) enter('single');
}

export function watchForDoubleClick(): void {
  remove_int(watch);
  enter('pressed');
  install_int(watch, msToNextTick());
}

export function ruleOutDoubleClick(): void {
  enter('single');
}
