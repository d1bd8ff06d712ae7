// The internals that programs reach for. `parse.ts` explains the notation.

import { each } from './parse.ts';

/** Those that allegro.h itself declares. */
export const EXPOSED_INTERNALS: string = `
${each('15 16 24 32', 'extern int _rgb_r_shift_#, _rgb_g_shift_#, _rgb_b_shift_#;')}
extern int _rgb_a_shift_32;
extern as(wholeInts) int _rgb_scale_5[32], _rgb_scale_6[64];
extern PALETTE _current_palette;
extern as(followed) int _textmode;
void mode13h_draw_glyph(BITMAP *bmp, const FONT_GLYPH *glyph, int x, int y, int color, int bg);
int mode13h_char_length(const FONT *f, int c);
int mode13h_render_char(const FONT *f, int c, int color, int bg, BITMAP *bmp, int x, int y);
`;

/** Those of allegro/internal/aintern.h. */
export const INTERNALS: string = `
void *_al_sane_realloc(void *block, size_t size);
char *_al_sane_strncpy(char *dest, as(ascii) const char *source, size_t size);
void _al_getdcwd(int drive, char *buffer, int size);
int _bitmap_has_alpha(BITMAP *bmp);
void _unload_datafile_object(raw DATAFILE *object);
extern as(followed) int _color_depth, _compile_sprites, _packfile_datasize, _packfile_filesize;
extern as(fontVtable) FONT_VTABLE *font_vtable_mono, *font_vtable_color, *font_vtable_trans;

void _draw_textbox(const char *text, int *lines, int draw, int offset, int wrap, int tab_size,
  int x, int y, int w, int h, int disabled, int fg, int bg, int disabled_fg);
void _draw_scrollable_frame(DIALOG *d, int size, int offset, int height, int fg, int bg);
${each('_draw_listbox _handle_listbox_click', 'void #(DIALOG *d);')}
void _handle_scrollable_scroll_click(DIALOG *d, int size, int *offset, int height);
void _handle_scrollable_scroll(DIALOG *d, int size, int *index, int *offset);
${each('shadow_box ctext button edit list text_list', 'int _gui_#_proc(int msg, DIALOG *d, int c);')}
`;
