export * from './errno.ts';
export { allegro_errno, allegro_error } from './errors.ts';
export * from './macros.ts';
export * from './types.ts';
