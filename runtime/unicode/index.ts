export { sprintf as usprintf, sprintf as uszprintf } from '../text/format.ts';
export * from './characters.ts';
export * from './compare.ts';
export * from './encoding.ts';
export * from './error-text.ts';
export * from './numbers.ts';
export * from './strings.ts';
