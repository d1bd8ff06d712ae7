// The virtual clock. It moves only where a program waits or polls, and those are the safe points
// at which input is delivered and timers run. Milliseconds in which nothing is due are skipped.

import { type InputEvent, dispatch } from '../core/events.ts';
import { type Pause, host } from '../core/host.ts';
import { READ_COUNT } from '../core/memory-map.ts';
import { i32 } from '../core/memory.ts';

/** Something that runs by the clock. */
export interface Device {
  /** In how many milliseconds it next does something that a program could see, or `Infinity`. */
  due(): number;
  /** Lets time pass. Nothing is due before the last of these milliseconds. */
  advance(ms: number): void;
}

const RETRACE_HZ = 70;
const POLLS_PER_MS = 8;
export const READS_PER_MS = 256;

/** Virtual milliseconds since the program started. */
export let now = 0;

/** Whether a timer or input callback is running. Time stands still in one. */
export let inInterrupt = false;

/** The millisecond at which the latest input was delivered. */
export let lastInput = 0;

let timers: Device | undefined;
let mixer: Device | undefined;
let polls = 0;

/** An event that `skipTurns` has taken from the host a little before the clock is to reach it. */
let foreseen: { readonly event: InputEvent; readonly at: number } | undefined;

export function attachTimers(device: Device | undefined): void {
  timers = device;
}

/** The mixer runs last in each millisecond, after input and timers. */
export function attachMixer(device: Device | undefined): void {
  mixer = device;
}

function advanceDevices(ms: number): void {
  timers?.advance(ms);
  mixer?.advance(ms);
}

/** The next millisecond at which a timer runs, or `Infinity`. */
export function nextTick(): number {
  return now + (timers?.due() ?? Infinity);
}

function takeEvent(): InputEvent | undefined {
  if (!foreseen) return host.takeEvent(now);
  const { event, at } = foreseen;
  if (now < at) return undefined;
  foreseen = undefined;
  return event;
}

/** Moves to the next millisecond at which anything happens, or to `limit`. Says whether anything did. */
function step(limit: number): boolean {
  const due = now + Math.min(timers?.due() ?? Infinity, mixer?.due() ?? Infinity);
  const reached = host.wait(now, Math.min(limit, due, foreseen?.at ?? Infinity));
  let happened = reached === due;
  inInterrupt = true;
  try {
    if (reached > now + 1) advanceDevices(reached - now - 1);
    now = reached;
    for (let event; (event = takeEvent()); happened = true) {
      lastInput = now;
      dispatch(event);
    }
    advanceDevices(1);
  } finally {
    inInterrupt = false;
    i32[READ_COUNT >> 2] = 0;
  }
  return happened;
}

function runUntil(time: number): void {
  while (now < time) step(time);
}

/** Lets `ms` pass, and then whatever the host adds to keep up with real time. */
export function pass(ms: number, pause: Pause = 'wait'): void {
  if (inInterrupt) return;
  host.beginPause?.(now, pause);
  runUntil(now + ms);
  runUntil(now + host.lag(now, pause));
}

/** Sleeps until there is input or a timer has run, or for `limit` ms. For a loop with nothing to do. */
export function idle(limit = Infinity): void {
  if (inInterrupt) return;
  host.beginPause?.(now, 'wait');
  const until = now + limit;
  while (now < until && !step(until));
}

/** The time in polls, which are eighths of a millisecond. */
export function fineNow(): number {
  return now * POLLS_PER_MS + (polls % POLLS_PER_MS);
}

/**
 * Stands in for the idle turns of a polling loop, each of which takes `cost` of `fineNow`. It sleeps through
 * all that would end before `limit`, a timer or input, so the loop goes on just as if it had run them.
 */
export function skipTurns(cost: number, limit: number): void {
  const end = Math.min(limit, nextTick(), now + (mixer?.due() ?? Infinity)) - 1;
  if (inInterrupt || foreseen || fineNow() + cost >= end * POLLS_PER_MS) return;
  host.beginPause?.(now, 'wait');
  for (let seen = now; seen < end && !foreseen;) {
    seen = host.wait(seen, end);
    const room = seen * POLLS_PER_MS - 1 - fineNow();
    const reached = fineNow() + room - (room % cost);
    const ms = Math.floor(reached / POLLS_PER_MS) - now;
    polls = reached % POLLS_PER_MS;
    if (ms > 0) advanceDevices(ms);
    now += ms;
    // What is due at the very end, a shot too, must wait for the turn that is still to run before it.
    const event = seen < end && host.takeEvent(seen);
    if (event) foreseen = { event, at: seen };
  }
}

/** Counts a poll of the keyboard, mouse or joystick: every eighth takes a millisecond. */
export function passPoll(): void {
  if (!inInterrupt && ++polls % POLLS_PER_MS === 0) pass(1, 'poll');
}

/** Counts a read of something that only a timer or input can change: the 256th takes a millisecond. */
export function passRead(): void {
  if (++i32[READ_COUNT >> 2] === READS_PER_MS) pass(1, 'poll');
}

/** How many times the display has been refreshed. */
export function retraces(): number {
  return Math.floor((now * RETRACE_HZ) / 1000);
}

/** The millisecond of the display's next refresh. */
export function nextRetrace(): number {
  return Math.ceil(((retraces() + 1) * 1000) / RETRACE_HZ);
}

/** Waits for the display's next refresh. */
export function waitForRetrace(): void {
  pass(nextRetrace() - now);
}
