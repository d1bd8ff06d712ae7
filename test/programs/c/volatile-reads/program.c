/* Which reads of a volatile make time pass, and how much. */
#include <allegro.h>

volatile int ticks, table[4];
static struct { int plain; volatile short flag; } state;

static void tick(void) {
  int i;
  for (i = 0; i < 1000; i++) table[i & 3]++;
  state.flag = ++ticks > 40;
}

static void raise_flag(void *flag) { *(volatile int *)flag = 1; }

static int next(int n) { return n + 1; }
int (*step)(int) = next;

static void report(const char *what, int turns) { allegro_message("%s: %d turns, %ld us\n", what, turns, (long)clock()); }

int main(void) {
  volatile int private_local = 0, shared_local = 0;
  int turns;
  allegro_init();
  install_timer();
  install_keyboard();
  install_mouse();
  install_int(tick, 3);
  for (turns = 0; ticks < 5; turns++);
  report("a counter", turns);
  for (turns = 0; turns < 5000; turns++) private_local++;
  report("a local", turns);
  for (turns = 0; turns < 5000; turns = step(turns));
  report("calls through a pointer", turns);
  install_param_int(raise_flag, (void *)&shared_local, 7);
  for (turns = 0; !shared_local; turns++);
  remove_param_int(raise_flag, (void *)&shared_local);
  report("a local that a timer knows", turns);
  for (turns = 0; !state.flag && table[turns & 3]; turns++);
  report("a field and an element", turns);
  for (turns = 0; !key[KEY_SPACE] && !mouse_b; turns++) if (turns % 100 == 0) keypressed();
  report("input", turns);
  for (turns = retrace_count; retrace_count < turns + 3;);
  report("retraces", turns);
  return 0;
}
