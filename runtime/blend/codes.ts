// The numbers by which the blending kernels, which import this file too, are told what to do.

// A blender is a function of two colours, x and y, and an amount. These say where x and y come from.

/** x is the sprite, and y the bitmap. */
export const SPRITE_ON_BITMAP = 0;
/** x is a colour, and y the sprite. */
export const COLOR_ON_SPRITE = 1;
/** x is a colour, and y the bitmap. */
export const COLOR_ON_BITMAP = 2;
/** x is the sprite and y a colour, and the amount changes along a row. */
export const SPRITE_ON_COLOR = 3;

// The stock blenders. Those up to SCREEN work out a colour, and then mix it in as TRANS does.

export const TRANS = 0;
export const BURN = 1;
export const DIFFERENCE = 2;
export const DODGE = 3;
export const INVERT = 4;
export const MULTIPLY = 5;
export const SCREEN = 6;
export const ADD = 7;
export const ALPHA = 8;
export const WRITE_ALPHA = 9;
export const DISSOLVE = 10;
export const HUE = 11;
export const SATURATION = 12;
export const COLOR = 13;
export const LUMINANCE = 14;
/** What is drawn at a depth that the chosen blender has no rule for. */
export const BLACK = 15;
/** Not a stock blender, but a program's own functions. */
export const OWN_FUNCTIONS = -1;

/** A mask colour that no 8-bit pixel has. */
export const NO_MASK = -1;
