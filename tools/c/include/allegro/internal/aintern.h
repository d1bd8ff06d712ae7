/* The few of Allegro's internals that programs commonly reach for. */
#ifndef AINTERN_H
#define AINTERN_H

#include <allegro.h>
#include <mode13h/internals.h>

#define _AL_MALLOC malloc
#define _AL_MALLOC_ATOMIC malloc
#define _AL_REALLOC realloc
#define _AL_FREE free
#define _al_malloc malloc
#define _al_realloc realloc
#define _al_free free
#define _al_strdup strdup
#define _al_ustrdup ustrdup

#endif
