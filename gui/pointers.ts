// The only readers of `dp`, `dp2` and `dp3`. In TypeScript such a field holds the thing itself, which
// is checked here. In a C program it holds an address, which the C bridge knows how to read.

import { BITMAP } from '../runtime/bitmap/bitmap.ts';
import type { Ref } from '../runtime/core/types.ts';
import { FONT } from '../runtime/text/font.ts';
import { badObject, describe } from './misuse.ts';
import type { DIALOG, ListGetter, MENU } from './structs.ts';

/** What a pointer field can lead to. */
interface Targets {
  text: string;
  bitmap: BITMAP;
  font: FONT;
  action: () => number;
  sliderCallback: (dp3: unknown, d2: number) => number;
  listGetter: ListGetter;
  selection: Uint8Array;
  menu: MENU[];
}

type Kind = keyof Targets;
type Field = 'dp' | 'dp2' | 'dp3';

export type AddressReader = { [K in Kind]: (address: number) => Targets[K] } & {
  writeText(address: number, text: string): void;
};

const isFunction = (value: unknown): boolean => typeof value === 'function';

const KINDS: Record<Kind, { wanted: string; accepts(value: unknown): boolean }> = {
  text: { wanted: 'a string or a Ref<string>', accepts: (value) => typeof value === 'string' },
  bitmap: { wanted: 'a BITMAP', accepts: (value) => value instanceof BITMAP && value.depth > 0 },
  font: { wanted: 'a FONT', accepts: (value) => value instanceof FONT && !value.isDestroyed },
  action: { wanted: 'a function', accepts: isFunction },
  sliderCallback: { wanted: 'a function (dp3, d2)', accepts: isFunction },
  listGetter: { wanted: 'a function (index, size)', accepts: isFunction },
  selection: { wanted: 'a Uint8Array', accepts: (value) => value instanceof Uint8Array },
  menu: { wanted: 'an array of MENU', accepts: (value) => Array.isArray(value) },
};

let addresses: AddressReader | undefined;

export function useAddressReader(reader: AddressReader): void {
  addresses = reader;
}

function isRef(value: unknown): value is Ref<unknown> {
  return typeof value === 'object' && value !== null && 'value' in value;
}

/** What a field leads to. Throws if that is nothing, or the wrong kind of thing. */
export function pointee<K extends Kind>(d: DIALOG, field: Field, kind: K): Targets[K] {
  const pointer: unknown = d[field];
  if (addresses && typeof pointer === 'number' && pointer) return addresses[kind](pointer) as Targets[K];
  const value = kind === 'text' && isRef(pointer) ? pointer.value : pointer;
  if (value != null && KINDS[kind].accepts(value)) return value as Targets[K];
  throw badObject(d, `${field} is ${describe(value)}; set it to ${KINDS[kind].wanted}`);
}

/** `pointee`, for a field that may be null. */
export function optionalPointee<K extends Kind>(d: DIALOG, field: Field, kind: K): Targets[K] | undefined {
  return d[field] || d[field] === '' ? pointee(d, field, kind) : undefined;
}

export function textOf(d: DIALOG): string {
  return pointee(d, 'dp', 'text');
}

/** Replaces the text in `dp`: in place, if that is a `Ref` or a C buffer. */
export function replaceText(d: DIALOG, text: string): void {
  const pointer: unknown = d.dp;
  if (typeof pointer === 'number') addresses?.writeText(pointer, text);
  else if (isRef(pointer)) pointer.value = text;
  else d.dp = text;
}
