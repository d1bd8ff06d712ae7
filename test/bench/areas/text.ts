import {
  type FONT,
  font,
  make_trans_font,
  set_clip_rect,
  set_trans_blender,
  text_length,
  textout_ex,
  textprintf_ex,
} from '../../../index.ts';
import { colorFont } from '../../../runtime/text/color-font.ts';
import { keep, picture, spots, sprite } from '../support.ts';
import type { Area, Case } from '../types.ts';

const SHORT = 'OK';
const LONG = 'Pack my box with five dozen liquor jugs';

const header = `
#include <allegro/internal/aintern.h>
static FONT *ball_font(int depth) {
  static BITMAP *glyphs[96];
  static FONT_COLOR_DATA range = { 32, 128, glyphs };
  static FONT f = { &range, 16 };
  for (int n = 0; n < 96; n++) glyphs[n] = sprite(depth, 6 + n % 8, 16);
  f.vtable = font_vtable_color;
  return &f;
}`;

function ballFont(depth: number): FONT {
  return colorFont(16, [
    { begin: 32, glyphs: Array.from({ length: 96 }, (_, n) => sprite(depth, 6 + (n % 8), 16)) },
  ]);
}

interface Style {
  name: string;
  text: string;
  color?: number;
  bg?: number;
  isClipped?: boolean;
  /** The depth of a colour font's glyphs. */
  glyphDepth?: number;
  isTranslucent?: boolean;
}

function textCase(
  depth: number,
  { name, text, color = 15, bg = -1, isClipped, glyphDepth, isTranslucent }: Style,
): Case {
  return {
    family: 'text',
    name: `textout_ex, ${text.length} characters, ${name}, ${depth}-bit`,
    setUp: `BITMAP *to = picture(${depth}, 640, 480); int *xs = spots(0, 250), *ys = spots(0, 460);
      FONT *f = ${glyphDepth ? `ball_font(${glyphDepth})` : 'font'};
      ${isClipped ? 'set_clip_rect(to, 200, 20, 400, 440);' : ''}
      ${isTranslucent ? 'make_trans_font(f); set_trans_blender(0, 0, 0, 100);' : ''}`,
    body: `textout_ex(to, f, "${text}", xs[i & 255], ys[i & 255], ${color}, ${bg});`,
    ts() {
      const [to, xs, ys] = [picture(depth, 640, 480), spots(0, 250), spots(0, 460)];
      const face = glyphDepth ? ballFont(glyphDepth) : font;
      if (isClipped) set_clip_rect(to, 200, 20, 400, 440);
      if (isTranslucent) make_trans_font(face);
      if (isTranslucent) set_trans_blender(0, 0, 0, 100);
      return (i) => textout_ex(to, face, text, xs[i & 255], ys[i & 255], color, bg);
    },
  };
}

const cases = [8, 16, 32].flatMap((depth): Case[] => [
  textCase(depth, { name: 'transparent', text: SHORT }),
  textCase(depth, { name: 'transparent', text: LONG }),
  textCase(depth, { name: 'opaque', text: LONG, bg: 1 }),
  textCase(depth, { name: 'clipped', text: LONG, isClipped: true }),
  textCase(depth, { name: 'colour font', text: LONG, color: -1, glyphDepth: depth }),
  textCase(depth, { name: 'colour font in one colour', text: LONG, glyphDepth: 8 }),
  {
    family: 'text',
    name: `textprintf_ex, ${depth}-bit`,
    setUp: `BITMAP *to = picture(${depth}, 640, 480);`,
    body: 'textprintf_ex(to, font, 8, i & 255, 15, 0, "%s: %06d (%.1f%%)", "Score", i, (i & 1023) / 10.0);',
    ts() {
      const to = picture(depth, 640, 480);
      return (i) =>
        textprintf_ex(to, font, 8, i & 255, 15, 0, '%s: %06d (%.1f%%)', 'Score', i, (i & 1023) / 10);
    },
  },
]);

export default {
  header,
  cases: [
    ...cases,
    textCase(32, { name: 'translucent font', text: LONG, glyphDepth: 32, isTranslucent: true }),
    {
      family: 'text',
      name: `text_length, ${LONG.length} characters`,
      body: `keep(text_length(font, "${LONG}"));`,
      ts: () => () => keep(text_length(font, LONG)),
    },
  ],
} satisfies Area;
