export * from './joystick.ts';
export * from './sources.ts';
export * from './values.ts';
