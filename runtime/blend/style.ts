// The style of the next blend. Like the block, it is in the memory, where kernels read it.

import { BLEND_STYLE } from '../core/memory-map.ts';
import { cellsAt } from '../core/memory.ts';

export interface Style {
  /** Where the two colours of a blend come from: SPRITE_ON_BITMAP or one of its kin. */
  readonly operands: number;
  readonly depth: number;
  /** The operand that is one colour. At 8 bits it is a row of the colour map. */
  readonly color: number;
  /** With SPRITE_ON_COLOR, the address of a fixed-point pair for each row: its first amount, and the slope. */
  readonly amount: number;
  /** The sprite's colour that is left out. */
  readonly mask: number;
  readonly isMirrored: boolean;
  /** The bytes of a sprite's pixel, which differ from the bitmap's for RGBA and 8-bit sprites. */
  readonly fromSize: number;
}

const cells = /* @__PURE__ */ cellsAt(BLEND_STYLE, 7);

export function setStyle(
  operands: number,
  depth: number,
  color: number,
  amount: number,
  mask: number,
  isMirrored: boolean,
  fromSize: number,
): void {
  const style = cells;
  style[0] = operands;
  style[1] = depth;
  style[2] = color;
  style[3] = amount;
  style[4] = mask;
  style[5] = isMirrored ? 1 : 0;
  style[6] = fromSize;
}

export function getStyle(): Style {
  return {
    operands: cells[0],
    depth: cells[1],
    color: cells[2],
    amount: cells[3],
    mask: cells[4],
    isMirrored: cells[5] !== 0,
    fromSize: cells[6],
  };
}
