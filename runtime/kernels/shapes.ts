// The rasterisers. Each is written once, and draws through the pen at any depth and in any mode.

export { arc } from './raster/arc';
export { circle, disc } from './raster/circle';
export { ellipse } from './raster/ellipse';
export { flood, startFlood } from './raster/flood';
export { line } from './raster/line';
export { aim, aimAtWalker, clipTo } from './raster/pen';
export { polygon } from './raster/polygon';
