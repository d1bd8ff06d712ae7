// Dialogs and menus. `parse.ts` explains the notation.

import { each } from './parse.ts';

const PROCS =
  'yield clear box shadow_box bitmap text ctext rtext button check radio icon keyboard edit list ' +
  'text_list textbox slider menu drag';

export const GUI: string = `
typedef int (*DIALOG_PROC)(int msg, DIALOG *d, int c);
typedef void (*AL_MENU_PAINTER)(int x, int y, int w, int h);
typedef void (*AL_MENU_ITEM_PAINTER)(MENU *item, int x, int y, int w, int h, int bar, int selected);
typedef int (*AL_MODE_FILTER)(int card, int w, int h, int depth);

${each(PROCS, 'int d_#_proc(int msg, DIALOG *d, int c);')}
${each('shadow_box ctext button edit list text_list', 'extern DIALOG_PROC gui_#_proc;')}
extern AL_MENU_PAINTER gui_menu_draw_menu;
extern AL_MENU_ITEM_PAINTER gui_menu_draw_menu_item;
extern AL_QUERY gui_mouse_x, gui_mouse_y, gui_mouse_z, gui_mouse_b;
extern as(dialog) DIALOG *active_dialog;
extern MENU *active_menu;
extern int gui_mouse_focus, gui_fg_color, gui_mg_color, gui_bg_color, gui_font_baseline;

void gui_set_screen(BITMAP *bmp);
BITMAP *gui_get_screen(void);
int gui_textout_ex(BITMAP *bmp, const char *text, int x, int y, int color, int bg, int centre);
int gui_textout(BITMAP *bmp, const char *text, int x, int y, int color, int centre);
int gui_strlen(const char *text);
void position_dialog(DIALOG dialog[], int x, int y);
void centre_dialog(DIALOG dialog[]);
void set_dialog_color(DIALOG dialog[], int fg, int bg);
int find_dialog_focus(DIALOG dialog[]);
int offer_focus(DIALOG dialog[], int obj, int *focus_obj, int force);
int object_message(DIALOG *d, int msg, int c);
int dialog_message(DIALOG dialog[], int msg, int c, int *obj);
int broadcast_dialog_message(int msg, int c);
${each('do popup', 'int #_dialog(DIALOG dialog[], int focus_obj);')}
DIALOG_PLAYER *init_dialog(DIALOG dialog[], int focus_obj);
${each('update shutdown', 'int #_dialog(DIALOG_PLAYER *player);')}
int do_menu(MENU menu[], int x, int y);
MENU_PLAYER *init_menu(MENU menu[], int x, int y);
${each('update shutdown', 'int #_menu(MENU_PLAYER *player);')}

int alert(const char *s1, const char *s2, const char *s3, const char *b1, const char *b2, int c1, int c2);
int alert3(const char *s1, const char *s2, const char *s3, const char *b1, const char *b2, const char *b3,
  int c1, int c2, int c3);
int file_select_ex(const char *message, as(textRef) char *path, const char *extensions, int size, int w, int h);
int file_select(const char *message, as(textRef) char *path, const char *extensions);
int gfx_mode_select(int *card, int *w, int *h);
int gfx_mode_select_ex(int *card, int *w, int *h, int *depth);
int gfx_mode_select_filter(int *card, int *w, int *h, int *depth, AL_MODE_FILTER filter);

int control_state(DIALOG *d);
int track_control(DIALOG *d);
void set_gui_theme(const GUI_THEME *theme);
extern as(wholeTheme) GUI_THEME default_gui_theme;
void set_control_locked(DIALOG *d, int on);
void set_control_tooltip(DIALOG *d, const char *text);
`;
