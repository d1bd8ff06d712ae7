/* The names that Allegro 3 and 4.0 had for things. */

#ifndef ALLEGRO_NO_CLEAR_BITMAP_ALIAS
static __inline__ void clear(BITMAP *bmp) { clear_bitmap(bmp); }
#endif

#define SEND_MESSAGE object_message
#define fix_filename_path canonicalize_filename
#define set_file_encoding set_filename_encoding
#define get_file_encoding get_filename_encoding
#define _allegro_hline hline
#define _allegro_vline vline

#define PALLETE PALETTE
#define black_pallete black_palette
#define desktop_pallete desktop_palette
#define fli_pallete fli_palette
#define pallete_color palette_color
#define get_pallete get_palette
#define set_pallete set_palette
#define get_pallete_range get_palette_range
#define set_pallete_range set_palette_range
#define select_pallete select_palette
#define unselect_pallete unselect_palette
#define generate_332_pallete generate_332_palette
#define generate_optimised_palette generate_optimized_palette
#define generate_optimised_pallete generate_optimized_palette

#define cpu_cpuid (cpu_capabilities & CPU_ID)
#define cpu_fpu (cpu_capabilities & CPU_FPU)
#define cpu_mmx (cpu_capabilities & CPU_MMX)
#define cpu_3dnow (cpu_capabilities & CPU_3DNOW)

#define MODE13H_AXIS(pad, which_stick, which_axis) (joy[pad].stick[which_stick].axis[which_axis])
#define joy_x MODE13H_AXIS(0, 0, 0).pos
#define joy_y MODE13H_AXIS(0, 0, 1).pos
#define joy_left MODE13H_AXIS(0, 0, 0).d1
#define joy_right MODE13H_AXIS(0, 0, 0).d2
#define joy_up MODE13H_AXIS(0, 0, 1).d1
#define joy_down MODE13H_AXIS(0, 0, 1).d2
#define joy_throttle MODE13H_AXIS(0, 2, 0).pos
#define joy2_x MODE13H_AXIS(1, 0, 0).pos
#define joy2_y MODE13H_AXIS(1, 0, 1).pos
#define joy2_left MODE13H_AXIS(1, 0, 0).d1
#define joy2_right MODE13H_AXIS(1, 0, 0).d2
#define joy2_up MODE13H_AXIS(1, 0, 1).d1
#define joy2_down MODE13H_AXIS(1, 0, 1).d2
#define joy_b1 (joy[0].button[0].b)
#define joy_b2 (joy[0].button[1].b)
#define joy_b3 (joy[0].button[2].b)
#define joy_b4 (joy[0].button[3].b)
#define joy_b5 (joy[0].button[4].b)
#define joy_b6 (joy[0].button[5].b)
#define joy_b7 (joy[0].button[6].b)
#define joy_b8 (joy[0].button[7].b)
#define joy2_b1 (joy[1].button[0].b)
#define joy2_b2 (joy[1].button[1].b)

#define joy_hat                                \
  (MODE13H_AXIS(0, 1, 0).d1   ? JOY_HAT_LEFT   \
   : MODE13H_AXIS(0, 1, 0).d2 ? JOY_HAT_RIGHT  \
   : MODE13H_AXIS(0, 1, 1).d1 ? JOY_HAT_UP     \
   : MODE13H_AXIS(0, 1, 1).d2 ? JOY_HAT_DOWN   \
                              : JOY_HAT_CENTRE)
