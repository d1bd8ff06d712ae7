/* When timers run, in what order, and how each kind of waiting moves the clock. */
#include <allegro.h>
#include <time.h>

static volatile int ticks;
static int calls;
static int now(void) { return clock() / 1000; }
static void tick(void) { ticks++; }
static void count(void) { calls++; }
static void say(void *name) { allegro_message("%d %s\n", now(), (char *)name); }
static void once(void) { say("once"); remove_int(once); }

int main(void) {
  allegro_init();
  install_int_ex(tick, BPS_TO_TIMER(60));
  install_param_int(say, "slow", 30);
  install_int(once, 15);
  char *fast = "fast";
  install_param_int_ex(say, fast, BPM_TO_TIMER(6000));
  rest(65);
  install_param_int(say, fast, 3);
  while (ticks < 5);
  remove_param_int(say, fast);
  for (;;) if (ticks == 7) break;
  allegro_message("%d ticks %d retraces %d\n", now(), ticks, retrace_count);

  remove_timer();
  install_int_ex(tick, 100);
  set_gfx_mode(GFX_AUTODETECT, 320, 200, 0, 0);
  for (int i = 0; i < 3; i++) vsync(), say("vsync");
  rest(0);
  rest_callback(7, count);
  rest(100000);
  allegro_message("%d ticks %d retraces %d calls %d date %d\n", now(), ticks, retrace_count, calls, (int)time(NULL));

  for (int seed = -1; seed < 3; seed++) {
    int sum = 0;
    for (int i = 0; i < 100000; i++) sum ^= rand();
    allegro_message("%d %d\n", sum, rand());
    srand(seed);
  }
  return 0;
}
END_OF_MAIN()
