export * from './constants.ts';
export {
  CS_BOUND,
  CS_DISABLED,
  CS_FOCUSED,
  CS_HOVER,
  CS_LOCKED,
  control_state,
  set_control_locked,
} from './controls/state.ts';
export { set_control_tooltip } from './controls/tooltip.ts';
export { track_control } from './controls/track.ts';
export * from './dialog/arrange.ts';
export { find_dialog_focus, offer_focus } from './dialog/focus.ts';
export {
  broadcast_dialog_message,
  dialog_message,
  object_message,
  object_message as SEND_MESSAGE,
} from './dialog/messages.ts';
export { init_dialog, shutdown_dialog, update_dialog } from './dialog/player.ts';
export * from './dialog/run.ts';
export { gui_get_screen, gui_set_screen } from './drawing/surface.ts';
export { gui_strlen, gui_textout, gui_textout_ex } from './drawing/text.ts';
export * from './innards.ts';
export * from './menu/player.ts';
export * from './procs/bitmap.ts';
export * from './procs/box.ts';
export { d_button_proc } from './procs/button.ts';
export { d_check_proc } from './procs/check.ts';
export { d_clear_proc } from './procs/clear.ts';
export { d_drag_proc } from './procs/drag.ts';
export { d_edit_proc } from './procs/edit.ts';
export { d_icon_proc } from './procs/icon.ts';
export * from './procs/keyboard.ts';
export * from './procs/list.ts';
export { d_menu_proc } from './procs/menu.ts';
export { d_radio_proc } from './procs/radio.ts';
export * from './procs/slider.ts';
export * from './procs/text-list.ts';
export { d_ctext_proc, d_rtext_proc, d_text_proc } from './procs/text.ts';
export { d_textbox_proc } from './procs/textbox.ts';
export * from './procs/yield.ts';
export * from './standard/alert.ts';
export * from './standard/file-select.ts';
export * from './standard/hooks.ts';
export * from './standard/mode-select.ts';
export { DIALOG, type DIALOG_PLAYER, type DIALOG_PROC, type ListGetter, MENU } from './structs.ts';
export { type GUI_THEME, default_gui_theme } from './theme/colors.ts';
export * from './theme/theme.ts';
export {
  active_dialog,
  active_menu,
  gui_button_proc,
  gui_ctext_proc,
  gui_edit_proc,
  gui_font_baseline,
  gui_list_proc,
  gui_menu_draw_menu,
  gui_menu_draw_menu_item,
  gui_mouse_b,
  gui_mouse_focus,
  gui_mouse_x,
  gui_mouse_y,
  gui_mouse_z,
  gui_shadow_box_proc,
  gui_text_list_proc,
} from './variables.ts';
