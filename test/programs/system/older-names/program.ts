import {
  CPU_FAMILY_I686,
  CPU_SSE42,
  DAT_PALLETE,
  JOY_HAT_DOWN,
  JOY_HAT_UP,
  OSTYPE_LINUX,
  OSTYPE_WIN95,
  allegro_init,
  allegro_message,
  localtime,
  time,
} from 'mode13h';

function show_date(seconds: number): void {
  const t = localtime(seconds);
  allegro_message(
    '%d-%d-%d %d:%d:%d, day %d of the week and %d of the year\n',
    t.tm_year,
    t.tm_mon,
    t.tm_mday,
    t.tm_hour,
    t.tm_min,
    t.tm_sec,
    t.tm_wday,
    t.tm_yday,
  );
}

allegro_init();
show_date(time(null));
show_date(1735689599);
show_date(-1);
allegro_message('%x %x %x %x\n', OSTYPE_WIN95, OSTYPE_LINUX, CPU_SSE42, CPU_FAMILY_I686);
allegro_message('%x %d %d\n', DAT_PALLETE, JOY_HAT_UP, JOY_HAT_DOWN);
