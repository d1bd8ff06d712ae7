#include <allegro.h>
#include <time.h>

static void show_date(time_t seconds) {
  struct tm *t = localtime(&seconds);
  allegro_message("%d-%d-%d %d:%d:%d, day %d of the week and %d of the year\n", t->tm_year, t->tm_mon, t->tm_mday,
                  t->tm_hour, t->tm_min, t->tm_sec, t->tm_wday, t->tm_yday);
}

int main(void) {
  allegro_init();
  show_date(time(NULL));
  show_date(1735689599);
  show_date(-1);
  allegro_message("%x %x %x %x\n", OSTYPE_WIN95, OSTYPE_LINUX, CPU_SSE42, CPU_FAMILY_I686);
  allegro_message("%x %d %d\n", DAT_PALLETE, JOY_HAT_UP, JOY_HAT_DOWN);
  return 0;
}
END_OF_MAIN()
