/* C as it was written before prototypes, with calls that match their functions only roughly. */
#include <allegro.h>

extern int errno;
int counter;
int counter;

inline int square(int x) { return x * x; }
extern inline int cube(int x) { return x * x * x; }

scale(value, factor)
char value;
float factor;
{ return value * factor; }

no_result() { counter++; return; }
int tick() { return ++counter; }
int three(int a, int b, int c) { return a + b; }
struct pair { int a, b; };
struct pair swap(struct pair p) { struct pair q = {p.b, p.a}; return q; }
long long wide(long long x) { return x + 1; }

void main() {
  int (*loose)() = three;
  void (*actions[2])(int) = {tick, no_result};
  struct pair (*swapper)(struct pair) = swap, p = {1, 2};
  char minus = 200;
  allegro_init();
  install_timer();
  later(2, 3);
  actions[0](1);
  actions[1](2);
  ((void (*)(void))tick)();
  allegro_message("%d %d %d %d %d\n", counter, square(3), cube(2), scale(4, 2.5), minus);
  allegro_message("%d %d %d\n", loose(1, 2), loose(3, 4, 5, 6), ((int (*)(long long))wide)(41));
  allegro_message("%d %ld %d %s\n", swapper(p).a, time(NULL), 7, "after a time_t");
  install_int(tick, 10);
  rest(35);
  allegro_message("%d ticks\n", counter);
  exit(4);
}

void later(a, b) { counter += a * b; }
