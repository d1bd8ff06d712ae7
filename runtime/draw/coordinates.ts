/** Throws in the name of `call` unless `points` holds the x and y of `count` points. */
export function checkPoints(points: ArrayLike<number>, count: number, call: string): void {
  if (points?.length >= 2 * count) return;
  throw new Error(`${call}: ${count} points take ${2 * count} numbers, but there are ${points?.length ?? 0}`);
}
