// Text in any encoding, worked on in C's own buffers. `parse.ts` explains the notation.

import { each } from './parse.ts';

export const UNICODE: string = `
typedef int (*AL_CHAR_READER)(raw const char *s);
typedef int (*AL_CHAR_ADVANCER)(raw char **s);
typedef int (*AL_CHAR_WRITER)(char *s, int c);
typedef int (*AL_CHAR_QUERY)(int c);
typedef void *(*AL_ALLOCATOR)(size_t size);

void set_uformat(int type);
int get_uformat(void);
void register_uformat(int type, AL_CHAR_READER get, AL_CHAR_ADVANCER advance, AL_CHAR_WRITER set,
  AL_CHAR_READER width, AL_CHAR_QUERY width_of, AL_CHAR_QUERY is_ok, int max_width);
void set_ucodepage(raw const unsigned short *table, raw const unsigned short *extras);
int uwidth_max(int type);
${each('need_uconvert uconvert_size', 'int #(raw const char *s, int type, int new_type);')}
void do_uconvert(raw const char *s, int type, char *buffer, int new_type, int size);
char *uconvert(raw const char *s, int type, char *buffer, int new_type, int size);
extern as(zeros) char empty_string[4];

${each('ugetc uwidth ustrsize ustrsizez ustrlen', 'int #(raw const char *s);')}
int ugetx(as(intRef) char **s);
int ugetxc(as(intRef) const char **s);
int usetc(char *s, int c);
${each('ucwidth uisok utolower utoupper uisspace uisdigit', 'int #(int c);')}
${each('uoffset ugetat uremove', 'int #(raw const char *s, int index);')}
${each('usetat uinsert', 'int #(char *s, int index, int c);')}

char *ustrdup(raw const char *s);
char *_ustrdup(raw const char *s, AL_ALLOCATOR allocate);
${each(
  'cpy cat',
  `char *ustr#(char *dest, raw const char *source);
char *ustrz#(char *dest, int size, raw const char *source);
char *ustrn#(char *dest, raw const char *source, int count);
char *ustrzn#(char *dest, int size, raw const char *source, int count);`,
)}
${each('- i', 'int ustr#cmp(const char *a, const char *b);\nint ustrn#cmp(const char *a, const char *b, int count);')}
${each('lwr upr', 'char *ustr#(char *s);')}
${each('chr rchr', 'char *ustr#(raw const char *s, int c);')}
${each('str pbrk tok', 'char *ustr#(raw const char *s, const char *sought);')}
char *ustrtok_r(char *s, const char *separators, as(intRef) char **rest);
double uatof(const char *s);
double ustrtod(raw const char *s, as(intRef) char **end);
long ustrtol(raw const char *s, as(intRef) char **end, int base);
const char *ustrerror(int error);
int usprintf(char *buffer, const char *format, ...);
int uszprintf(char *buffer, int size, const char *format, ...);
int uvsprintf(char *buffer, const char *format, va_list args);
int uvszprintf(char *buffer, int size, const char *format, va_list args);
`;
