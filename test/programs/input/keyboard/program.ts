import {
  KEY_ESC,
  KEY_MAX,
  KEY_Q,
  KEY_SPACE,
  KEY_Z,
  allegro_init,
  allegro_message,
  clock,
  exit,
  globals,
  install_keyboard,
  key,
  key_shifts,
  keyboard_needs_poll,
  keypressed,
  ord,
  poll_keyboard,
  readkey,
  rest,
  scancode_to_ascii,
  scancode_to_name,
  set_keyboard_rate,
  simulate_ukeypress,
  ureadkey,
} from 'mode13h';

const now = () => clock() / 1000;

allegro_init();
install_keyboard();
for (let scancode = 0; scancode < KEY_MAX; scancode++) {
  allegro_message('%s=%d ', scancode_to_name(scancode), scancode_to_ascii(scancode));
}
globals.keyboard_lowlevel_callback = (scancode) =>
  allegro_message('%d edge %d shifts %d\n', now(), scancode, key_shifts);
globals.keyboard_callback = (k) =>
  (k & 0xff) === ord('x') ? 0 : (k & 0xff) === ord('y') ? ord('z') | (KEY_Z << 8) : k;
for (let k = 0; k >> 8 !== KEY_ESC;) {
  k = readkey();
  allegro_message('%d read %x shifts %d\n', now(), k, key_shifts);
}
while (!key[KEY_SPACE]);
allegro_message('%d space %d\n', now(), key[KEY_SPACE]);
while (key[KEY_SPACE]);
for (let i = 0; i < 100; i++) simulate_ukeypress(0x100 + i, i);
let count = 0;
const scancode = { value: 0 };
while (keypressed()) count += ureadkey(scancode) + scancode.value;
allegro_message('%d buffered %d\n', now(), count);

poll_keyboard();
rest(400);
allegro_message('%d unpolled %d %d\n', now(), key[KEY_Q], keyboard_needs_poll());
set_keyboard_rate(0, 0);
for (let c = 0; c !== 27;) {
  c = ureadkey(scancode);
  allegro_message('%d polled %x %d\n', now(), c, scancode.value);
}
exit(3);
