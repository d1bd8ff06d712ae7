export { sprintf as usprintf, sprintf as uszprintf } from '../text/format.ts';
export * from './characters.ts';
export * from './compare.ts';
export * from './encoding.ts';
export * from './error-text.ts';
export * from './numbers.ts';
export * from './strings.ts';

// What DOS compilers had in their C libraries.
export { ustricmp as stricmp, ustrnicmp as strnicmp } from './compare.ts';
export { ustrlwr as strlwr, ustrupr as strupr } from './strings.ts';
