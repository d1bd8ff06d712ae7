export * from './sources.ts';
export * from './values.ts';
