// The C library, where the system's own does not suit the machine. `parse.ts` explains the notation.

import { each } from './parse.ts';

/** These take the place of the C library's, unless the program has its own. */
export const REPLACEMENTS: string = `
${each('- __libc_', 'void *#malloc(size_t size);\nvoid *#calloc(size_t count, size_t size);\nvoid #free(void *block);')}
void *realloc(void *block, size_t size);
void *aligned_alloc(size_t alignment, size_t size);
int posix_memalign(as(intRef) void **block, size_t alignment, size_t size);
void qsort(void *items, size_t count, size_t size, raw AL_COMPARISON compare);
int rand(void);
void srand(unsigned seed);
int atexit(AL_ACTION handler);
void exit(int status);
as(ascii) char *strerror(int error);
void perror(as(ascii) const char *prefix);
`;

/**
 * What old programs expect, and WASI or Allegro 4.4 no longer has. No header declares these, so that they
 * never clash with a program's own; an implicit declaration is enough to call them.
 */
export const UNDECLARED: string = `
clock_t clock(void);
int system(const char *command);
int mkstemp(char *name);
char *tmpnam(char *name);
${each('stricmp strcmpi', 'int #(as(ascii) const char *a, as(ascii) const char *b);')}
int strnicmp(as(ascii) const char *a, as(ascii) const char *b, size_t count);
${each('lwr upr', 'char *str#(char *s);')}
char *itoa(int value, char *buffer, int radix);

void putpixel(BITMAP *bmp, int x, int y, int color);
int getpixel(BITMAP *bmp, int x, int y);
${each('add sub mul div hypot atan2', 'fixed f#(fixed x, fixed y);')}
${each('sqrt sin cos tan asin acos atan ceil floor', 'fixed f#(fixed x);')}

raw int *mode13h_errno(void);
int mode13h_chdir(const char *path);
void mode13h_reads_elapsed(void);
void mode13h_null_pointer(void);
void mode13h_stack_overflow(void);
`;
