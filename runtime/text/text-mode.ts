/** The background colour of the older text functions, or -1 for none. */
export let textMode = 0;

/** Sets the background of the older text functions, negative for none, and returns the last one. */
export function text_mode(bg: number): number {
  const previous = textMode;
  textMode = Math.max(bg | 0, -1);
  return previous;
}
