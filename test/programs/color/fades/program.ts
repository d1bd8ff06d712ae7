import {
  GFX_AUTODETECT,
  RGB,
  allegro_init,
  allegro_message,
  clock,
  default_palette,
  desktop_palette,
  fade_from,
  fade_in,
  fade_in_range,
  fade_out,
  fade_out_range,
  get_color,
  install_timer,
  rectfill,
  rest,
  screen,
  select_palette,
  set_color,
  set_gfx_mode,
  unselect_palette,
} from 'mode13h';

function say(what: string) {
  const color = RGB();
  get_color(44, color);
  allegro_message('%s at %d: %d %d %d\n', what, clock(), color.r, color.g, color.b);
}

allegro_init();
set_gfx_mode(GFX_AUTODETECT, 64, 64, 0, 0);
for (let c = 0; c < 256; c++) rectfill(screen, (c % 16) * 4, (c >> 4) * 4, 63, 63, c);
fade_out(8);
say('out');
fade_in_range(desktop_palette, 7, 32, 127);
say('range');
install_timer();
fade_from(desktop_palette, default_palette, 3);
say('from');
fade_out_range(1, 40, 60);
say('slow');
fade_in(default_palette, 64);
say('fast');
// A selected palette is not shown.
select_palette(desktop_palette);
say('selected');
rest(500);
unselect_palette();
set_color(0, desktop_palette[3]);
say('unselected');
rest(500);
