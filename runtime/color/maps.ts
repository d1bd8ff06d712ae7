// COLOR_MAP and RGB_MAP. Kernels read them, so they live in the memory; but Allegro has no call to
// free one, and finalizers never run while a program blocks. So each kind has a fixed number of
// places there, and the oldest table makes way by moving to an ordinary array until it is next used.

import { allocate } from '../core/heap.ts';
import { u8 } from '../core/memory.ts';

/** A table of 8-bit blends: `data[source][destination]` is the colour that is drawn. */
export interface COLOR_MAP {
  readonly data: readonly Uint8Array[];
  /** @internal Where the 65,536 bytes are in the memory. Read it afresh for each call. */
  readonly address: number;
}

/** A table of nearest palette entries: `data[r][g][b]`, for levels from 0 to 31. */
export interface RGB_MAP {
  readonly data: readonly (readonly Uint8Array[])[];
  /** @internal Where the 32,768 bytes are in the memory. Read it afresh for each call. */
  readonly address: number;
}

/** One kind of table: its size, its shape, and those that are in the memory, oldest first. */
interface Kind<Row> {
  readonly name: string;
  readonly size: number;
  readonly split: (bytes: Uint8Array) => Row[];
  readonly residents: Table<Row>[];
}

const PLACES = 512;

class Table<Row> {
  readonly #kind: Kind<Row>;
  #address = 0;
  #movedOut: Uint8Array | undefined;
  #rows: Row[] | undefined;

  constructor(kind: Kind<Row>, original: { readonly address: number } | undefined) {
    this.#kind = kind;
    this.#movedOut = original && u8.slice(original.address, original.address + kind.size);
  }

  get address(): number {
    return this.#address || this.#moveIn();
  }

  get data(): readonly Row[] {
    return (this.#rows ??= this.#kind.split(this.#bytes()));
  }

  #bytes(): Uint8Array {
    return u8.subarray(this.address, this.address + this.#kind.size);
  }

  #moveIn(): number {
    const { name, size, residents } = this.#kind;
    this.#address = residents.length < PLACES ? allocate(size, name) : residents.shift()!.#moveOut();
    residents.push(this);
    const bytes = this.#bytes();
    if (this.#movedOut) bytes.set(this.#movedOut);
    else bytes.fill(0);
    this.#movedOut = undefined;
    this.#pointRowsAt(bytes);
    return this.#address;
  }

  /** Gives the address that is now free. */
  #moveOut(): number {
    const freed = this.#address;
    this.#movedOut = this.#bytes().slice();
    this.#address = 0;
    this.#pointRowsAt(this.#movedOut);
    return freed;
  }

  #pointRowsAt(bytes: Uint8Array): void {
    if (this.#rows) Object.assign(this.#rows, this.#kind.split(bytes));
  }
}

function split(bytes: Uint8Array, parts: number): Uint8Array[] {
  const size = bytes.length / parts;
  return Array.from({ length: parts }, (_, part) => bytes.subarray(part * size, (part + 1) * size));
}

const COLOR_MAPS: Kind<Uint8Array> = {
  name: 'COLOR_MAP',
  size: 65_536,
  split: (bytes) => split(bytes, 256),
  residents: [],
};

const RGB_MAPS: Kind<Uint8Array[]> = {
  name: 'RGB_MAP',
  size: 32_768,
  split: (bytes) => split(bytes, 32).map((plane) => split(plane, 32)),
  residents: [],
};

/** Makes a colour map: all zeros, or a copy of another. It needs no freeing. */
export function COLOR_MAP(original?: COLOR_MAP): COLOR_MAP {
  return new Table(COLOR_MAPS, original);
}

/** Makes an RGB map: all zeros, or a copy of another. It needs no freeing. */
export function RGB_MAP(original?: RGB_MAP): RGB_MAP {
  return new Table(RGB_MAPS, original);
}
