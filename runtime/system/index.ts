export * from './arguments.ts';
export * from './date.ts';
export { localtime as gmtime } from './date.ts';
export * from './debug.ts';
export * from './dos.ts';
export {
  END_OF_FUNCTION as END_OF_STATIC_FUNCTION,
  LOCK_DATA as LOCK_CODE,
  LOCK_DATA as UNLOCK_DATA,
} from './dos.ts';
export * from './identity.ts';
export * from './init.ts';
export * from './other-systems.ts';
export * from './random.ts';
export * from './window.ts';
