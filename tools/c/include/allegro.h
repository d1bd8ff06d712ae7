/* Allegro 4's API, on mode13h. Its constants, structs, functions and variables are generated into
 * mode13h/allegro.h from tools/c/api. This file adds what only C has: macros. */
#ifndef ALLEGRO_H
#define ALLEGRO_H

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

/* The platform is the reference's, so that a program takes the same branches on both. */
#define ALLEGRO_MODE13H
#define ALLEGRO_UNIX
#define ALLEGRO_GCC
#define ALLEGRO_LITTLE_ENDIAN
#define ALLEGRO_CONSOLE_OK
#define ALLEGRO_HAVE_MKSTEMP 1
#define ALLEGRO_LFN 1
#define ALLEGRO_COLOR8
#define ALLEGRO_COLOR16
#define ALLEGRO_COLOR24
#define ALLEGRO_COLOR32
#define OTHER_PATH_SEPARATOR '/'
#define DEVICE_SEPARATOR '\0'

#include <mode13h/allegro.h>
#include <mode13h/pixels.h>
#ifndef ALLEGRO_NO_COMPATIBILITY
#include <mode13h/older-names.h>
#endif

typedef RLE_SPRITE COMPILED_SPRITE;
typedef BITMAP ZBUFFER;

#define AL_CONST const
#define INLINE __inline__
#define LONG_LONG long long
#define ZERO_SIZE_ARRAY(type, name) type name[]
#define AL_VAR(type, name) extern type name
#define AL_ARRAY(type, name) extern type name[]
#define AL_FUNC(type, name, parameters) type name parameters
#define AL_PRINTFUNC(type, name, parameters, format, first) type name parameters
#define AL_METHOD(type, name, parameters) type(*name) parameters
#define AL_FUNCPTR(type, name, parameters) extern type(*name) parameters
#define AL_INLINE(type, name, parameters, body) static __inline__ type name parameters body

#undef MIN
#undef MAX
#undef MID
#undef ABS
#undef SGN
#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define MAX(a, b) ((a) > (b) ? (a) : (b))
#define MID(a, b, c) \
  ((a) > (b) ? ((b) > (c) ? (b) : (a) > (c) ? (c) : (a)) : (b) > (c) ? ((c) > (a) ? (c) : (a)) : (b))
#define CLAMP(low, value, high) MAX(low, MIN(value, high))
#define ABS(value) ((value) >= 0 ? (value) : -(value))
#define SGN(value) ((value) >= 0 ? 1 : -1)
#ifndef AL_PI
#define AL_PI 3.14159265358979323846
#endif
#define AL_RAND() rand()
#define AL_ID(a, b, c, d) ((a) << 24 | (b) << 16 | (c) << 8 | (d))
#define DAT_ID AL_ID
#define MAKE_VERSION(major, minor, patch) ((major) << 16 | (minor) << 8 | (patch))
#define BYTES_PER_PIXEL(depth) (((int)(depth) + 7) / 8)

#define SCREEN_W (gfx_driver ? gfx_driver->w : 0)
#define SCREEN_H (gfx_driver ? gfx_driver->h : 0)
#define VIRTUAL_W (screen ? screen->w : 0)
#define VIRTUAL_H (screen ? screen->h : 0)

#define SECS_TO_TIMER(seconds) ((long)(seconds) * TIMERS_PER_SECOND)
#define MSEC_TO_TIMER(ms) ((long)(ms) * (TIMERS_PER_SECOND / 1000))
#define BPS_TO_TIMER(beats) (TIMERS_PER_SECOND / (long)(beats))
#define BPM_TO_TIMER(beats) (60 * TIMERS_PER_SECOND / (long)(beats))

#define F_BUF_SIZE 4096
#define F_EXE_MAGIC AL_ID('s', 'l', 'h', '+')

#define EMPTY_STRING "\0\0\0"
#define uconvert_ascii(s, buffer) uconvert(s, U_ASCII, buffer, U_CURRENT, sizeof(buffer))
#define uconvert_toascii(s, buffer) uconvert(s, U_CURRENT, buffer, U_ASCII, sizeof(buffer))
#define uconvert_tofilename(s, buffer) uconvert(s, U_CURRENT, buffer, get_filename_encoding(), sizeof(buffer))

#ifdef DEBUGMODE
#define ASSERT(condition) { if (!(condition)) al_assert(__FILE__, __LINE__); }
#define TRACE al_trace
#else
#define ASSERT(condition)
#define TRACE 1 ? (void)0 : al_trace
#endif

/* Nothing has to be locked in memory, wrapped around main, or left out of the link by hand. */
#define END_OF_MAIN()
#define END_OF_FUNCTION(name)
#define END_OF_STATIC_FUNCTION(name)
#define LOCK_FUNCTION(name)
#define LOCK_VARIABLE(name)
#define LOCK_DATA(address, size)
#define LOCK_CODE(address, size)
#define UNLOCK_DATA(address, size)
#define BEGIN_GFX_DRIVER_LIST
#define BEGIN_COLOR_DEPTH_LIST
#define BEGIN_DIGI_DRIVER_LIST
#define BEGIN_MIDI_DRIVER_LIST
#define BEGIN_JOYSTICK_DRIVER_LIST
#define END_GFX_DRIVER_LIST
#define END_COLOR_DEPTH_LIST
#define END_DIGI_DRIVER_LIST
#define END_MIDI_DRIVER_LIST
#define END_JOYSTICK_DRIVER_LIST
#define COLOR_DEPTH_8
#define COLOR_DEPTH_15
#define COLOR_DEPTH_16
#define COLOR_DEPTH_24
#define COLOR_DEPTH_32
#define MIDI_DRIVER_DIGMID
#define GFX_DRIVER_VGA
#define GFX_DRIVER_MODEX
#define GFX_DRIVER_VBEAF
#define GFX_DRIVER_VESA1
#define GFX_DRIVER_VESA2B
#define GFX_DRIVER_VESA2L
#define GFX_DRIVER_VESA3
#define DIGI_DRIVER_SB
#define MIDI_DRIVER_ADLIB
#define JOYSTICK_DRIVER_STANDARD

#endif
