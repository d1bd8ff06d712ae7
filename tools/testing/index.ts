// `mode13h/testing`

export type { Shot } from '../runner/protocol.ts';
export { assertGolden } from './assert-golden.ts';
export type { Picture } from './picture.ts';
export { type RunOptions, type RunResult, run } from './run.ts';
