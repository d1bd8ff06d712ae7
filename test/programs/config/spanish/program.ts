import {
  GFX_AUTODETECT,
  allegro_init,
  gfx_mode_select,
  install_keyboard,
  install_timer,
  set_gfx_mode,
} from 'mode13h';

// Nothing here names the configuration: allegro.cfg on the disk is enough.
allegro_init();
install_keyboard();
install_timer();
set_gfx_mode(GFX_AUTODETECT, 320, 200, 0, 0);
const card = { value: 0 },
  w = { value: 0 },
  h = { value: 0 };
gfx_mode_select(card, w, h);
