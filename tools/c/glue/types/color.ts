// Colours, palettes and colour tables, as views of C's memory.

import type { COLOR_MAP, RGB_MAP } from '../../../../runtime/color/maps.ts';
import {
  type ConstPalette,
  PAL_SIZE,
  type RGB,
  packRgb,
  storePalette,
  unpackRgb,
} from '../../../../runtime/color/rgb.ts';
import { u8 } from '../../../../runtime/core/memory.ts';
import * as layouts from '../layouts.ts';
import { checkAddress, endLoan, readWord, startLoan, writeWord } from '../memory.ts';
import { type Conversion, type Storage, rememberedViews } from './conversion.ts';

const { size: RGB_SIZE } = layouts.RGB;

class RgbView implements RGB {
  declare readonly address: number;
  constructor(address: number) {
    this.address = address;
  }
  get r(): number {
    return u8[this.address];
  }
  set r(level: number) {
    u8[this.address] = level;
  }
  get g(): number {
    return u8[this.address + 1];
  }
  set g(level: number) {
    u8[this.address + 1] = level;
  }
  get b(): number {
    return u8[this.address + 2];
  }
  set b(level: number) {
    u8[this.address + 2] = level;
  }
}

export const rgb: Conversion<RGB> = {
  from: (address) => new RgbView(checkAddress(address)),
  to(color) {
    const address = startLoan(RGB_SIZE);
    writeWord(address, packRgb(color));
    return address;
  },
  takeBack(color, address) {
    unpackRgb(readWord(address), color);
    endLoan(address);
  },
};

export const palette: Conversion<RGB[] | null> = {
  from: /* @__PURE__ */ rememberedViews((address) =>
    Array.from({ length: PAL_SIZE }, (_, index) => new RgbView(address + RGB_SIZE * index)),
  ),
  to(pal) {
    if (!pal) return 0;
    if (pal[0] instanceof RgbView) return pal[0].address;
    const address = startLoan(PAL_SIZE * RGB_SIZE);
    storePalette(pal, address);
    return address;
  },
  takeBack(pal, address) {
    if (!pal || pal[0] instanceof RgbView) return;
    if (!Object.isFrozen(pal))
      pal.forEach((color, index) => rgb.takeBack!(color, address + RGB_SIZE * index));
    endLoan(address);
  },
};

export const wholePalette: Storage<ConstPalette> = {
  load: (address) => palette.from(address)!,
  save: (address, pal) => storePalette(pal, address),
};

function rows(address: number, count: number, size: number): Uint8Array[] {
  return Array.from({ length: count }, (_, row) =>
    u8.subarray(address + row * size, address + (row + 1) * size),
  );
}

class TableView<Row> {
  declare readonly address: number;
  readonly #split: (address: number) => Row[];
  #data: Row[] | undefined;

  constructor(address: number, split: (address: number) => Row[]) {
    this.address = address;
    this.#split = split;
  }

  get data(): readonly Row[] {
    return (this.#data ??= this.#split(this.address));
  }
}

function tables<Row>(
  split: (address: number) => Row[],
): Conversion<Pick<TableView<Row>, 'address' | 'data'> | null> {
  return {
    from: rememberedViews((address) => new TableView(address, split)),
    to: (table) => table?.address ?? 0,
  };
}

export const colorMap: Conversion<COLOR_MAP | null> = /* @__PURE__ */ tables((address) =>
  rows(address, 256, 256),
);

export const rgbMap: Conversion<RGB_MAP | null> = /* @__PURE__ */ tables((address) =>
  Array.from({ length: 32 }, (_, red) => rows(address + red * 32 * 32, 32, 32)),
);
