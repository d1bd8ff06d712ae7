import {
  GFX_AUTODETECT,
  allegro_init,
  allegro_message,
  clear_bitmap,
  clear_to_color,
  clock,
  create_bitmap,
  get_mouse_mickeys,
  globals,
  hline,
  install_keyboard,
  install_mouse,
  install_timer,
  makecol,
  mouse_b,
  mouse_pos,
  mouse_x,
  mouse_y,
  mouse_z,
  poll_mouse,
  readkey,
  rect,
  scare_mouse,
  scare_mouse_area,
  screen,
  set_clip_rect,
  set_color_depth,
  set_gfx_mode,
  set_mouse_range,
  set_mouse_sprite,
  set_mouse_sprite_focus,
  show_mouse,
  unscare_mouse,
} from 'mode13h';

function changed(flags: number) {
  allegro_message(
    '%d flags %d at %d %d %d b %d pos %x\n',
    clock() / 1000,
    flags,
    mouse_x,
    mouse_y,
    mouse_z,
    mouse_b,
    mouse_pos,
  );
}

allegro_init();
install_timer();
install_keyboard();
allegro_message('%d buttons\n', install_mouse());
globals.mouse_callback = changed;
set_gfx_mode(GFX_AUTODETECT, 320, 200, 0, 0);
for (let y = 0; y < 200; y++) hline(screen, 0, y, 319, y);
set_clip_rect(screen, 100, 50, 200, 150);
show_mouse(screen);
readkey();

scare_mouse_area(0, 0, 10, 10);
readkey();
unscare_mouse();
readkey();

const sprite = create_bitmap(9, 21);
clear_bitmap(sprite);
rect(sprite, 0, 0, 8, 20, 14);
set_mouse_sprite(sprite);
scare_mouse();
set_mouse_sprite_focus(4, 10);
unscare_mouse();
set_mouse_range(50, 50, 150, 100);
readkey();

const [x, y] = [{ value: 0 }, { value: 0 }];
get_mouse_mickeys(x, y);
allegro_message('mickeys %d %d\n', x.value, y.value);
poll_mouse();
readkey();
allegro_message('unpolled %d\n', mouse_x);
poll_mouse();

set_color_depth(16);
set_gfx_mode(GFX_AUTODETECT, 64, 48, 0, 0);
clear_to_color(screen, makecol(0, 0, 200));
show_mouse(screen);
readkey();
