/** One thing that the player did. A host delivers it at a virtual millisecond. */
export type InputEvent =
  /** The pointer is now at this pixel. */
  | { readonly kind: 'move'; readonly x: number; readonly y: number }
  /** The mouse moved this far while the pointer was locked. */
  | { readonly kind: 'nudge'; readonly dx: number; readonly dy: number }
  /** `button` is its bit of `mouse_b`. */
  | { readonly kind: 'button'; readonly button: number; readonly down: boolean }
  | { readonly kind: 'wheel'; readonly notches: number }
  /** `char` is what the press typed, where that is not what the US layout gives. */
  | { readonly kind: 'key'; readonly scancode: number; readonly down: boolean; readonly char?: number }
  /** A gamepad's whole state: a bit for each held button, and axes from -128 to 128. */
  | { readonly kind: 'pad'; readonly pad: number; readonly buttons: number; readonly axes: readonly number[] }
  /** The window gained or lost the focus. */
  | { readonly kind: 'focus'; readonly focused: boolean };

/** The `char` of a dead key, which is held but types nothing. */
export const DEAD_KEY = -1;

export type EventOf<Kind extends InputEvent['kind']> = Extract<InputEvent, { kind: Kind }>;

const listeners: { [Kind in InputEvent['kind']]?: (event: EventOf<Kind>) => void } = {};

/** Gives one kind of event to the device that handles it. Events that nothing handles are dropped. */
export function listen<Kind extends InputEvent['kind']>(
  kind: Kind,
  listener: (typeof listeners)[Kind] | undefined,
): void {
  listeners[kind] = listener;
}

export function dispatch(event: InputEvent): void {
  (listeners[event.kind] as ((event: InputEvent) => void) | undefined)?.(event);
}
