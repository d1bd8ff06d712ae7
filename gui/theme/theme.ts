import { hline } from '../../runtime/draw/rectangles.ts';
import { D_DISABLED, D_REDRAW_ALL } from '../constants.ts';
import { CS_DISABLED, control_state } from '../controls/state.ts';
import { request } from '../dialog/messages.ts';
import { players } from '../dialog/session.ts';
import { drawPanel, drawShadow, faceOf, fill } from '../drawing/frames.ts';
import { gui_get_screen } from '../drawing/surface.ts';
import { half, inset } from '../geometry.ts';
import { drawItemMarks, drawPanelOfItems } from '../menu/drawing.ts';
import { clearSurface } from '../procs/clear.ts';
import { barOf } from '../procs/menu.ts';
import { type Alignment, drawAligned } from '../procs/text.ts';
import type { DIALOG, MenuItemPainter, MenuPainter } from '../structs.ts';
import { type GUI_THEME, themed, useColors } from './colors.ts';
import {
  paintButton,
  paintCheck,
  paintDraggable,
  paintEdit,
  paintIcon,
  paintList,
  paintRadio,
  paintSlider,
  paintTextbox,
} from './controls.ts';
import { drawBevel, drawPadlock, edgeFor, fade, textFor } from './parts.ts';
import { type Skin, useSkin } from './skin.ts';

function paintBox(d: DIALOG): void {
  drawPanel(d, themed(d.flags & D_DISABLED ? 'raised' : 'shadow'), themed('face'));
}

function paintWindow(d: DIALOG): void {
  drawPanel(faceOf(d), edgeFor(control_state(d) & CS_DISABLED), themed('face'));
  drawBevel(inset(faceOf(d), 1), themed('light'), themed('raised'));
  drawShadow(d, themed('text'));
}

function labelPainter(alignment: Alignment): (d: DIALOG) => void {
  return (d) => drawAligned(d, alignment, textFor(control_state(d)), d.bg < 0 ? -1 : themed('face'));
}

function controlPainter(paint: (d: DIALOG, state: number) => void): (d: DIALOG) => void {
  return (d) => {
    const state = control_state(d);
    paint(d, state);
    drawPadlock(d, state);
  };
}

function paintMenuBar(d: DIALOG, state: number): void {
  drawPanelOfItems(barOf(d));
  if (state & CS_DISABLED) fade(inset(d, 1));
}

const paintMenu: MenuPainter = (x, y, w, h) => {
  const area = { x, y, w, h };
  drawPanel(faceOf(area), themed('shadow'), themed('field'));
  drawShadow(area, themed('edge'));
};

const paintMenuItem: MenuItemPainter = (item, x, y, w, h, isInBar, isSelected) => {
  const isDisabled = item.flags & D_DISABLED;
  const paper = themed(!isSelected ? 'field' : isDisabled ? 'face' : 'accent');
  fill({ x, y, w, h }, paper);
  if (!item.text) hline(gui_get_screen(), x + 2, y + half(h), x + w - 3, themed('raised'));
  drawItemMarks(
    item,
    { x, y: y + 1, w, h },
    Boolean(isInBar),
    themed(isDisabled ? 'dim' : isSelected ? 'light' : 'text'),
    paper,
  );
};

function themeSkin(): Skin {
  return {
    procs: {
      d_clear_proc: () => clearSurface(themed('face')),
      d_box_proc: paintBox,
      d_shadow_box_proc: paintWindow,
      d_text_proc: labelPainter('left'),
      d_ctext_proc: labelPainter('centre'),
      d_rtext_proc: labelPainter('right'),
      d_button_proc: controlPainter(paintButton),
      d_check_proc: controlPainter(paintCheck),
      d_radio_proc: controlPainter(paintRadio),
      d_icon_proc: controlPainter(paintIcon),
      d_edit_proc: controlPainter(paintEdit),
      d_list_proc: controlPainter(paintList),
      d_textbox_proc: controlPainter(paintTextbox),
      d_slider_proc: controlPainter(paintSlider),
      d_menu_proc: controlPainter(paintMenuBar),
      d_drag_proc: (d) => paintDraggable(d, control_state(d)),
    },
    menu: paintMenu,
    menuItem: paintMenuItem,
    tooltipColors: () => ({ ink: themed('text'), paper: themed('note') }),
  };
}

/**
 * Draws the stock procs, menus and standard dialogs in a theme's colours, with every control state shown
 * and strictly kept to. `null` goes back to Allegro's look and habits. Open dialogs are redrawn.
 */
export function set_gui_theme(theme: GUI_THEME | null): void {
  if (theme) useColors(theme);
  useSkin(theme ? themeSkin() : null);
  const active = players.at(-1);
  if (active) request(active, D_REDRAW_ALL);
}
