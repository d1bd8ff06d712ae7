/* Every key event, with the millisecond at which the program sees it, before and after it starts polling. */
#include <allegro.h>
#include <time.h>

static int now(void) { return clock() / 1000; }
static void lowlevel(int scancode) { allegro_message("%d edge %d shifts %d\n", now(), scancode, key_shifts); }
static int filter(int k) { return (k & 0xFF) == 'x' ? 0 : (k & 0xFF) == 'y' ? 'z' | KEY_Z << 8 : k; }

int main(void) {
  allegro_init();
  install_keyboard();
  for (int scancode = 0; scancode < KEY_MAX; scancode++)
    allegro_message("%s=%d ", scancode_to_name(scancode), scancode_to_ascii(scancode));
  keyboard_lowlevel_callback = lowlevel;
  keyboard_callback = filter;
  for (int k = 0; k >> 8 != KEY_ESC;) {
    k = readkey();
    allegro_message("%d read %x shifts %d\n", now(), k, key_shifts);
  }
  while (!key[KEY_SPACE]);
  allegro_message("%d space %d\n", now(), key[KEY_SPACE]);
  while (key[KEY_SPACE]);
  for (int i = 0; i < 100; i++) simulate_ukeypress(0x100 + i, i);
  int count = 0, scancode;
  while (keypressed()) count += ureadkey(&scancode) + scancode;
  allegro_message("%d buffered %d\n", now(), count);

  poll_keyboard();
  rest(400);
  allegro_message("%d unpolled %d %d\n", now(), key[KEY_Q], keyboard_needs_poll());
  set_keyboard_rate(0, 0);
  for (int c = 0; c != 27;) {
    c = ureadkey(&scancode);
    allegro_message("%d polled %x %d\n", now(), c, scancode);
  }
  return 3;
}
END_OF_MAIN()
