// A Worker that never returns to its event loop cannot take messages. A link is the way round that.

import type { InputEvent } from '../../../runtime/core/events.ts';

/** What the page tells a running program. */
export type Signal =
  | InputEvent
  | { readonly kind: 'visibility'; readonly visible: boolean }
  /** Record a shot of the frame that is on the canvas, which came with this `at`. */
  | { readonly kind: 'shot'; readonly at: number };

/** What the Worker needs to open its end: shared memory, or the URL that the service worker holds. */
export type LinkAddress = SharedArrayBuffer | string;

/** The page's end of a link. */
export interface Sender {
  readonly address: LinkAddress;
  send(signal: Signal): void;
}

/** The Worker's end: blocks for up to `ms`, or until there are signals, and gives those there are. */
export type Receiver = (ms: number) => Signal[];
