// The makers of colour maps, RGB maps and optimised palettes.

export { matchRow, mixRow, splitPalette } from './color/color-map';
export { countColors, distanceToChosen } from './color/histogram';
export { growRegions, regionsScratchSize } from './color/regions';
