export * from './capabilities.ts';
export * from './cards.ts';
export { get_color_depth, set_color_depth, set_gfx_mode, vsync } from './mode.ts';
export {
  type GFX_DRIVER,
  screen,
  gfx_driver,
  SCREEN_W,
  SCREEN_H,
  VIRTUAL_W,
  VIRTUAL_H,
  gfx_capabilities,
  gui_fg_color,
  gui_mg_color,
  gui_bg_color,
} from './variables.ts';
export * from './access.ts';
export * from './driver.ts';
export * from './pages.ts';
export * from './scroll.ts';
export * from './switching.ts';
