export * from './characters.ts';
export * from './compare.ts';
export * from './numbers.ts';
export * from './strings.ts';
