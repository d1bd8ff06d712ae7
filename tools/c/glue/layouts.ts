// Allegro's structs. Those that programs fill in or walk through have all of Allegro's fields, in its
// order. Drivers and vtables have only what works here, so that a use of anything else does not compile.

import { type Layout, all, array, scalar, struct } from './struct.ts';

const BYTE = scalar('unsigned char', 1);
const TEXT = 'const char *';

const sameNames = (names: string): Record<string, string> =>
  Object.fromEntries(names.split(/\s+/).map((name) => [name, name]));

/** The members of drivers and vtables that can be called, and the function that each is. */
export const METHODS: Record<string, Record<string, string>> = {
  SYSTEM_DRIVER: sameNames('get_executable_name set_window_title desktop_color_depth get_desktop_resolution'),
  GFX_DRIVER: { scroll: 'scroll_screen', ...sameNames('vsync request_scroll poll_scroll') },
  GFX_VTABLE: {
    hfill: 'hline',
    draw_glyph: 'mode13h_draw_glyph',
    draw_character: 'draw_character_ex',
    draw_256_sprite: 'draw_sprite',
    getpixel: 'mode13h_getpixel',
    putpixel: 'mode13h_putpixel',
    ...sameNames(`hline vline line fastline rect rectfill triangle polygon circle circlefill clear_to_color
      masked_blit draw_sprite draw_sprite_v_flip draw_sprite_h_flip draw_sprite_vh_flip draw_trans_sprite
      draw_lit_sprite draw_rle_sprite draw_trans_rle_sprite draw_lit_rle_sprite`),
  },
  FONT_VTABLE: {
    font_height: 'text_height',
    text_length: 'text_length',
    char_length: 'mode13h_char_length',
    render_char: 'mode13h_render_char',
  },
};

function withMethods(name: string, fields: Record<string, string>): Layout {
  const methods = Object.entries(METHODS[name]).map(
    ([field, target]) => [field, `__typeof__(${target}) *`] as const,
  );
  return struct(name, { ...fields, ...Object.fromEntries(methods) });
}

const DRIVER = { id: 'int', ...all(TEXT, 'name', 'desc', 'ascii_name') };
const SOUND_DRIVER = { ...DRIVER, ...all('int', 'voices', 'basevoice', 'max_voices', 'def_voices') };

export const SYSTEM_DRIVER = withMethods('SYSTEM_DRIVER', DRIVER);
export const TIMER_DRIVER = struct('TIMER_DRIVER', DRIVER);
export const KEYBOARD_DRIVER = struct('KEYBOARD_DRIVER', DRIVER);
export const MOUSE_DRIVER = struct('MOUSE_DRIVER', DRIVER);
export const JOYSTICK_DRIVER = struct('JOYSTICK_DRIVER', DRIVER);
export const DIGI_DRIVER = struct('DIGI_DRIVER', SOUND_DRIVER);
export const MIDI_DRIVER = struct('MIDI_DRIVER', SOUND_DRIVER);
export const GFX_DRIVER = withMethods('GFX_DRIVER', {
  ...DRIVER,
  ...all('int', 'w', 'h', 'linear'),
  ...all('long', 'bank_size', 'bank_gran', 'vid_mem', 'vid_phys_base'),
  windowed: 'int',
});
export const GFX_MODE = struct('GFX_MODE', all('int', 'width', 'height', 'bpp'));
export const GFX_MODE_LIST = struct('GFX_MODE_LIST', { num_modes: 'int', mode: 'GFX_MODE *' });

export const GFX_VTABLE = withMethods('GFX_VTABLE', all('int', 'color_depth', 'mask_color'));
export const BITMAP = struct('BITMAP', {
  ...all('int', 'w', 'h', 'clip', 'cl', 'cr', 'ct', 'cb'),
  vtable: 'GFX_VTABLE *',
  ...all('void *', 'write_bank', 'read_bank', 'dat'),
  id: 'unsigned long',
  extra: 'void *',
  ...all('int', 'x_ofs', 'y_ofs', 'seg'),
  line: array('unsigned char *', 0),
});
export const RLE_SPRITE = struct('RLE_SPRITE', {
  ...all('int', 'w', 'h', 'color_depth', 'size'),
  dat: array(scalar('signed char', 1), 0),
});

export const RGB = struct('RGB', all(BYTE, 'r', 'g', 'b', 'filler'));
export const RGB_MAP = struct('RGB_MAP', { data: array(array(array(BYTE, 32), 32), 32) });
export const COLOR_MAP = struct('COLOR_MAP', { data: array(array(BYTE, 256), 256) });

export const FONT_VTABLE = withMethods('FONT_VTABLE', {});
export const FONT = struct('FONT', { data: 'void *', height: 'int', vtable: 'FONT_VTABLE *' });
export const FONT_GLYPH = struct('FONT_GLYPH', { ...all(scalar('short', 2), 'w', 'h'), dat: array(BYTE, 0) });
export const FONT_MONO_DATA = struct('FONT_MONO_DATA', {
  ...all('int', 'begin', 'end'),
  glyphs: 'FONT_GLYPH **',
  next: 'FONT_MONO_DATA *',
});
export const FONT_COLOR_DATA = struct('FONT_COLOR_DATA', {
  ...all('int', 'begin', 'end'),
  bitmaps: 'BITMAP **',
  next: 'FONT_COLOR_DATA *',
});

export const JOYSTICK_AXIS_INFO = struct('JOYSTICK_AXIS_INFO', {
  ...all('int', 'pos', 'd1', 'd2'),
  name: TEXT,
});
export const JOYSTICK_STICK_INFO = struct('JOYSTICK_STICK_INFO', {
  ...all('int', 'flags', 'num_axis'),
  axis: array(JOYSTICK_AXIS_INFO, 3),
  name: TEXT,
});
export const JOYSTICK_BUTTON_INFO = struct('JOYSTICK_BUTTON_INFO', { b: 'int', name: TEXT });
export const JOYSTICK_INFO = struct('JOYSTICK_INFO', {
  ...all('int', 'flags', 'num_sticks', 'num_buttons'),
  stick: array(JOYSTICK_STICK_INFO, 5),
  button: array(JOYSTICK_BUTTON_INFO, 32),
});

export const DIALOG = struct('DIALOG', {
  proc: 'DIALOG_PROC',
  ...all('int', 'x', 'y', 'w', 'h', 'fg', 'bg', 'key', 'flags', 'd1', 'd2'),
  ...all('void *', 'dp', 'dp2', 'dp3'),
});
export const MENU = struct('MENU', {
  text: 'char *',
  proc: 'AL_QUERY',
  child: 'MENU *',
  flags: 'int',
  dp: 'void *',
});
export const DIALOG_PLAYER = struct('DIALOG_PLAYER', {
  ...all('int', 'obj', 'res', 'mouse_obj', 'focus_obj', 'joy_on', 'click_wait'),
  ...all('int', 'mouse_ox', 'mouse_oy', 'mouse_oz', 'mouse_b'),
  dialog: 'DIALOG *',
});

export const GUI_THEME = struct(
  'GUI_THEME',
  all(
    'int',
    'face',
    'raised',
    'field',
    'light',
    'shadow',
    'edge',
    'text',
    'dim',
    'accent',
    'hover',
    'pressed',
    'note',
  ),
);

export const SAMPLE = struct('SAMPLE', {
  ...all('int', 'bits', 'stereo', 'freq', 'priority'),
  ...all('unsigned long', 'len', 'loop_start', 'loop_end', 'param'),
  data: 'void *',
});
export const AUDIOSTREAM = struct('AUDIOSTREAM', {
  voice: 'int',
  samp: 'SAMPLE *',
  ...all('int', 'len', 'bufcount', 'bufnum', 'active'),
  locked: 'void *',
});
export const MIDI_TRACK = struct('AL_MIDI_TRACK', { data: 'unsigned char *', len: 'int' });
export const MIDI = struct('MIDI', { divisions: 'int', track: array(MIDI_TRACK, 32) });

export const FFBLK = struct('al_ffblk', {
  attrib: 'int',
  time: scalar('time_t', 8),
  size: 'long',
  name: array(scalar('char', 1), 512),
  ff_data: 'void *',
});
export const PACKFILE_STATE = struct('AL_PACKFILE_STATE', { todo: 'long' });
export const PACKFILE = struct('PACKFILE', { is_normal_packfile: 'int', normal: PACKFILE_STATE });
export const PACKFILE_VTABLE = struct('PACKFILE_VTABLE', {
  ...all('int (*)(void *)', 'pf_fclose', 'pf_getc'),
  pf_ungetc: 'int (*)(int, void *)',
  pf_fread: 'long (*)(void *, long, void *)',
  pf_putc: 'int (*)(int, void *)',
  pf_fwrite: 'long (*)(const void *, long, void *)',
  pf_fseek: 'int (*)(void *, int)',
  ...all('int (*)(void *)', 'pf_feof', 'pf_ferror'),
});
export const DATAFILE_PROPERTY = struct('DATAFILE_PROPERTY', { dat: 'char *', type: 'int' });
export const DATAFILE = struct('DATAFILE', {
  dat: 'void *',
  type: 'int',
  size: 'long',
  prop: 'DATAFILE_PROPERTY *',
});

const matrixOf = (type: string): Record<'v' | 't', ReturnType<typeof array>> => ({
  v: array(array(type, 3), 3),
  t: array(type, 3),
});

export const MATRIX = struct('MATRIX', matrixOf('fixed'));
export const MATRIX_F = struct('MATRIX_f', matrixOf('float'));
export const QUAT = struct('QUAT', all('float', 'w', 'x', 'y', 'z'));
export const V3D = struct('V3D', { ...all('fixed', 'x', 'y', 'z', 'u', 'v'), c: 'int' });
export const V3D_F = struct('V3D_f', { ...all('float', 'x', 'y', 'z', 'u', 'v'), c: 'int' });
