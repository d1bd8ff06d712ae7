// Paths, packfiles, datafiles, images and animations. `parse.ts` explains the notation.

import { each } from './parse.ts';

/** What the loadpng add-on's header declares. */
export const PNG = `
BITMAP *load_png(const char *filename, PALETTE pal);
int save_png(const char *filename, BITMAP *bmp, const PALETTE pal);
`;

export const FILES: string = `
typedef int (*AL_FILE_VISITOR)(const char *filename, int attrib, void *param);
typedef void (*AL_OLD_FILE_VISITOR)(const char *filename, int attrib, int param);

${each('case slashes', 'char *fix_filename_#(char *path);')}
char *canonicalize_filename(char *dest, const char *filename, int size);
${each('make_absolute make_relative replace append', 'char *#_filename(char *dest, const char *path, const char *filename, int size);')}
char *replace_extension(char *dest, const char *filename, const char *extension, int size);
${each('filename extension', 'char *get_#(raw const char *path);')}
void put_backslash(char *path);
${each('is_relative_filename exists delete_file', 'int #(const char *filename);')}
int file_exists(const char *filename, int attrib, int *found_attrib);
uint64_t file_size_ex(const char *filename);
long file_size(const char *filename);
time_t file_time(const char *filename);
int for_each_file_ex(const char *pattern, int with, int without, AL_FILE_VISITOR callback, void *param);
int for_each_file(const char *pattern, int attrib, AL_OLD_FILE_VISITOR callback, int param);
int al_findfirst(const char *pattern, struct al_ffblk *info, int attrib);
int al_findnext(struct al_ffblk *info);
void al_findclose(struct al_ffblk *info);
uint64_t al_ffblk_get_size(struct al_ffblk *info);
int set_allegro_resource_path(int priority, const char *path);
int find_allegro_resource(char *dest, const char *resource, const char *extension, const char *datafile,
  const char *object, const char *variable, const char *folder, int size);
void set_filename_encoding(int encoding);
int get_filename_encoding(void);

void packfile_password(const char *password);
PACKFILE *pack_fopen(const char *filename, as(ascii) const char *mode);
PACKFILE *pack_fopen_vtable(const PACKFILE_VTABLE *vtable, void *userdata);
PACKFILE *pack_fopen_chunk(PACKFILE *f, int pack);
PACKFILE *pack_fclose_chunk(PACKFILE *f);
${each('fclose getc feof ferror igetw mgetw', 'int pack_#(PACKFILE *f);')}
${each('putc ungetc iputw mputw', 'int pack_#(int value, PACKFILE *f);')}
${each('i m', 'long pack_#getl(PACKFILE *f);\nlong pack_#putl(long value, PACKFILE *f);')}
int pack_fseek(PACKFILE *f, int offset);
long pack_fread(as(bytes) void *buffer, long count, PACKFILE *f);
long pack_fwrite(as(bytes) const void *buffer, long count, PACKFILE *f);
char *pack_fgets(char *buffer, int size, PACKFILE *f);
int pack_fputs(const char *text, PACKFILE *f);
void *pack_get_userdata(PACKFILE *f);

LZSS_PACK_DATA *create_lzss_pack_data(void);
LZSS_UNPACK_DATA *create_lzss_unpack_data(void);
void free_lzss_pack_data(LZSS_PACK_DATA *state);
void free_lzss_unpack_data(LZSS_UNPACK_DATA *state);
int lzss_write(PACKFILE *f, LZSS_PACK_DATA *state, int size, as(bytes) unsigned char *buffer, int last);
int lzss_read(PACKFILE *f, LZSS_UNPACK_DATA *state, int size, as(bytes) unsigned char *buffer);

typedef void (*AL_DATAFILE_CALLBACK)(raw DATAFILE *object);
typedef void *(*AL_OBJECT_LOADER)(PACKFILE *f, long size);

raw DATAFILE *load_datafile(const char *filename);
raw DATAFILE *load_datafile_callback(const char *filename, AL_DATAFILE_CALLBACK callback);
raw DATAFILE *load_datafile_object(const char *filename, const char *name);
raw DATAFILE *load_datafile_object_indexed(const DATAFILE_INDEX *index, int item);
${each('unload_datafile unload_datafile_object fixup_datafile', 'void #(raw DATAFILE *dat);')}
raw DATAFILE *find_datafile_object(raw const DATAFILE *dat, const char *name);
raw const char *get_datafile_property(raw const DATAFILE *object, int type);
DATAFILE_INDEX *create_datafile_index(const char *filename);
void destroy_datafile_index(DATAFILE_INDEX *index);
void register_datafile_object(int type, AL_OBJECT_LOADER load, AL_PARAM_CALLBACK destroy);

typedef BITMAP *(*AL_BITMAP_LOADER)(const char *filename, PALETTE pal);
typedef int (*AL_BITMAP_SAVER)(const char *filename, BITMAP *bmp, const PALETTE pal);
typedef FONT *(*AL_FONT_LOADER)(const char *filename, PALETTE pal, as(fontNames) void *param);

${each('bitmap bmp pcx tga lbm', 'BITMAP *load_#(const char *filename, PALETTE pal);')}
${each('bitmap bmp pcx tga', 'int save_#(const char *filename, BITMAP *bmp, const PALETTE pal);')}
${each('bmp pcx tga', 'BITMAP *load_#_pf(PACKFILE *f, PALETTE pal);\nint save_#_pf(PACKFILE *f, BITMAP *bmp, const PALETTE pal);')}
void register_bitmap_file_type(const char *extension, AL_BITMAP_LOADER load, AL_BITMAP_SAVER save);
${each('- _dat _bios _grx _grx_or_bios _bitmap _txt', 'FONT *load#_font(const char *filename, PALETTE pal, as(fontNames) void *param);')}
void register_font_file_type(const char *extension, AL_FONT_LOADER load);

int play_fli(const char *filename, BITMAP *bmp, int loop, AL_QUERY callback);
int play_fli_pf(PACKFILE *f, BITMAP *bmp, AL_QUERY callback);
int play_memory_fli(as(bytes) void *data, BITMAP *bmp, int loop, AL_QUERY callback);
int open_fli(const char *filename);
int open_fli_pf(PACKFILE *f);
int open_memory_fli(as(bytes) void *data);
int next_fli_frame(int loop);
void close_fli(void);
void reset_fli_variables(void);
extern BITMAP *fli_bitmap;
extern as(wholePalette) PALETTE fli_palette;
extern int fli_bmp_dirty_from, fli_bmp_dirty_to, fli_pal_dirty_from, fli_pal_dirty_to, fli_frame;
extern volatile int fli_timer;
`;
