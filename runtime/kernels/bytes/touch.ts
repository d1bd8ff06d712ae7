/** Fetches a cache line that is about to be written: loads miss side by side, but stores one by one. */
// @inline
export function touch(at: usize): void {
  load<u8>(at);
}
