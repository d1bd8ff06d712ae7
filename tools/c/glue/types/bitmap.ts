// A bitmap's header in C's memory. The library writes through to it, and what C has changed of the
// clipping is picked up whenever C hands the bitmap over.

import { BITMAP, type Mirror } from '../../../../runtime/bitmap/bitmap.ts';
import { maskColor } from '../../../../runtime/bitmap/depth.ts';
import { allocate, release } from '../../../../runtime/core/heap.ts';
import { i32 } from '../../../../runtime/core/memory.ts';
import * as layouts from '../layouts.ts';
import type { Conversion } from './conversion.ts';
import { writeFields } from './structs.ts';
import { allocateWithMethods, writesClipping } from './fields.ts';

const { at: AT, size: HEADER_SIZE } = layouts.BITMAP;

// The place of each field, in words.
const [W, H, CLIP, CL, CR, CT, CB] = [AT.w, AT.h, AT.clip, AT.cl, AT.cr, AT.ct, AT.cb].map((at) => at >> 2);
const [VTABLE, DAT, ID, EXTRA] = [AT.vtable, AT.dat, AT.id, AT.extra].map((at) => at >> 2);
const [X_OFS, Y_OFS, LINE] = [AT.x_ofs, AT.y_ofs, AT.line].map((at) => at >> 2);

/** What `extra` holds once the bitmap is destroyed. Until then it is the header's place in `headers`. */
const DESTROYED = -13;

const headers: (Header | undefined)[] = [undefined];
const freePlaces: number[] = [];
/** By colour depth. */
const vtables = new Int32Array(33);

function vtableFor(depth: number): number {
  const fields = { color_depth: depth, mask_color: maskColor(depth) };
  return writeFields(allocateWithMethods(layouts.GFX_VTABLE), layouts.GFX_VTABLE, fields);
}

class Header implements Mirror {
  declare readonly bitmap: BITMAP;
  declare readonly address: number;

  constructor(bmp: BITMAP) {
    this.bitmap = bmp;
    this.address = allocate(HEADER_SIZE + 4 * bmp.h, 'create_bitmap');
    const start = this.address >> 2;
    const place = freePlaces.pop() ?? headers.length;
    headers[place] = this;
    for (let word = 0; word < LINE; word++) i32[start + word] = 0;
    i32[start + EXTRA] = place;
    i32[start + W] = bmp.w;
    i32[start + H] = bmp.h;
    i32[start + DAT] = bmp.root === bmp ? bmp.address : 0;
    i32[start + ID] = bmp.id;
    i32[start + X_OFS] = bmp.x_ofs;
    i32[start + Y_OFS] = bmp.y_ofs;
    for (let y = 0; y < bmp.h; y++) i32[start + LINE + y] = bmp.address + y * bmp.pitch;
    this.update();
  }

  update(): void {
    const { bitmap: bmp } = this;
    const start = this.address >> 2;
    if (!bmp.depth) {
      // With no size, the inline accessors leave it to the library, which says what is wrong.
      for (let word = 0; word <= CB; word++) i32[start + word] = 0;
      // A sub-bitmap may yet be passed to `destroy_bitmap` after its parent.
      if (bmp.root === bmp) this.free();
      return;
    }
    i32[start + VTABLE] = vtables[bmp.depth] ||= vtableFor(bmp.depth);
    i32[start + CLIP] = bmp.clip;
    i32[start + CL] = bmp.cl;
    i32[start + CR] = bmp.cr;
    i32[start + CT] = bmp.ct;
    i32[start + CB] = bmp.cb;
  }

  free(): void {
    const extra = (this.address >> 2) + EXTRA;
    headers[i32[extra]] = undefined;
    freePlaces.push(i32[extra]);
    i32[extra] = DESTROYED;
    this.bitmap.mirror = undefined;
    release(this.address);
  }
}

/** Something that the library will refuse in the name of the call, as destroyed or as no bitmap. */
function standIn(address: number): BITMAP | null {
  if (!address) return null;
  if (i32[(address >> 2) + EXTRA] !== DESTROYED) return {} as BITMAP;
  return new BITMAP({ w: 0, h: 0, depth: 0, address: 0, pitch: 0 });
}

function pickUpClipping({ bitmap: bmp, address }: Header): void {
  const start = address >> 2;
  const clip = i32[start + CLIP];
  const cl = i32[start + CL];
  const cr = i32[start + CR];
  const ct = i32[start + CT];
  const cb = i32[start + CB];
  const changed = (clip ^ bmp.clip) | (cl ^ bmp.cl) | (cr ^ bmp.cr) | (ct ^ bmp.ct) | (cb ^ bmp.cb);
  if (changed) bmp.setClip(clip, cl, ct, cr, cb);
}

function bitmapAt(address: number): BITMAP | null {
  const header = headers[i32[(address >> 2) + EXTRA]];
  if (header === undefined || header.address !== address) return standIn(address);
  if (writesClipping) pickUpClipping(header);
  return header.bitmap;
}

function addressOfBitmap(bmp: BITMAP | null): number {
  return bmp?.depth || bmp?.mirror ? (bmp.mirror ??= new Header(bmp)).address : 0;
}

export const bitmap: Conversion<BITMAP | null> = { from: bitmapAt, to: addressOfBitmap };

/** Frees the header of a sub-bitmap that has been destroyed. Any other goes with its pixels. */
export function freeHeader(bmp: BITMAP | null): void {
  (bmp?.mirror as Header | undefined)?.free();
}
