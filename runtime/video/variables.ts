import type { BITMAP } from '../bitmap/bitmap.ts';

/** What a program may read of the graphics driver. */
export interface GFX_DRIVER {
  readonly id: number;
  readonly name: string;
  readonly desc: string;
  readonly ascii_name: string;
  /** The size of the monitor, which `SCREEN_W` and `SCREEN_H` repeat. */
  readonly w: number;
  readonly h: number;
  readonly linear: number;
  readonly windowed: number;
  readonly vid_mem: number;
}

/** The video memory, whose size is the virtual one. It is `null` outside a graphics mode. */
export let screen: BITMAP = null!;

/** The graphics driver. It is `null` outside a graphics mode. */
export let gfx_driver: GFX_DRIVER = null!;

/** The monitor's width in pixels, or 0 outside a graphics mode. */
export let SCREEN_W = 0;

/** The monitor's height in pixels, or 0 outside a graphics mode. */
export let SCREEN_H = 0;

/** The width of `screen`, or 0 outside a graphics mode. */
export let VIRTUAL_W = 0;

/** The height of `screen`, or 0 outside a graphics mode. */
export let VIRTUAL_H = 0;

/** What the graphics mode can do, as `GFX_CAN_*` flags. */
export let gfx_capabilities = 0;

/** The colour of text in alerts, menus and the standard dialogs. `set_gfx_mode` resets it. */
export let gui_fg_color = 255;

/** The colour of disabled GUI objects. `set_gfx_mode` resets it. */
export let gui_mg_color = 8;

/** The background of alerts, menus and the standard dialogs. `set_gfx_mode` resets it. */
export let gui_bg_color = 0;

class VideoVariables {
  get screen(): BITMAP {
    return screen;
  }
  set screen(value: BITMAP) {
    screen = value;
  }

  get gfx_driver(): GFX_DRIVER {
    return gfx_driver;
  }
  set gfx_driver(value: GFX_DRIVER) {
    gfx_driver = value;
  }

  get SCREEN_W(): number {
    return SCREEN_W;
  }
  set SCREEN_W(value: number) {
    SCREEN_W = value | 0;
  }

  get SCREEN_H(): number {
    return SCREEN_H;
  }
  set SCREEN_H(value: number) {
    SCREEN_H = value | 0;
  }

  get VIRTUAL_W(): number {
    return VIRTUAL_W;
  }
  set VIRTUAL_W(value: number) {
    VIRTUAL_W = value | 0;
  }

  get VIRTUAL_H(): number {
    return VIRTUAL_H;
  }
  set VIRTUAL_H(value: number) {
    VIRTUAL_H = value | 0;
  }

  get gfx_capabilities(): number {
    return gfx_capabilities;
  }
  set gfx_capabilities(value: number) {
    gfx_capabilities = value | 0;
  }

  get gui_fg_color(): number {
    return gui_fg_color;
  }
  set gui_fg_color(value: number) {
    gui_fg_color = value | 0;
  }

  get gui_mg_color(): number {
    return gui_mg_color;
  }
  set gui_mg_color(value: number) {
    gui_mg_color = value | 0;
  }

  get gui_bg_color(): number {
    return gui_bg_color;
  }
  set gui_bg_color(value: number) {
    gui_bg_color = value | 0;
  }
}

export const videoVariables: VideoVariables = /* @__PURE__ */ new VideoVariables();
