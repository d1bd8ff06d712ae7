import * as al from 'mode13h';

al.allegro_init();
al.install_keyboard();
al.set_gfx_mode(al.GFX_AUTODETECT, 320, 200, 0, 0);
al.textout_centre_ex(al.screen, al.font, 'Hello, world!', 160, 96, 15, -1);
al.readkey();
