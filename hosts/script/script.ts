// An input script, as both hosts see it. docs/testing.md describes its text.

import type { InputEvent } from '../../runtime/core/events.ts';

export type Action =
  | InputEvent
  | { readonly kind: 'shot'; readonly name: string }
  | { readonly kind: 'quit' }
  /** The pause that ended at this time went on for `ms` more, to keep up with real time. */
  | { readonly kind: 'lag'; readonly ms: number };

export interface Step {
  /** The virtual millisecond at which it happens. */
  readonly at: number;
  readonly action: Action;
}

export interface Script {
  /** The seed of `Math.random`. */
  readonly seed?: number;
  /** The date at which the program starts, in milliseconds since 1970. */
  readonly startTime?: number;
  /** In order of time. */
  readonly steps: readonly Step[];
}

/** The mouse buttons, with their bits of `mouse_b`. */
export const BUTTONS: ReadonlyMap<string, number> = new Map([
  ['left', 1],
  ['right', 2],
  ['middle', 4],
]);
