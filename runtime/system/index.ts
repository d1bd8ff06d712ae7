export * from './arguments.ts';
export * from './date.ts';
export * from './debug.ts';
export * from './dos.ts';
export * from './identity.ts';
export * from './init.ts';
export * from './random.ts';
export * from './window.ts';
