// Modes, bitmaps, colour, drawing and text. `parse.ts` explains the notation.

import { each } from './parse.ts';

const BLENDERS =
  'trans add burn color difference dissolve dodge hue invert luminance multiply saturation screen';

const rotations = (suffix: string, color: string): string =>
  each(
    '- _v_flip',
    `void rotate_sprite#${suffix}(BITMAP *bmp, BITMAP *sprite, int x, int y, fixed angle${color});
void rotate_scaled_sprite#${suffix}(BITMAP *bmp, BITMAP *sprite, int x, int y, fixed angle, fixed scale${color});
void pivot_sprite#${suffix}(BITMAP *bmp, BITMAP *sprite, int x, int y, int cx, int cy, fixed angle${color});
void pivot_scaled_sprite#${suffix}(BITMAP *bmp, BITMAP *sprite, int x, int y, int cx, int cy, fixed angle,
  fixed scale${color});`,
  );

export const GRAPHICS: string = `
void set_color_depth(int depth);
int get_color_depth(void);
void request_refresh_rate(int rate);
int get_refresh_rate(void);
int set_gfx_mode(int card, int w, int h, int virtual_w, int virtual_h);
int get_gfx_mode(void);
int get_gfx_mode_type(int card);
GFX_MODE_LIST *get_gfx_mode_list(int card);
void destroy_gfx_mode_list(raw GFX_MODE_LIST *list);
int is_windowed_mode(void);
void vsync(void);
int scroll_screen(int x, int y);
int request_scroll(int x, int y);
int poll_scroll(void);
int enable_triple_buffer(void);
int show_video_bitmap(BITMAP *bmp);
int request_video_bitmap(BITMAP *bmp);
int set_display_switch_mode(int mode);
int get_display_switch_mode(void);
int set_display_switch_callback(int direction, AL_ACTION callback);
void remove_display_switch_callback(AL_ACTION callback);
extern BITMAP *screen;
extern GFX_DRIVER *gfx_driver;
extern int gfx_capabilities;

${each('- _video _system', 'BITMAP *create#_bitmap(int w, int h);')}
BITMAP *create_bitmap_ex(int depth, int w, int h);
BITMAP *create_sub_bitmap(BITMAP *parent, int x, int y, int w, int h);
${each('destroy lock acquire release clear', 'void #_bitmap(BITMAP *bmp);')}
${each('acquire release', 'void #_screen(void);')}
${each('memory video system screen sub linear planar', 'int is_#_bitmap(BITMAP *bmp);')}
int is_same_bitmap(BITMAP *a, BITMAP *b);
int is_inside_bitmap(BITMAP *bmp, int x, int y, int clip);
${each('set_clip_rect add_clip_rect set_clip', 'void #(BITMAP *bmp, int x1, int y1, int x2, int y2);')}
void get_clip_rect(BITMAP *bmp, int *x1, int *y1, int *x2, int *y2);
void set_clip_state(BITMAP *bmp, int state);
int get_clip_state(BITMAP *bmp);

${each('- _', 'void #set_color(int index, const RGB *color);')}
void get_color(int index, RGB *color);
${each('set select', 'void #_palette(const PALETTE pal);')}
${each('get generate_332', 'void #_palette(PALETTE pal);')}
void unselect_palette(void);
void set_palette_range(const PALETTE pal, int from, int to, int vsync);
void get_palette_range(PALETTE pal, int from, int to);
int generate_optimized_palette(BITMAP *bmp, PALETTE pal, as(signedBytes) const signed char *reserved);
void fade_interpolate(const PALETTE source, const PALETTE dest, PALETTE out, int pos, int from, int to);
void fade_from(const PALETTE source, const PALETTE dest, int speed);
void fade_from_range(const PALETTE source, const PALETTE dest, int speed, int from, int to);
void fade_in(const PALETTE pal, int speed);
void fade_in_range(const PALETTE pal, int speed, int from, int to);
void fade_out(int speed);
void fade_out_range(int speed, int from, int to);
extern as(wholePalette) PALETTE black_palette, desktop_palette, default_palette;
extern as(ints) int *palette_color;

${each('- 8 15 16 24 32', 'int makecol#(int r, int g, int b);')}
${each('- 32', 'int makeacol#(int r, int g, int b, int a);')}
${each('15 16', 'int makecol#_dither(int r, int g, int b, int x, int y);')}
int makecol_depth(int depth, int r, int g, int b);
int makeacol_depth(int depth, int r, int g, int b, int a);
${each('- 8 15 16 24 32', 'int getr#(int color);\nint getg#(int color);\nint getb#(int color);')}
${each('- 32', 'int geta#(int color);')}
${each('r g b a', 'int get#_depth(int depth, int color);')}
int bestfit_color(const PALETTE pal, int r, int g, int b);
void hsv_to_rgb(float h, float s, float v, int *r, int *g, int *b);
void rgb_to_hsv(int r, int g, int b, float *h, float *s, float *v);
void set_color_conversion(int mode);
int get_color_conversion(void);

typedef void (*AL_COLOR_BLENDER)(const PALETTE pal, int x, int y, RGB *out);
typedef unsigned long (*BLENDER_FUNC)(unsigned long x, unsigned long y, unsigned long n);

void create_rgb_table(RGB_MAP *table, const PALETTE pal, AL_INT_CALLBACK progress);
${each('light trans', 'void create_#_table(COLOR_MAP *table, const PALETTE pal, int r, int g, int b, AL_INT_CALLBACK progress);')}
void create_color_table(COLOR_MAP *table, const PALETTE pal, AL_COLOR_BLENDER blend, AL_INT_CALLBACK progress);
void create_blender_table(COLOR_MAP *table, const PALETTE pal, AL_INT_CALLBACK progress);
${each(BLENDERS, 'void set_#_blender(int r, int g, int b, int a);')}
${each('alpha write_alpha', 'void set_#_blender(void);')}
void set_blender_mode(BLENDER_FUNC b15, BLENDER_FUNC b16, BLENDER_FUNC b24, int r, int g, int b, int a);
void set_blender_mode_ex(BLENDER_FUNC b15, BLENDER_FUNC b16, BLENDER_FUNC b24, BLENDER_FUNC b32,
  BLENDER_FUNC b15x, BLENDER_FUNC b16x, BLENDER_FUNC b24x, int r, int g, int b, int a);
extern RGB_MAP *rgb_map;
extern COLOR_MAP *color_map;

typedef void (*AL_PIXEL_PROC)(BITMAP *bmp, int x, int y, int d);

void drawing_mode(int mode, BITMAP *pattern, int x_anchor, int y_anchor);
void xor_mode(int on);
void solid_mode(void);
void clear_to_color(BITMAP *bmp, int color);
void mode13h_putpixel(BITMAP *bmp, int x, int y, int color);
int mode13h_getpixel(BITMAP *bmp, int x, int y);
void hline(BITMAP *bmp, int x1, int y, int x2, int color);
void vline(BITMAP *bmp, int x, int y1, int y2, int color);
${each('line fastline rect rectfill', 'void #(BITMAP *bmp, int x1, int y1, int x2, int y2, int color);')}
void triangle(BITMAP *bmp, int x1, int y1, int x2, int y2, int x3, int y3, int color);
void polygon(BITMAP *bmp, int vertices, const int *points, int color);
${each('- fill', 'void circle#(BITMAP *bmp, int x, int y, int radius, int color);')}
${each('- fill', 'void ellipse#(BITMAP *bmp, int x, int y, int rx, int ry, int color);')}
void arc(BITMAP *bmp, int x, int y, fixed from, fixed to, int radius, int color);
void spline(BITMAP *bmp, const int *points, int color);
void calc_spline(const int *points, int count, as(ints) int *x, as(ints) int *y);
void floodfill(BITMAP *bmp, int x, int y, int color);
void do_line(BITMAP *bmp, int x1, int y1, int x2, int y2, int d, AL_PIXEL_PROC proc);
void do_circle(BITMAP *bmp, int x, int y, int radius, int d, AL_PIXEL_PROC proc);
void do_ellipse(BITMAP *bmp, int x, int y, int rx, int ry, int d, AL_PIXEL_PROC proc);
void do_arc(BITMAP *bmp, int x, int y, fixed from, fixed to, int radius, int d, AL_PIXEL_PROC proc);

${each(
  '- masked_',
  `void #blit(BITMAP *source, BITMAP *dest, int sx, int sy, int dx, int dy, int w, int h);
void #stretch_blit(BITMAP *source, BITMAP *dest, int sx, int sy, int sw, int sh, int dx, int dy, int dw, int dh);`,
)}
${each('sprite sprite_v_flip sprite_h_flip sprite_vh_flip trans_sprite', 'void draw_#(BITMAP *bmp, BITMAP *sprite, int x, int y);')}
${each('lit_sprite character', 'void draw_#(BITMAP *bmp, BITMAP *sprite, int x, int y, int color);')}
void draw_sprite_ex(BITMAP *bmp, BITMAP *sprite, int x, int y, int mode, int flip);
void draw_character_ex(BITMAP *bmp, BITMAP *sprite, int x, int y, int color, int bg);
void draw_gouraud_sprite(BITMAP *bmp, BITMAP *sprite, int x, int y, int c1, int c2, int c3, int c4);
void stretch_sprite(BITMAP *bmp, BITMAP *sprite, int x, int y, int w, int h);
${rotations('', '')}
${rotations('_trans', '')}
${rotations('_lit', ', int color')}

RLE_SPRITE *get_rle_sprite(BITMAP *bmp);
RLE_SPRITE *get_compiled_sprite(BITMAP *bmp, int planar);
${each('rle compiled', 'void destroy_#_sprite(RLE_SPRITE *sprite);')}
${each('rle trans_rle compiled', 'void draw_#_sprite(BITMAP *bmp, const RLE_SPRITE *sprite, int x, int y);')}
void draw_lit_rle_sprite(BITMAP *bmp, const RLE_SPRITE *sprite, int x, int y, int color);

${each(
  '- _centre _right',
  `void textout#_ex(BITMAP *bmp, const FONT *f, const char *text, int x, int y, int color, int bg);
void textout#(BITMAP *bmp, const FONT *f, const char *text, int x, int y, int color);
void textprintf#_ex(BITMAP *bmp, const FONT *f, int x, int y, int color, int bg, const char *format, ...);
void textprintf#(BITMAP *bmp, const FONT *f, int x, int y, int color, const char *format, ...);`,
)}
void textout_justify_ex(BITMAP *bmp, const FONT *f, const char *text, int x1, int x2, int y, int diff, int color, int bg);
void textout_justify(BITMAP *bmp, const FONT *f, const char *text, int x1, int x2, int y, int diff, int color);
void textprintf_justify_ex(BITMAP *bmp, const FONT *f, int x1, int x2, int y, int diff, int color, int bg,
  const char *format, ...);
void textprintf_justify(BITMAP *bmp, const FONT *f, int x1, int x2, int y, int diff, int color, const char *format, ...);
int text_mode(int bg);
int text_length(const FONT *f, const char *text);
int text_height(const FONT *f);
extern FONT *font;
extern int allegro_404_char;

${each('destroy make_trans', 'void #_font(FONT *f);')}
${each('is_trans_font is_color_font is_mono_font font_has_alpha get_font_ranges', 'int #(FONT *f);')}
${each('begin end', 'int get_font_range_#(FONT *f, int range);')}
int is_compatible_font(FONT *a, FONT *b);
FONT *extract_font_range(FONT *f, int begin, int end);
FONT *merge_fonts(FONT *a, FONT *b);
int transpose_font(FONT *f, int offset);
FONT *grab_font_from_bitmap(BITMAP *bmp);
`;
