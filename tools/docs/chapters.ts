// The names that Allegro 4.4's manual has an entry for, chapter by chapter.

const NAMES = {
  'Using Allegro': `
    install_allegro allegro_init allegro_exit END_OF_MAIN allegro_id allegro_error ALLEGRO_VERSION
    ALLEGRO_SUB_VERSION ALLEGRO_WIP_VERSION ALLEGRO_VERSION_STR ALLEGRO_DATE_STR ALLEGRO_DATE AL_ID
    MAKE_VERSION os_type os_version os_revision os_multitasking allegro_message set_window_title
    set_close_button_callback desktop_color_depth get_desktop_resolution check_cpu cpu_vendor cpu_family
    cpu_model cpu_capabilities`,
  Types: `
    fixed BITMAP RLE_SPRITE COMPILED_SPRITE JOYSTICK_INFO JOYSTICK_BUTTON_INFO JOYSTICK_STICK_INFO
    JOYSTICK_AXIS_INFO GFX_MODE_LIST GFX_MODE PAL_SIZE PALETTE RGB V3D V3D_f COLOR_MAP RGB_MAP al_ffblk
    DATAFILE MATRIX MATRIX_f QUAT DIALOG MENU DIALOG_PLAYER MENU_PLAYER FONT ZBUFFER SAMPLE MIDI AUDIOSTREAM
    PACKFILE PACKFILE_VTABLE LZSS_PACK_DATA LZSS_UNPACK_DATA`,
  Unicode: `
    set_uformat get_uformat register_uformat set_ucodepage need_uconvert uconvert_size do_uconvert uconvert
    uconvert_ascii uconvert_toascii empty_string ugetc ugetx ugetxc usetc uwidth ucwidth uisok uoffset
    ugetat usetat uinsert uremove ustrsize ustrsizez uwidth_max utolower utoupper uisspace uisdigit ustrdup
    _ustrdup ustrcpy ustrzcpy ustrcat ustrzcat ustrlen ustrcmp ustrncpy ustrzncpy ustrncat ustrzncat
    ustrncmp ustricmp ustrnicmp ustrlwr ustrupr ustrchr ustrrchr ustrstr ustrpbrk ustrtok ustrtok_r uatof
    ustrtol ustrtod ustrerror usprintf uszprintf uvsprintf uvszprintf`,
  Configuration: `
    set_config_file set_config_data override_config_file override_config_data push_config_state
    pop_config_state flush_config_file reload_config_texts hook_config_section config_is_hooked
    get_config_string get_config_int get_config_hex get_config_float get_config_id get_config_argv
    get_config_text set_config_string set_config_int set_config_hex set_config_float set_config_id
    list_config_entries list_config_sections free_config_entries`,
  Mouse: `
    install_mouse remove_mouse poll_mouse mouse_needs_poll enable_hardware_cursor disable_hardware_cursor
    select_mouse_cursor set_mouse_cursor_bitmap mouse_x mouse_y mouse_z mouse_w mouse_b mouse_pos
    mouse_sprite mouse_x_focus mouse_y_focus show_mouse scare_mouse scare_mouse_area unscare_mouse
    show_os_cursor freeze_mouse_flag position_mouse position_mouse_z position_mouse_w set_mouse_range
    set_mouse_speed set_mouse_sprite set_mouse_sprite_focus get_mouse_mickeys mouse_callback mouse_on_screen`,
  Timers: `
    install_timer remove_timer install_int install_int_ex LOCK_VARIABLE LOCK_FUNCTION END_OF_FUNCTION
    remove_int install_param_int install_param_int_ex remove_param_int retrace_count rest rest_callback`,
  Keyboard: `
    install_keyboard remove_keyboard install_keyboard_hooks poll_keyboard keyboard_needs_poll key key_shifts
    keypressed readkey ureadkey scancode_to_ascii scancode_to_name simulate_keypress simulate_ukeypress
    keyboard_callback keyboard_ucallback keyboard_lowlevel_callback set_leds set_keyboard_rate clear_keybuf
    three_finger_flag key_led_flag`,
  Joystick: `
    install_joystick remove_joystick poll_joystick num_joysticks joy calibrate_joystick_name
    calibrate_joystick save_joystick_data load_joystick_data initialise_joystick`,
  'Graphics modes': `
    set_color_depth get_color_depth request_refresh_rate get_refresh_rate get_gfx_mode_list
    destroy_gfx_mode_list set_gfx_mode set_display_switch_mode set_display_switch_callback
    remove_display_switch_callback get_display_switch_mode is_windowed_mode get_gfx_mode_type get_gfx_mode
    gfx_capabilities enable_triple_buffer scroll_screen request_scroll poll_scroll show_video_bitmap
    request_video_bitmap vsync`,
  Bitmaps: `
    screen SCREEN_W SCREEN_H VIRTUAL_W VIRTUAL_H create_bitmap create_bitmap_ex create_sub_bitmap
    create_video_bitmap create_system_bitmap destroy_bitmap lock_bitmap bitmap_color_depth bitmap_mask_color
    is_same_bitmap is_planar_bitmap is_linear_bitmap is_memory_bitmap is_screen_bitmap is_video_bitmap
    is_system_bitmap is_sub_bitmap acquire_bitmap release_bitmap acquire_screen release_screen set_clip_rect
    get_clip_rect add_clip_rect set_clip_state get_clip_state is_inside_bitmap`,
  'Image files': `
    load_bitmap load_bmp load_bmp_pf load_lbm load_pcx load_pcx_pf load_tga load_tga_pf save_bitmap save_bmp
    save_bmp_pf save_pcx save_pcx_pf save_tga save_tga_pf register_bitmap_file_type set_color_conversion
    get_color_conversion`,
  Palettes: `
    set_color _set_color set_palette set_palette_range get_color get_palette get_palette_range
    fade_interpolate fade_from_range fade_in_range fade_out_range fade_from fade_in fade_out select_palette
    unselect_palette generate_332_palette generate_optimized_palette default_palette black_palette
    desktop_palette`,
  'Pixel formats': `
    makecol8 makecol15 makecol16 makecol24 makecol32 makeacol32 makecol makecol_depth makeacol
    makeacol_depth makecol15_dither makecol16_dither getr8 getg8 getb8 getr15 getg15 getb15 getr16 getg16
    getb16 getr24 getg24 getb24 getr32 getg32 getb32 geta32 getr getg getb geta getr_depth getg_depth
    getb_depth geta_depth palette_color MASK_COLOR_8 MASK_COLOR_15 MASK_COLOR_16 MASK_COLOR_24 MASK_COLOR_32`,
  'Drawing primitives': `
    clear_bitmap clear_to_color putpixel _putpixel _putpixel15 _putpixel16 _putpixel24 _putpixel32 getpixel
    _getpixel _getpixel15 _getpixel16 _getpixel24 _getpixel32 vline hline do_line line fastline triangle
    polygon rect rectfill do_circle circle circlefill do_ellipse ellipse ellipsefill do_arc arc calc_spline
    spline floodfill`,
  'Blitting and sprites': `
    blit stretch_blit masked_blit masked_stretch_blit draw_sprite_ex draw_sprite stretch_sprite
    draw_sprite_v_flip draw_sprite_h_flip draw_sprite_vh_flip draw_trans_sprite draw_lit_sprite
    draw_gouraud_sprite draw_character_ex rotate_sprite rotate_sprite_v_flip rotate_scaled_sprite
    rotate_scaled_sprite_v_flip pivot_sprite pivot_sprite_v_flip pivot_scaled_sprite
    pivot_scaled_sprite_v_flip rotate_sprite_trans rotate_sprite_v_flip_trans rotate_scaled_sprite_trans
    rotate_scaled_sprite_v_flip_trans pivot_sprite_trans pivot_sprite_v_flip_trans pivot_scaled_sprite_trans
    pivot_scaled_sprite_v_flip_trans rotate_sprite_lit rotate_sprite_v_flip_lit rotate_scaled_sprite_lit
    rotate_scaled_sprite_v_flip_lit pivot_sprite_lit pivot_sprite_v_flip_lit pivot_scaled_sprite_lit
    pivot_scaled_sprite_v_flip_lit`,
  'RLE sprites': `
    get_rle_sprite destroy_rle_sprite draw_rle_sprite draw_trans_rle_sprite draw_lit_rle_sprite`,
  'Compiled sprites': `
    get_compiled_sprite destroy_compiled_sprite draw_compiled_sprite`,
  Fonts: `
    register_font_file_type load_font destroy_font make_trans_font is_trans_font is_color_font is_mono_font
    font_has_alpha is_compatible_font get_font_ranges get_font_range_begin get_font_range_end
    extract_font_range transpose_font merge_fonts load_dat_font load_bios_font load_grx_font
    load_grx_or_bios_font load_bitmap_font grab_font_from_bitmap load_txt_font`,
  'Text output': `
    font allegro_404_char text_length text_height textout_ex textout_centre_ex textout_right_ex
    textout_justify_ex textprintf_ex textprintf_centre_ex textprintf_right_ex textprintf_justify_ex`,
  'Polygon rendering': `
    POLYTYPE_FLAT POLYTYPE_GCOL POLYTYPE_GRGB POLYTYPE_ATEX POLYTYPE_PTEX POLYTYPE_ATEX_MASK
    POLYTYPE_PTEX_MASK POLYTYPE_ATEX_LIT POLYTYPE_PTEX_LIT POLYTYPE_ATEX_MASK_LIT POLYTYPE_PTEX_MASK_LIT
    POLYTYPE_ATEX_TRANS POLYTYPE_PTEX_TRANS POLYTYPE_ATEX_MASK_TRANS POLYTYPE_PTEX_MASK_TRANS polygon3d
    polygon3d_f triangle3d triangle3d_f quad3d quad3d_f clip3d_f clip3d create_zbuffer create_sub_zbuffer
    set_zbuffer clear_zbuffer destroy_zbuffer create_scene clear_scene destroy_scene scene_polygon3d
    scene_polygon3d_f render_scene scene_gap`,
  'Transparency and patterns': `
    drawing_mode xor_mode solid_mode color_map create_trans_table create_light_table create_color_table
    create_blender_table set_trans_blender set_alpha_blender set_write_alpha_blender set_add_blender
    set_burn_blender set_color_blender set_difference_blender set_dissolve_blender set_dodge_blender
    set_hue_blender set_invert_blender set_luminance_blender set_multiply_blender set_saturation_blender
    set_screen_blender set_blender_mode set_blender_mode_ex`,
  'Colour conversion': `
    bestfit_color rgb_map create_rgb_table hsv_to_rgb rgb_to_hsv`,
  'Direct access': `
    bmp_write_line bmp_read_line bmp_unwrite_line`,
  'FLIC animations': `
    play_fli play_memory_fli open_fli open_memory_fli close_fli next_fli_frame fli_bitmap fli_palette
    fli_bmp_dirty_from fli_bmp_dirty_to fli_pal_dirty_from fli_pal_dirty_to reset_fli_variables fli_frame
    fli_timer`,
  'Sound set-up': `
    detect_digi_driver detect_midi_driver reserve_voices set_volume_per_voice install_sound remove_sound
    set_volume set_hardware_volume get_volume get_hardware_volume`,
  Mixer: `
    set_mixer_quality get_mixer_quality get_mixer_frequency get_mixer_bits get_mixer_channels
    get_mixer_voices get_mixer_buffer_length`,
  Samples: `
    load_sample load_wav load_wav_pf load_voc load_voc_pf save_sample create_sample destroy_sample
    lock_sample register_sample_file_type play_sample adjust_sample stop_sample allocate_voice
    deallocate_voice reallocate_voice release_voice voice_start voice_stop voice_set_priority voice_check
    voice_get_position voice_set_position voice_set_playmode voice_get_volume voice_set_volume
    voice_ramp_volume voice_stop_volumeramp voice_get_frequency voice_set_frequency voice_sweep_frequency
    voice_stop_frequency_sweep voice_get_pan voice_set_pan voice_sweep_pan voice_stop_pan_sweep
    voice_set_echo voice_set_tremolo voice_set_vibrato`,
  'MIDI music': `
    load_midi destroy_midi lock_midi play_midi play_looped_midi stop_midi midi_pause midi_resume midi_seek
    get_midi_length midi_out load_midi_patches midi_pos midi_time midi_loop_start midi_loop_end
    midi_msg_callback midi_meta_callback midi_sysex_callback load_ibk`,
  'Audio streams': `
    play_audio_stream stop_audio_stream get_audio_stream_buffer free_audio_stream_buffer`,
  Recording: `
    install_sound_input remove_sound_input get_sound_input_cap_bits get_sound_input_cap_stereo
    get_sound_input_cap_rate get_sound_input_cap_parm set_sound_input_source start_sound_input
    stop_sound_input read_sound_input digi_recorder midi_recorder`,
  'Files and compression': `
    get_executable_name fix_filename_case fix_filename_slashes canonicalize_filename make_absolute_filename
    make_relative_filename is_relative_filename replace_filename replace_extension append_filename
    get_filename get_extension put_backslash set_filename_encoding get_filename_encoding file_exists exists
    file_size_ex file_time delete_file for_each_file_ex al_findfirst al_findnext al_findclose
    al_ffblk_get_size find_allegro_resource set_allegro_resource_path packfile_password pack_fopen
    pack_fopen_vtable pack_fclose pack_fseek pack_feof pack_ferror pack_getc pack_ungetc pack_putc
    pack_igetw pack_iputw pack_igetl pack_iputl pack_mgetw pack_mputw pack_mgetl pack_mputl pack_fread
    pack_fwrite pack_fgets pack_fputs pack_fopen_chunk pack_fclose_chunk create_lzss_pack_data
    free_lzss_pack_data lzss_write create_lzss_unpack_data free_lzss_unpack_data lzss_read`,
  Datafiles: `
    load_datafile load_datafile_callback unload_datafile load_datafile_object unload_datafile_object
    find_datafile_object create_datafile_index load_datafile_object_indexed destroy_datafile_index
    get_datafile_property register_datafile_object fixup_datafile DAT_ID`,
  'Fixed-point maths': `
    itofix fixtoi fixfloor fixceil ftofix fixtof fixmul fixdiv fixadd fixsub fixtorad_r radtofix_r fixsin
    fixcos fixtan fixasin fixacos fixatan fixatan2 fixsqrt fixhypot`,
  '3D maths': `
    identity_matrix identity_matrix_f get_translation_matrix get_translation_matrix_f get_scaling_matrix
    get_scaling_matrix_f get_x_rotate_matrix get_x_rotate_matrix_f get_y_rotate_matrix get_y_rotate_matrix_f
    get_z_rotate_matrix get_z_rotate_matrix_f get_rotation_matrix get_rotation_matrix_f get_align_matrix
    get_align_matrix_f get_vector_rotation_matrix get_vector_rotation_matrix_f get_transformation_matrix
    get_transformation_matrix_f get_camera_matrix get_camera_matrix_f qtranslate_matrix qtranslate_matrix_f
    qscale_matrix qscale_matrix_f matrix_mul matrix_mul_f vector_length vector_length_f normalize_vector
    normalize_vector_f dot_product dot_product_f cross_product cross_product_f polygon_z_normal
    polygon_z_normal_f apply_matrix apply_matrix_f set_projection_viewport persp_project persp_project_f`,
  Quaternions: `
    identity_quat get_x_rotate_quat get_y_rotate_quat get_z_rotate_quat get_rotation_quat
    get_vector_rotation_quat quat_to_matrix matrix_to_quat quat_mul apply_quat quat_interpolate quat_slerp`,
  GUI: `
    d_clear_proc d_box_proc d_shadow_box_proc d_bitmap_proc d_text_proc d_ctext_proc d_rtext_proc
    d_button_proc d_check_proc d_radio_proc d_icon_proc d_keyboard_proc d_edit_proc d_list_proc
    d_text_list_proc d_textbox_proc d_slider_proc d_menu_proc d_yield_proc gui_mouse_focus gui_fg_color
    gui_bg_color gui_mg_color gui_font_baseline gui_mouse_x gui_mouse_y gui_mouse_z gui_mouse_b
    gui_textout_ex gui_strlen gui_set_screen gui_get_screen position_dialog centre_dialog set_dialog_color
    find_dialog_focus offer_focus object_message dialog_message broadcast_dialog_message do_dialog
    popup_dialog init_dialog update_dialog shutdown_dialog active_dialog do_menu init_menu update_menu
    shutdown_menu active_menu gui_menu_draw_menu gui_menu_draw_menu_item alert alert3 file_select_ex
    gfx_mode_select gfx_mode_select_ex gfx_mode_select_filter gui_shadow_box_proc gui_ctext_proc
    gui_button_proc gui_edit_proc gui_list_proc gui_text_list_proc`,
  'Platform specifics': `
    i_love_bill win_get_window win_set_window win_set_wnd_create_proc win_get_dc win_release_dc
    win_set_msg_pre_proc set_gdi_color_format set_palette_to_hdc convert_palette_to_hpalette
    convert_hpalette_to_palette convert_bitmap_to_hbitmap convert_hbitmap_to_bitmap draw_to_hdc blit_to_hdc
    stretch_blit_to_hdc blit_from_hdc stretch_blit_from_hdc xwin_set_window_name allegro_icon qnx_get_window`,
  Debugging: `
    ASSERT TRACE register_assert_handler register_trace_handler al_assert al_trace`,
};

export interface Chapter {
  readonly title: string;
  /** Its page in docs/api. */
  readonly file: string;
  readonly names: readonly string[];
}

export const CHAPTERS: readonly Chapter[] = Object.entries(NAMES).map(([title, names]) => ({
  title,
  file: `${title.toLowerCase().replaceAll(' ', '-')}.md`,
  names: names.trim().split(/\s+/),
}));
