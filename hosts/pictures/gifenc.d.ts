// gifenc ships no types. This is the part that gif.ts uses.
declare module 'gifenc/dist/gifenc.esm.js' {
  type Palette = number[][];
  export interface Encoder {
    writeFrame(indexes: Uint8Array, w: number, h: number, options: { palette: Palette; delay: number }): void;
    finish(): void;
    bytes(): Uint8Array<ArrayBuffer>;
  }
  export function GIFEncoder(): Encoder;
  export function quantize(rgba: Uint8Array, colors: number): Palette;
  export function applyPalette(rgba: Uint8Array, palette: Palette): Uint8Array;
}
