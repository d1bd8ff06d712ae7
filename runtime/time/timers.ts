// Callbacks that run by the virtual clock.

import { onExit, requireInit } from '../core/lifecycle.ts';
import { attachTimers } from './clock.ts';
import { MSEC_TO_TIMER, TICKS_PER_MS } from './units.ts';
import { timeVariables } from './variables.ts';

type Handler = (param: never) => unknown;

interface Timer {
  readonly handler: Handler;
  readonly param: unknown;
  /** Whether a call would do nothing just now, so that the clock need not stop for it. */
  readonly isDormant: (() => boolean) | undefined;
  period: number;
  ticksLeft: number;
}

const MAX_TIMERS = 16;
const RETRACE_PERIOD = 17_045;

/** Timers that are due together run in the order of their slots, and a new one takes the first gap. */
const slots: (Timer | undefined)[] = [];
let ticksToRetrace = 0;

export let isTimerInstalled = false;

function due(): number {
  let ticks = timeVariables.retrace_proc ? ticksToRetrace : Infinity;
  for (const timer of slots) {
    if (timer && timer.period > 0 && timer.ticksLeft < ticks && !timer.isDormant?.()) ticks = timer.ticksLeft;
  }
  return Math.max(1, Math.ceil(ticks / TICKS_PER_MS));
}

/** In how many milliseconds `retrace_count` next goes up. */
export function msToRetraceCount(): number {
  return isTimerInstalled ? Math.max(1, Math.ceil(ticksToRetrace / TICKS_PER_MS)) : Infinity;
}

function advance(ms: number): void {
  const ticks = ms * TICKS_PER_MS;
  for (ticksToRetrace -= ticks; ticksToRetrace <= 0; ticksToRetrace += RETRACE_PERIOD) {
    timeVariables.retrace_count++;
    timeVariables.retrace_proc?.();
  }
  for (let slot = 0; slot < slots.length; slot++) {
    if (slots[slot] && slots[slot]!.period > 0) slots[slot]!.ticksLeft -= ticks;
    // A handler may remove or replace its own timer, so the slot is read again after each call.
    for (let timer; (timer = slots[slot]) && timer.period > 0 && timer.ticksLeft <= 0;) {
      timer.ticksLeft += timer.period;
      timer.handler.call(undefined, timer.param as never);
    }
  }
}

function slotOf(handler: Handler, param: unknown): number {
  return slots.findIndex((timer) => timer?.handler === handler && timer.param === param);
}

/** Starts a timer, or changes its period if it is running. Gives 0, or -1 if all slots are taken. */
export function startTimer(
  handler: Handler,
  param: unknown,
  period: number,
  isDormant?: () => boolean,
): number {
  install_timer();
  const running = slots[slotOf(handler, param)];
  if (running) {
    running.ticksLeft += period - running.period;
    running.period = period;
    return 0;
  }
  const slot = slots.includes(undefined) ? slots.indexOf(undefined) : slots.length;
  if (slot === MAX_TIMERS) return -1;
  slots[slot] = { handler, param, isDormant, period, ticksLeft: period };
  return 0;
}

function startChecked(call: string, handler: Handler, param: unknown, speed: number): number {
  requireInit(call);
  if (typeof handler !== 'function') throw new Error(`${call}: the handler is not a function`);
  if (!Number.isFinite(speed)) throw new Error(`${call}: the speed is ${speed}`);
  return startTimer(handler, param, Math.trunc(speed));
}

/** Starts `retrace_count` and makes timers available. Gives 0. */
export function install_timer(): number {
  requireInit('install_timer');
  if (isTimerInstalled) return 0;
  isTimerInstalled = true;
  ticksToRetrace = RETRACE_PERIOD;
  timeVariables.retrace_proc = null;
  attachTimers({ due, advance });
  onExit(remove_timer);
  return 0;
}

/** Stops `retrace_count` and every timer. */
export function remove_timer(): void {
  isTimerInstalled = false;
  slots.length = 0;
  attachTimers(undefined);
}

/** Calls `handler` every `ms` milliseconds, or changes its period. Gives 0, or -1 past 16 timers. */
export function install_int(handler: () => unknown, ms: number): number {
  return startChecked('install_int', handler, undefined, MSEC_TO_TIMER(ms));
}

/** Like `install_int`, with a speed from `BPS_TO_TIMER` or one of its relatives. */
export function install_int_ex(handler: () => unknown, speed: number): number {
  return startChecked('install_int_ex', handler, undefined, speed);
}

/** Like `install_int`, passing `param` to the handler. Each pair of the two is a timer of its own. */
export function install_param_int<T>(handler: (param: T) => unknown, param: T, ms: number): number {
  return startChecked('install_param_int', handler, param, MSEC_TO_TIMER(ms));
}

/** Like `install_param_int`, with a speed from `BPS_TO_TIMER` or one of its relatives. */
export function install_param_int_ex<T>(handler: (param: T) => unknown, param: T, speed: number): number {
  return startChecked('install_param_int_ex', handler, param, speed);
}

/** Stops the timer of a handler and its parameter. */
export function remove_param_int<T>(handler: (param: T) => unknown, param: T): void {
  const slot = slotOf(handler, param);
  if (slot >= 0) slots[slot] = undefined;
}

/** Stops a handler's timer. */
export function remove_int(handler: () => unknown): void {
  remove_param_int(handler, undefined);
}
