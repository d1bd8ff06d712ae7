/* The loadpng add-on. PNG is built in here, so there is nothing to start. */
#include <allegro.h>
#include <mode13h/loadpng.h>

#define loadpng_init() 0
#define register_png_file_type()
