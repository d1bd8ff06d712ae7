import {
  type FONT,
  create_bitmap,
  create_bitmap_ex,
  destroy_bitmap,
  destroy_font,
  extract_font_range,
  font,
  get_font_range_begin,
  get_font_range_end,
  get_font_ranges,
  globals,
  is_color_font,
  is_trans_font,
  make_trans_font,
  merge_fonts,
  sprintf,
  text_height,
  textout_ex,
  transpose_font,
} from '../../../index.ts';
import { COLOR_DEPTHS } from '../../../runtime/bitmap/depth.ts';
import { colorFont } from '../../../runtime/text/color-font.ts';
import { monoFont } from '../../../runtime/text/mono-font.ts';
import { anyInt, bitmap, color, computed, constant, flag, int, oneOf, text, x, y } from '../arguments.ts';
import { randomColorMap, transBlender } from '../blending.ts';
import { type Area, type Argument, call, snippet } from '../calls.ts';
import { type Scene } from '../scene.ts';
import { fillBitmap, noise, report } from '../support.ts';

const MONO = 1;
const SAMPLE = ' 0123ABCDEFGHIJ^abcdefghij';

// Both sides build a font of two ranges, from a seed and a depth. A negative depth makes it translucent.
const header = `
#include <allegro/internal/aintern.h>

static FONT *random_font(unsigned seed, int depth) {
  FONT *f = malloc(sizeof *f);
  f->height = 1 + noise(&seed) % 16;
  f->vtable = depth == ${MONO} ? font_vtable_mono : depth < 0 ? font_vtable_trans : font_vtable_color;
  void **link = &f->data;
  for (int base = 56; base <= 88; base += 32) {
    FONT_COLOR_DATA *range = *link = calloc(1, sizeof *range);
    range->begin = base + noise(&seed) % 10;
    range->end = range->begin + 10 + noise(&seed) % 8;
    range->bitmaps = malloc(18 * sizeof(void *));
    link = (void **)&range->next;
    for (int i = 0; i < range->end - range->begin; i++) {
      int w = 1 + noise(&seed) % 20, h = 1 + noise(&seed) % 18;
      if (depth != ${MONO}) {
        fill_bitmap(range->bitmaps[i] = create_bitmap_ex(abs(depth), w, h), noise(&seed), 0);
        continue;
      }
      FONT_GLYPH *glyph = (void *)(range->bitmaps[i] = malloc(sizeof *glyph + 3 * h));
      glyph->w = w, glyph->h = h;
      for (int at = 0; at < (w + 7) / 8 * h; at++) glyph->dat[at] = noise(&seed);
    }
  }
  return f;
}

static void report_font(FONT *f) {
  if (!f) return;
  report(is_color_font(f)), report(is_trans_font(f)), report(text_height(f)), report(get_font_ranges(f));
  for (int i = -2; i < 5; i++) report(get_font_range_begin(f, i)), report(get_font_range_end(f, i));
  BITMAP *page = create_bitmap_ex(get_color_depth(), 400, 20);
  clear_bitmap(page);
  textout_ex(page, f, "${SAMPLE}", 0, 1, 7, -1);
  report(page);
  destroy_bitmap(page);
}`;

function createFont(seed: number, depth: number): FONT {
  const next = noise(seed);
  const height = 1 + (next() % 16);
  const ranges = <Picture>(create: (w: number, h: number) => Picture) =>
    [56, 88].map((base) => ({
      begin: base + (next() % 10),
      glyphs: Array.from({ length: 10 + (next() % 8) }, () => create(1 + (next() % 20), 1 + (next() % 18))),
    }));
  if (depth === MONO)
    return monoFont(
      height,
      ranges((w, h) => ({ w, h, dat: new Uint8Array(((w + 7) >> 3) * h).map(next) })),
    );
  const made = colorFont(
    height,
    ranges((w, h) => {
      const glyph = create_bitmap_ex(Math.abs(depth), w, h);
      fillBitmap(glyph, next(), 0);
      return glyph;
    }),
  );
  if (depth < 0) make_trans_font(made);
  return made;
}

function reportFont(made: FONT | null): void {
  if (!made) return;
  [is_color_font(made), is_trans_font(made), text_height(made), get_font_ranges(made)].forEach(report);
  for (let i = -2; i < 5; i++) [get_font_range_begin(made, i), get_font_range_end(made, i)].forEach(report);
  const page = create_bitmap(400, 20);
  textout_ex(page, made, SAMPLE, 0, 1, 7, -1);
  report(page);
  destroy_bitmap(page);
}

function randomFont(depths: (scene: Scene) => number[]): Argument<FONT> {
  return {
    pick: (scene) => [scene.bits(), scene.choose(depths(scene))],
    declare: 'unsigned $_seed = next(); FONT *$ = random_font($_seed, next());',
    make: ([seed, depth]) => createFont(seed, depth),
    after: { c: 'destroy_font($);', ts: destroy_font },
  };
}

const anyFont = randomFont(({ depth }) => [MONO, MONO, MONO, 8, 8, depth, -depth, ...COLOR_DEPTHS]);
const ownDepthFont = randomFont(({ depth }) => [MONO, MONO, depth, -depth]);
const opaqueFont = randomFont(({ depth }) => [MONO, 8, depth]);
const builtIn = constant('font', () => font);

const words = text(
  '',
  'A',
  'Hello, world',
  'ABC abc ^ DEF',
  'a b\tc\nd  e ',
  'Ünï€ŧ ☺😀!',
  ' lone ',
  'a '.repeat(140),
);
const ink = computed((scene) => (scene.chance(0.3) ? -1 : color.pick(scene)[0]));
const rightEdge = int(0, 1500);

function outputCalls(face: Argument<FONT>) {
  const start = [bitmap(), face];
  const format = [text('%d|%s', '%5x %.3s', '%500d%sabcdef'), anyInt, words];
  return [
    ...(['textout', 'textout_centre', 'textout_right'] as const).flatMap((name) => [
      call(name, ...start, words, x, y, ink),
      call(`${name}_ex`, ...start, words, x, y, ink, ink),
    ]),
    ...(['textprintf', 'textprintf_centre', 'textprintf_right'] as const).flatMap((name) => [
      call(name, ...start, x, y, ink, ...format),
      call(`${name}_ex`, ...start, x, y, ink, ink, ...format),
    ]),
    call('textout_justify', ...start, words, x, x, y, int(0, 99), ink),
    call('textout_justify_ex', ...start, words, int(-1400, 0), x, y, rightEdge, ink, ink),
    call('textprintf_justify', ...start, x, rightEdge, y, rightEdge, ink, ...format),
    call('textprintf_justify_ex', ...start, x, x, y, rightEdge, ink, ink, ...format),
    call('text_length', face, words),
    call('text_height', face),
  ];
}

/** A format of one conversion, with random flags, width and precision. */
function conversion(...letters: string[]): Argument<string> {
  return {
    ...text(),
    pick(scene) {
      const letter = scene.choose(letters);
      // glibc drops the zeros of a "%#g" that rounds up to a power of ten, though C says otherwise.
      const flags = Array.from(/g/i.test(letter) ? '-+ 0' : '-+ #0')
        .filter(() => scene.chance(0.25))
        .join('');
      const width = scene.choose(['', '', '1', '7', '20']);
      const precision = scene.choose(['', '', '.', '.0', '.1', '.2', '.5', '.17']);
      return text(`<%${flags}${width}${precision}${letter}>%%`).pick(scene);
    },
  };
}

/** Of every magnitude, and often halfway between two roundings. */
const anyDouble = computed((scene) => {
  if (scene.chance(0.4)) return scene.between(-2000, 2000) / scene.choose([1, 2, 4, 8, 64, 0]) || 0;
  return (scene.bits() / 2 ** 31 - 1) * 10 ** scene.between(-12, 30);
}, 'double');

function formatting(format: Argument<string>, value: Argument, cast = '') {
  const c = `char out[999]; usprintf(out, format, ${cast}value); report((char *)out);`;
  return snippet('sprintf', { format, value }, c, (a) => report(sprintf(a.format, a.value)));
}

const bound = computed((scene) => (scene.chance(0.3) ? -1 : scene.between(66, 97)));

export default {
  header,
  start: [call('solid_mode'), transBlender, randomColorMap],
  state: [
    call('xor_mode', flag),
    call('text_mode', oneOf(-5, -1, 0, 3, 200)),
    snippet(
      'allegro_404_char',
      { code: oneOf(0x5e, 0x43, 0x2603) },
      'allegro_404_char = code;',
      ({ code }) => {
        globals.allegro_404_char = code;
      },
    ),
  ],
  calls: [
    ...outputCalls(builtIn),
    ...outputCalls(anyFont),
    formatting(conversion('d', 'i', 'u', 'x', 'X', 'o', 'hd', 'hu', 'q'), anyInt),
    formatting(conversion('ld', 'lld', 'lx', 'llu', 'D', 'U'), anyInt, '(long)'),
    formatting(conversion('f', 'e', 'E', 'g', 'G', 'lf'), anyDouble),
    formatting(conversion('f', 'e', 'E', 'g', 'G', 'lf'), anyDouble),
    formatting(conversion('s'), words),
    formatting(conversion('c'), oneOf(65, 0xe9, 0x20ac, 0x1f600)),
    call('is_mono_font', anyFont),
    call('is_compatible_font', anyFont, anyFont),
    call('font_has_alpha', anyFont),
    snippet(
      'transpose_font',
      { f: ownDepthFont, by: int(-30, 30) },
      'report(transpose_font(f, by)); report_font(f);',
      ({ f, by }) => {
        report(transpose_font(f, by));
        reportFont(f);
      },
    ),
    snippet(
      'extract_font_range',
      { f: ownDepthFont, begin: bound, end: bound },
      'FONT *part = extract_font_range(f, begin, end); report_font(part); if (part) destroy_font(part);',
      ({ f, begin, end }) => {
        const part = extract_font_range(f, begin, end);
        reportFont(part);
        destroy_font(part);
      },
    ),
    snippet(
      'merge_fonts',
      { a: opaqueFont, b: opaqueFont },
      'FONT *both = merge_fonts(a, b); report_font(both); destroy_font(both);',
      ({ a, b }) => {
        const both = merge_fonts(a, b);
        reportFont(both);
        destroy_font(both);
      },
    ),
  ],
} satisfies Area;
