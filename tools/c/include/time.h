/* clock() counts microseconds, as on the reference, in place of WASI's nanoseconds. */
#include_next <time.h>

#undef CLOCKS_PER_SEC
#define CLOCKS_PER_SEC 1000000L
