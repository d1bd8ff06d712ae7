import {
  GFX_AUTODETECT,
  allegro_init,
  clear_to_color,
  destroy_font,
  extract_font_range,
  font,
  install_timer,
  makecol,
  merge_fonts,
  ord,
  rest,
  screen,
  set_clip_rect,
  set_color_depth,
  set_gfx_mode,
  text_mode,
  textout,
  textout_centre_ex,
  textout_ex,
  textout_justify_ex,
  textout_right_ex,
  textprintf_centre,
  textprintf_ex,
  textprintf_right_ex,
  transpose_font,
} from 'mode13h';

allegro_init();
install_timer();
for (const depth of [8, 15, 16, 24, 32]) {
  set_color_depth(depth);
  set_gfx_mode(GFX_AUTODETECT, 320, 200, 0, 0);
  const white = makecol(255, 255, 255);
  const red = makecol(170, 0, 0);
  clear_to_color(screen, makecol(0, 0, 160));
  for (let code = 1; code < 400; code++)
    textprintf_ex(screen, font, (code % 40) * 8, ((code / 40) | 0) * 9, white, -1, '%c', code);
  textout_ex(screen, font, '5 € 😀', -3, 96, white, red);
  textout_centre_ex(screen, font, 'centre', 160, 96, white, red);
  textout_right_ex(screen, font, 'right', 323, 96, white, -1);
  textout_justify_ex(screen, font, 'spread\tover  all the line', 3, 317, 108, 200, white, red);
  textout_justify_ex(screen, font, 'too much room', 3, 317, 120, 20, white, red);
  textprintf_right_ex(screen, font, 320, 132, white, red, '%500s%s', 'cut', ' at 511 bytes');
  text_mode(red);
  textprintf_centre(screen, font, 160, 144, white, 'older names, %d-bit', depth);
  text_mode(-1);
  textout(screen, font, 'no background', 0, 156, -1);

  const capitals = extract_font_range(font, 'A', 'Z')!;
  transpose_font(capitals, ord('a') - ord('A'));
  const digits = extract_font_range(font, ' ', '9')!;
  const merged = merge_fonts(capitals, digits);
  textout_ex(screen, merged, 'merged 123 FONTS', 0, 168, white, red);
  destroy_font(capitals);
  destroy_font(digits);
  destroy_font(merged);

  set_clip_rect(screen, 13, 183, 98, 187);
  textout_ex(screen, font, 'clipped on all sides', 2, 182, white, red);
  rest(1000);
}
