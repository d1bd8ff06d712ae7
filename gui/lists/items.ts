// A list's items, which only its getter knows, and which of them are chosen.

import { CLAMP } from '../../runtime/core/macros.ts';
import type { Extent } from '../controls/scrollbar.ts';
import { lineHeight } from '../drawing/text.ts';
import { divide } from '../geometry.ts';
import { badObject, describe } from '../misuse.ts';
import { optionalPointee, pointee } from '../pointers.ts';
import type { DIALOG } from '../structs.ts';

export function countItems(d: DIALOG): number {
  const size = { value: 0 };
  pointee(d, 'dp', 'listGetter')(-1, size);
  return size.value | 0;
}

export function itemAt(d: DIALOG, index: number): string {
  const item = pointee(d, 'dp', 'listGetter')(index, { value: 0 });
  if (typeof item === 'string') return item;
  throw badObject(d, `the getter in dp gave ${describe(item)} for item ${index}; have it give a string`);
}

export function rowsInView(d: DIALOG): number {
  return divide(d.h - 4, lineHeight());
}

export function extentOf(d: DIALOG): Extent {
  return { size: countItems(d), rows: rowsInView(d) };
}

/** A byte for each of the items, if the list lets several be selected. */
export function selectionOf(d: DIALOG, size: number): Uint8Array | undefined {
  const selection = optionalPointee(d, 'dp2', 'selection');
  if (selection && selection.length < size) {
    throw badObject(d, `dp2 has ${selection.length} bytes for ${size} items; give it one for each`);
  }
  return selection?.subarray(0, Math.max(size, 0));
}

/** The item nearest to `index`, and the offset nearest to `offset` that has it in view. */
export function bringIntoView(
  index: number,
  offset: number,
  { size, rows }: Extent,
): [index: number, offset: number] {
  if (size <= 0) return [0, 0];
  const item = CLAMP(0, index, size - 1);
  const top = Math.min(offset, Math.max(size - rows, 0));
  return [item, top >= item ? item : Math.max(top, item - rows + 1)];
}

/** Makes an item the current one, and scrolls to it. */
export function goToItem(d: DIALOG, index: number, extent: Extent): void {
  [d.d1, d.d2] = bringIntoView(index, d.d2, extent);
}
