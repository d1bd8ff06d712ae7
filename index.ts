// The public API. Each folder's index.ts lists what it contributes.

export { globals } from './gui/globals.ts';
export * from './gui/index.ts';
export * from './runtime/bitmap/index.ts';
export * from './runtime/blend/index.ts';
export * from './runtime/blit/index.ts';
export * from './runtime/color/index.ts';
export * from './runtime/config/index.ts';
export * from './runtime/core/index.ts';
export * from './runtime/draw/index.ts';
export * from './runtime/files/index.ts';
export * from './runtime/formats/index.ts';
export * from './runtime/input/index.ts';
export * from './runtime/maths/index.ts';
export * from './runtime/sound/index.ts';
export * from './runtime/system/index.ts';
export * from './runtime/text/index.ts';
export * from './runtime/time/index.ts';
export * from './runtime/unicode/index.ts';
export * from './runtime/video/index.ts';
