// Prints every change that it sees in the input, looking only once in each of 20 frames a second.

import * as al from 'mode13h';

al.allegro_init();
al.install_keyboard();
al.install_mouse();
al.install_timer();
al.install_joystick(al.JOY_TYPE_AUTODETECT);
al.set_gfx_mode(al.GFX_AUTODETECT, 320, 200, 0, 0);
al.set_display_switch_mode(al.SWITCH_BACKGROUND);
al.set_display_switch_callback(al.SWITCH_OUT, () => al.allegro_message('switched out\n'));
al.set_display_switch_callback(al.SWITCH_IN, () => al.allegro_message('switched in\n'));

const buffer = al.create_bitmap(320, 200);
const seen = new Map<string, string>();
const [dx, dy] = [{ value: 0 }, { value: 0 }];
let ticks = 0;
al.install_int(() => ticks++, 50);

function show(name: string, value: string): void {
  if (value !== (seen.get(name) ?? value)) al.allegro_message('%s: %s\n', name, value);
  seen.set(name, value);
}

for (let frame = 0; ; frame++) {
  if (frame === 1) al.allegro_message('ready\n');
  const held = [...al.key.keys()].filter((scancode) => al.key[scancode]);
  show('held', held.map(al.scancode_to_name).join(' ') || 'none');
  show('mouse', `${al.mouse_x} ${al.mouse_y} ${al.mouse_z} ${al.mouse_b}`);
  al.poll_joystick();
  show('pad', `${al.joy[0].stick[0].axis[0].pos} ${al.joy[0].button[1].b}`);
  while (al.keypressed()) al.allegro_message('typed %d\n', al.ureadkey(null));
  if (al.argv.includes('mickeys')) al.get_mouse_mickeys(dx, dy);
  if (dx.value || dy.value) al.allegro_message('mickeys %d %d\n', dx.value, dy.value);
  al.blit(buffer, al.screen, 0, 0, 0, 0, 320, 200);
  while (ticks === 0);
  ticks = 0;
}
