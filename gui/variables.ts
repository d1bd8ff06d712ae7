import { type Flag, TRUE } from '../runtime/core/types.ts';
import { readButtons, readMouseX, readMouseY, readWheel } from './mouse-defaults.ts';
import type { DIALOG, DIALOG_PROC, MENU, MenuItemPainter, MenuPainter } from './structs.ts';

type ChosenItem = MENU & { text: string };

/** The dialog that was opened last and is still open, or `null`. */
export let active_dialog: DIALOG[] = null!;

/** The menu item whose callback is running, or ran last. */
export let active_menu: ChosenItem = null!;

/** Whether the focus follows the pointer. If not, it takes a click to move it. */
export let gui_mouse_focus: number = TRUE;

/** How far a shortcut's underline is raised, for a font with room below its letters. */
export let gui_font_baseline: number = 0;

/** Where the GUI gets the pointer's column. */
export let gui_mouse_x: () => number = readMouseX;

/** Where the GUI gets the pointer's row. */
export let gui_mouse_y: () => number = readMouseY;

/** Where the GUI gets the wheel's position. */
export let gui_mouse_z: () => number = readWheel;

/** Where the GUI gets the mouse buttons. A loop that calls it lets time pass. */
export let gui_mouse_b: () => number = readButtons;

/** If set, it draws the background of each menu. */
export let gui_menu_draw_menu: MenuPainter | null = null;

/** If set, it draws each item of a menu. */
export let gui_menu_draw_menu_item: MenuItemPainter | null = null;

/** If set, the standard dialogs use it for their frame. */
export let gui_shadow_box_proc: DIALOG_PROC | null = null;

/** If set, the standard dialogs use it for their lines of text. */
export let gui_ctext_proc: DIALOG_PROC | null = null;

/** If set, the standard dialogs use it for their buttons. */
export let gui_button_proc: DIALOG_PROC | null = null;

/** If set, the standard dialogs use it for the path of the file selector. */
export let gui_edit_proc: DIALOG_PROC | null = null;

/** If set, the standard dialogs use it for the lists of the mode selector. */
export let gui_list_proc: DIALOG_PROC | null = null;

/** If set, the standard dialogs use it for the list of the file selector. */
export let gui_text_list_proc: DIALOG_PROC | null = null;

class GuiVariables {
  get active_dialog(): DIALOG[] {
    return active_dialog;
  }
  set active_dialog(value: DIALOG[]) {
    active_dialog = value;
  }
  get active_menu(): ChosenItem {
    return active_menu;
  }
  set active_menu(value: MENU) {
    active_menu = value as ChosenItem;
  }
  get gui_mouse_focus(): number {
    return gui_mouse_focus;
  }
  set gui_mouse_focus(value: Flag) {
    gui_mouse_focus = Number(value) | 0;
  }
  get gui_font_baseline(): number {
    return gui_font_baseline;
  }
  set gui_font_baseline(value: number) {
    gui_font_baseline = value | 0;
  }
  get gui_mouse_x(): () => number {
    return gui_mouse_x;
  }
  set gui_mouse_x(value: () => number) {
    gui_mouse_x = value;
  }
  get gui_mouse_y(): () => number {
    return gui_mouse_y;
  }
  set gui_mouse_y(value: () => number) {
    gui_mouse_y = value;
  }
  get gui_mouse_z(): () => number {
    return gui_mouse_z;
  }
  set gui_mouse_z(value: () => number) {
    gui_mouse_z = value;
  }
  get gui_mouse_b(): () => number {
    return gui_mouse_b;
  }
  set gui_mouse_b(value: () => number) {
    gui_mouse_b = value;
  }
  get gui_menu_draw_menu(): MenuPainter | null {
    return gui_menu_draw_menu;
  }
  set gui_menu_draw_menu(value: MenuPainter | null) {
    gui_menu_draw_menu = value;
  }
  get gui_menu_draw_menu_item(): MenuItemPainter | null {
    return gui_menu_draw_menu_item;
  }
  set gui_menu_draw_menu_item(value: MenuItemPainter | null) {
    gui_menu_draw_menu_item = value;
  }
  get gui_shadow_box_proc(): DIALOG_PROC | null {
    return gui_shadow_box_proc;
  }
  set gui_shadow_box_proc(value: DIALOG_PROC | null) {
    gui_shadow_box_proc = value;
  }
  get gui_ctext_proc(): DIALOG_PROC | null {
    return gui_ctext_proc;
  }
  set gui_ctext_proc(value: DIALOG_PROC | null) {
    gui_ctext_proc = value;
  }
  get gui_button_proc(): DIALOG_PROC | null {
    return gui_button_proc;
  }
  set gui_button_proc(value: DIALOG_PROC | null) {
    gui_button_proc = value;
  }
  get gui_edit_proc(): DIALOG_PROC | null {
    return gui_edit_proc;
  }
  set gui_edit_proc(value: DIALOG_PROC | null) {
    gui_edit_proc = value;
  }
  get gui_list_proc(): DIALOG_PROC | null {
    return gui_list_proc;
  }
  set gui_list_proc(value: DIALOG_PROC | null) {
    gui_list_proc = value;
  }
  get gui_text_list_proc(): DIALOG_PROC | null {
    return gui_text_list_proc;
  }
  set gui_text_list_proc(value: DIALOG_PROC | null) {
    gui_text_list_proc = value;
  }
}

export const guiVariables: GuiVariables = /* @__PURE__ */ new GuiVariables();
