export { FONT } from './font.ts';
export { sprintf } from './format.ts';
export { text_height, text_length } from './layout.ts';
export { text_mode } from './text-mode.ts';
export * from './textout.ts';
export { allegro_404_char, font } from './variables.ts';
