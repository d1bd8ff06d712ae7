// A map is rows of text, one character to a tile.

export const TILE = 16;

export const ROCK = '#';
/** It can be jumped through from below. */
export const PLANK = '=';
export const SPIKES = '^';
export const SPRING = 's';
export const START = '@';

export type TileMap = readonly string[];

/** The tile at a column and a row. The top and bottom rows go on for ever, and the sides are walls. */
export function tileOf(map: TileMap, column: number, row: number): string {
  return map[Math.min(Math.max(row, 0), map.length - 1)][column] ?? ROCK;
}

export function tileAt(map: TileMap, x: number, y: number): string {
  return tileOf(map, Math.floor(x / TILE), Math.floor(y / TILE));
}

/** The middle of the bottom edge of each tile of a kind, which is where things stand. */
export function placesOf(map: TileMap, tile: string): { x: number; y: number }[] {
  return map.flatMap((line, row) =>
    line
      .split('')
      .flatMap((found, column) => (found === tile ? { x: (column + 0.5) * TILE, y: (row + 1) * TILE } : [])),
  );
}
