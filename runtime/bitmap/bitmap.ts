import { u8 } from '../core/memory.ts';
import { type Flag, TRUE } from '../core/types.ts';

/** Where a bitmap's pixels are. */
export interface Layout {
  readonly w: number;
  readonly h: number;
  readonly depth: number;
  readonly address: number;
  readonly pitch: number;
}

/** A copy of a bitmap's fields that has to follow them, as a C program's header does. */
export interface Mirror {
  readonly address: number;
  /** Called when the clipping has changed or the pixels are gone. */
  update(): void;
}

/** The bytes that one pixel takes at a colour depth. */
export function BYTES_PER_PIXEL(depth: number): number {
  return (depth + 7) >> 3;
}

/** An image in memory, the screen, or a part of either. */
export class BITMAP {
  // Fields are declared, not initialised, so that the engine knows each as a small integer from birth.

  /** The width in pixels. */
  declare readonly w: number;
  /** The height in pixels. */
  declare readonly h: number;
  /** The bytes from one row to the next in `dat`. */
  declare readonly pitch: number;
  /** The `BMP_ID_*` flags. */
  declare id: number;
  /** A sub-bitmap's left edge in the bitmap that owns the pixels. */
  declare x_ofs: number;
  /** A sub-bitmap's top edge in the bitmap that owns the pixels. */
  declare y_ofs: number;

  /** @internal The colour depth, or 0 once the pixels are gone. */
  declare depth: number;
  /** @internal Where the top left pixel is in the memory. */
  declare readonly address: number;
  /** @internal The bitmap that owns the pixels: itself, unless it is a sub-bitmap. */
  declare root: BITMAP;
  /** @internal A bitmap and its sub-bitmaps, which lose their pixels with it, are linked in a ring. */
  declare previous: BITMAP;
  /** @internal */
  declare next: BITMAP;
  /** @internal Runs just before it loses its pixels. */
  declare finalize: (() => void) | undefined;
  /** @internal */
  declare mirror: Mirror | undefined;

  /**
   * @internal The area that may be drawn on, right and bottom exclusive: the clip rectangle, the
   * whole bitmap with clipping off, and nothing once the pixels are gone. It never leaves the bitmap.
   */
  declare left: number;
  /** @internal */
  declare top: number;
  /** @internal */
  declare right: number;
  /** @internal */
  declare bottom: number;

  #clip = TRUE;
  #cl = 0;
  #ct = 0;
  #cr = 0;
  #cb = 0;
  #dat: Uint8Array | undefined;
  #line: Uint8Array[] | undefined;
  #line16: Uint16Array[] | undefined;
  #line32: Uint32Array[] | undefined;

  /** @internal */
  constructor({ w, h, depth, address, pitch }: Layout) {
    this.w = w;
    this.h = h;
    this.pitch = pitch;
    this.depth = depth;
    this.address = address;
    this.left = this.top = 0;
    this.right = this.#cr = w;
    this.bottom = this.#cb = h;
    this.id = this.x_ofs = this.y_ofs = 0;
    this.root = this.previous = this.next = this;
    this.mirror = this.finalize = undefined;
  }

  /** Whether drawing is clipped to the clip rectangle. It never leaves the bitmap either way. */
  get clip(): number {
    return this.#clip;
  }
  set clip(value: Flag) {
    this.setClip(Number(value) | 0, this.#cl, this.#ct, this.#cr, this.#cb);
  }

  /** The clip rectangle's left edge. */
  get cl(): number {
    return this.#cl;
  }
  set cl(value: number) {
    this.setClip(this.#clip, value | 0, this.#ct, this.#cr, this.#cb);
  }

  /** The clip rectangle's top edge. */
  get ct(): number {
    return this.#ct;
  }
  set ct(value: number) {
    this.setClip(this.#clip, this.#cl, value | 0, this.#cr, this.#cb);
  }

  /** The first column past the clip rectangle. */
  get cr(): number {
    return this.#cr;
  }
  set cr(value: number) {
    this.setClip(this.#clip, this.#cl, this.#ct, value | 0, this.#cb);
  }

  /** The first row past the clip rectangle. */
  get cb(): number {
    return this.#cb;
  }
  set cb(value: number) {
    this.setClip(this.#clip, this.#cl, this.#ct, this.#cr, value | 0);
  }

  /** The real bytes of all rows, `pitch` apart. They are valid until the bitmap is destroyed. */
  get dat(): Uint8Array {
    return (this.#dat ??= this.#allRows());
  }

  /** The real bytes of each row. They are valid until the bitmap is destroyed. */
  get line(): readonly Uint8Array[] {
    return (this.#line ??= this.#rows(Uint8Array, 'line'));
  }

  /** `line` as 16-bit cells, for a 15- or 16-bit bitmap. */
  get line16(): readonly Uint16Array[] {
    return (this.#line16 ??= this.#rows(Uint16Array, 'line16'));
  }

  /** `line` as 32-bit cells, for a 32-bit bitmap. */
  get line32(): readonly Uint32Array[] {
    return (this.#line32 ??= this.#rows(Uint32Array, 'line32'));
  }

  /** @internal Every change to the clipping goes through here. */
  setClip(clip: number, cl: number, ct: number, cr: number, cb: number): void {
    this.#clip = clip;
    this.#cl = cl;
    this.#ct = ct;
    this.#cr = cr;
    this.#cb = cb;
    const w = this.depth === 0 ? 0 : this.w;
    const h = this.depth === 0 ? 0 : this.h;
    this.left = clip === 0 ? 0 : Math.max(0, Math.min(cl, w));
    this.top = clip === 0 ? 0 : Math.max(0, Math.min(ct, h));
    this.right = clip === 0 ? w : Math.max(0, Math.min(cr, w));
    this.bottom = clip === 0 ? h : Math.max(0, Math.min(cb, h));
    this.mirror?.update();
  }

  /** @internal Makes every later use an error, since the pixels are gone. */
  retire(): void {
    this.depth = this.left = this.top = this.right = this.bottom = 0;
    this.#dat = this.#line = this.#line16 = this.#line32 = undefined;
    this.mirror?.update();
  }

  #allRows(): Uint8Array {
    checkBitmap(this, 'dat');
    const size = this.h && (this.h - 1) * this.pitch + this.w * BYTES_PER_PIXEL(this.depth);
    return u8.subarray(this.address, this.address + size);
  }

  #rows<Row>(
    Cells: { new (buffer: ArrayBuffer, at: number, length: number): Row; BYTES_PER_ELEMENT: number },
    name: string,
  ): Row[] {
    checkBitmap(this, name);
    const cell = Cells.BYTES_PER_ELEMENT;
    if ((this.address | this.pitch) % cell) {
      throw new Error(
        `${name}: the rows of this ${this.depth}-bit bitmap are not ${cell}-byte aligned; use line`,
      );
    }
    const length = Math.floor((this.w * BYTES_PER_PIXEL(this.depth)) / cell);
    return Array.from(
      { length: this.h },
      (_, y) => new Cells(u8.buffer, this.address + y * this.pitch, length),
    );
  }
}

/** Throws in the name of `call` unless `bmp` is a bitmap that still has its pixels. */
export function checkBitmap(bmp: BITMAP, call: string, role = 'bitmap'): void {
  // `!bmp?.depth` would test a value of any type for truth, which takes a tenth of a small blit's time.
  if (bmp == null || !(bmp.depth > 0)) throw badBitmap(bmp, call, role);
}

function badBitmap(bmp: unknown, call: string, role: string): Error {
  if (bmp instanceof BITMAP) return new Error(`${call}: the ${role} was destroyed`);
  if (bmp) return new Error(`${call}: the ${role} is not a BITMAP`);
  return new Error(
    `${call}: the ${role} is null; check that it loaded or, for screen, that set_gfx_mode ran`,
  );
}
