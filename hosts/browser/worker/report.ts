import type { Report } from '../protocol.ts';

/** Tells the page something. The buffers in `transfer` are given away. */
export function report(message: Report, ...transfer: ArrayBuffer[]): void {
  postMessage(message, { transfer });
}
