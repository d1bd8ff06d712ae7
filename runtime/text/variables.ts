import { unpack8x8 } from '../../fonts/8x8.ts';
import { type Char, ord } from '../core/types.ts';
import type { FONT } from './font.ts';
import { monoFont } from './mono-font.ts';

/** The font that the GUI draws with. At first it is the built-in 8x8 one. */
export let font: FONT = /* @__PURE__ */ monoFont(8, /* @__PURE__ */ unpack8x8());

/** The character that is drawn for one that a font lacks. At first it is `^`. */
export let allegro_404_char = 0x5e;

class TextVariables {
  get font(): FONT {
    return font;
  }
  set font(value: FONT) {
    font = value;
  }

  get allegro_404_char(): number {
    return allegro_404_char;
  }
  set allegro_404_char(value: Char) {
    allegro_404_char = ord(value);
  }
}

export const textVariables: TextVariables = /* @__PURE__ */ new TextVariables();
