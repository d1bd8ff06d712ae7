import {
  GFX_AUTODETECT,
  GFX_AUTODETECT_FULLSCREEN,
  GFX_AUTODETECT_WINDOWED,
  GFX_SAFE,
  GFX_TEXT,
  SCREEN_H,
  SCREEN_W,
  SWITCH_BACKGROUND,
  SWITCH_NONE,
  VIRTUAL_H,
  VIRTUAL_W,
  allegro_init,
  allegro_message,
  clock,
  destroy_gfx_mode_list,
  enable_triple_buffer,
  get_display_switch_mode,
  get_gfx_mode,
  get_gfx_mode_list,
  get_gfx_mode_type,
  get_refresh_rate,
  gfx_capabilities,
  gfx_driver,
  gui_bg_color,
  gui_fg_color,
  gui_mg_color,
  is_windowed_mode,
  makecol,
  palette_color,
  rectfill,
  rest,
  screen,
  set_color_depth,
  set_display_switch_mode,
  set_gfx_mode,
  vline,
} from 'mode13h';

function describe(status: number) {
  allegro_message(
    '%d at %d: %dx%d of %dx%d, can %d, mode %x\n',
    status,
    clock(),
    SCREEN_W,
    SCREEN_H,
    VIRTUAL_W,
    VIRTUAL_H,
    gfx_capabilities,
    get_gfx_mode(),
  );
  allegro_message('gui %d %d %d, red %d\n', gui_fg_color, gui_mg_color, gui_bg_color, palette_color[12]);
}

allegro_init();
const depths = [8, 15, 16, 24, 32];
const cards = [GFX_AUTODETECT, GFX_AUTODETECT_FULLSCREEN, GFX_AUTODETECT_WINDOWED, GFX_SAFE, GFX_TEXT];
for (let i = 0; i < 5; i++) {
  set_color_depth(depths[i]);
  describe(set_gfx_mode(cards[i % 4], 131 + i, 67, 0, 0));
  for (let c = 0; c < 256; c++) rectfill(screen, (c % 32) * 4, (c >> 5) * 4, SCREEN_W, 31, palette_color[c]);
  for (let x = 0; x < SCREEN_W; x++) vline(screen, x, 32, 66, makecol(x, 255 - x, (x * 7) % 256));
  allegro_message('type %d\n', get_gfx_mode_type(cards[i]));
  rest(200);
}
allegro_message('%s, windowed %d, %d Hz\n', gfx_driver.name, is_windowed_mode(), get_refresh_rate());
allegro_message('type %d, triple %d\n', get_gfx_mode_type(gfx_driver.id), enable_triple_buffer());
allegro_message(
  'switch %d %d %d\n',
  set_display_switch_mode(SWITCH_NONE),
  set_display_switch_mode(SWITCH_BACKGROUND),
  get_display_switch_mode(),
);
const list = get_gfx_mode_list(gfx_driver.id);
for (let i = 0; list && i <= list.num_modes; i += 3)
  allegro_message('%dx%dx%d\n', list.mode[i].width, list.mode[i].height, list.mode[i].bpp);
destroy_gfx_mode_list(list);

set_color_depth(8);
describe(set_gfx_mode(GFX_SAFE, 0, 0, 0, 0));
describe(set_gfx_mode(GFX_AUTODETECT, 320, 240, 0, 720));
describe(set_gfx_mode(GFX_TEXT, 0, 0, 0, 0));
