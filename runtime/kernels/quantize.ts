// Choosing a palette and mapping colours to it, which every loader of truecolor images may need.

export { countColors, distanceToChosen } from './color/histogram';
export { growRegions, regionsScratchSize } from './color/regions';
