// Which of the glue's conversions each C type takes.

import type { Signature, Value } from './parse.ts';

/** Numbers, and pointers to memory that only C understands. */
const PLAIN =
  /^(void|int|long|unsigned (long|char)|fixed|float|double|size_t|u?int64_t|time_t|clock_t|va_list|\.\.\.|(void|char) \*)$/;

const BY_TYPE: Record<string, string> = {
  unsigned: 'unsigned',
  'const char *': 'text',
  'const int *': 'ints',
  'int *': 'intRef',
  'fixed *': 'intRef',
  'float *': 'floatRef',
  'BITMAP *': 'bitmap',
  'RLE_SPRITE *': 'rleSprite',
  'RGB *': 'rgb',
  PALETTE: 'palette',
  'RGB_MAP *': 'rgbMap',
  'COLOR_MAP *': 'colorMap',
  'FONT *': 'font',
  'FONT_GLYPH *': 'glyph',
  'DIALOG *': 'dialogObject',
  'DIALOG[]': 'dialog',
  DIALOG_PROC: 'dialogProc',
  'DIALOG_PLAYER *': 'dialogPlayer',
  'MENU *': 'menuItem',
  'MENU[]': 'menu',
  'MENU_PLAYER *': 'menuPlayer',
  'GUI_THEME *': 'theme',
  'SAMPLE *': 'sample',
  'AUDIOSTREAM *': 'audioStream',
  'MIDI *': 'midi',
  'PACKFILE *': 'packfile',
  'PACKFILE_VTABLE *': 'packfileVtable',
  'LZSS_PACK_DATA *': 'lzssState',
  'LZSS_UNPACK_DATA *': 'lzssState',
  'DATAFILE_INDEX *': 'datafileIndex',
  'struct al_ffblk *': 'fileSearch',
  'MATRIX *': 'matrix',
  'MATRIX_f *': 'matrix_f',
  'QUAT *': 'quat',
  'V3D *': 'vertex',
  'V3D_f *': 'vertex_f',
  'GFX_MODE_LIST *': 'modeList',
  'GFX_DRIVER *': 'gfxDriver',
  'DIGI_DRIVER *': 'soundDriver',
  'MIDI_DRIVER *': 'soundDriver',
  'SYSTEM_DRIVER *': 'driver',
  'TIMER_DRIVER *': 'driver',
  'KEYBOARD_DRIVER *': 'driver',
  'MOUSE_DRIVER *': 'driver',
  'JOYSTICK_DRIVER *': 'driver',
};

/** The name of a value's conversion, or `undefined` if it needs none or is of another callback type. */
export function conversionOf({ type, isConst, mark }: Value): string | undefined {
  if (mark) return mark === 'raw' ? undefined : mark;
  return (isConst && BY_TYPE[`const ${type}`]) || BY_TYPE[type];
}

/** Whether a value crosses as the number that it is. */
export function isPlain(value: Value): boolean {
  return value.mark === 'raw' || (!conversionOf(value) && PLAIN.test(value.type));
}

const LETTERS: Record<string, string> = {
  void: 'v',
  float: 'f',
  double: 'd',
  uint64_t: 'j',
  time_t: 'j',
  clock_t: 'j',
  '...': '.',
};

/** A function's type in the notation of passes/signatures.ts. */
export function wasmSignature({ result, parameters }: Signature): string {
  return [result, ...parameters].map(({ type }) => LETTERS[type] ?? 'i').join('');
}
