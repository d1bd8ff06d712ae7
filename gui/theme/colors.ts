import { makecol_depth } from '../../runtime/color/pixel.ts';
import { gui_get_screen } from '../drawing/surface.ts';
import { describe } from '../misuse.ts';

/** The colours of a theme, each as `0xRRGGBB`. At 8 bits they become the nearest ones of the palette. */
export interface GUI_THEME {
  /** The background of dialogs and labels. */
  face: number;
  /** The top of a button, handle or thumb. */
  raised: number;
  /** The background of lists, text and menus. */
  field: number;
  /** The lit edge of a bevel, and text on the accent. */
  light: number;
  /** The shaded edge of a bevel. */
  shadow: number;
  /** The outline of a control. */
  edge: number;
  text: number;
  /** The text of what is disabled. */
  dim: number;
  /** What is selected, and the outline of a control that the mouse is on. */
  accent: number;
  /** The tint of a control under the pointer. */
  hover: number;
  /** The tint of a control that is held under the pointer. */
  pressed: number;
  /** The background of tooltips, and the padlock of what is locked. */
  note: number;
}

/** A light theme with a blue accent. Its colours are all close to ones of the default palette. */
export const default_gui_theme: Readonly<GUI_THEME> = /* @__PURE__ */ Object.freeze({
  face: 0xe3e3e3,
  raised: 0xcbcbcb,
  field: 0xffffff,
  light: 0xffffff,
  shadow: 0xa2a2a2,
  edge: 0x515151,
  text: 0x141414,
  dim: 0x929292,
  accent: 0x007dff,
  hover: 0xb6dbff,
  pressed: 0x7dbeff,
  note: 0xffdf7d,
});

let theme: GUI_THEME = default_gui_theme;

export function useColors(colors: GUI_THEME): void {
  const names = Object.keys(default_gui_theme) as (keyof GUI_THEME)[];
  const missing = names.find((name) => typeof colors[name] !== 'number');
  if (missing)
    throw new Error(
      `set_gui_theme: ${missing} is ${describe(colors[missing])}; set it to 0xRRGGBB, or start from default_gui_theme`,
    );
  theme = { ...default_gui_theme };
  for (const name of names) theme[name] = colors[name];
}

/** One of the theme's colours as a pixel of the GUI's bitmap, in the palette as it is now. */
export function themed(name: keyof GUI_THEME): number {
  const rgb = theme[name];
  return makecol_depth(gui_get_screen().depth, (rgb >> 16) & 0xff, (rgb >> 8) & 0xff, rgb & 0xff);
}
