/* The Unicode chapter on buffers, in each encoding, with every byte that it writes. */
#include <allegro.h>
#include <stdio.h>

static char buffer[40];

static void show(const char *what, long result) {
  int i;
  printf("%s = %ld:", what, result);
  for (i = 0; i < 24; i++) printf(" %02x", buffer[i] & 255);
  printf("\n");
}

static char *fresh(const char *utf8) {
  memset(buffer, '#', sizeof buffer);
  do_uconvert(utf8, U_UTF8, buffer, U_CURRENT, sizeof buffer);
  return buffer;
}

#define TEXT(utf8) uconvert(utf8, U_UTF8, (char[32]){0}, U_CURRENT, 32)
#define SHOW(call) show(#call, (long)(call))
#define SHOW_PLACE(call) show(#call, (place = (call)) ? place - buffer : -1)

static int shifted_get(const char *s) { return *s ? (*s & 255) - 1 : 0; }
static int shifted_advance(char **s) { return shifted_get((*s)++); }
static int shifted_set(char *s, int c) { *s = c ? c + 1 : 0; return 1; }
static int one(const char *s) { return 1; }
static int one_for(int c) { return 1; }
static int is_small(int c) { return c < 255; }

static void try_encoding(int type) {
  char *place, *rest;
  set_uformat(type);
  SHOW(ustrsizez(fresh("a\xc3\xa9\xe2\x82\xac z")));
  SHOW(ustrlen(buffer) * 100 + uoffset(buffer, -2));
  SHOW(ugetat(buffer, 2) + uisok(0x20ac));
  SHOW(usetat(buffer, 0, 0xe4));
  SHOW(uinsert(buffer, -1, 0xdf));
  SHOW(uremove(buffer, 1));
  SHOW_PLACE(ustrupr(buffer));
  SHOW_PLACE(ustrchr(buffer, 'Z'));
  SHOW_PLACE(ustrrchr(buffer, '!'));
  SHOW_PLACE(ustrstr(buffer, TEXT(" ")));
  SHOW_PLACE(ustrzcpy(fresh(""), 6, TEXT("x\xc3\xa9\xc3\xa9yz")));
  SHOW_PLACE(ustrzcat(buffer, 10, TEXT("12345")));
  SHOW_PLACE(ustrncpy(fresh(""), TEXT("abc"), 2));
  SHOW_PLACE(ustrzncpy(fresh(""), 12, TEXT("ab"), 4));
  SHOW_PLACE(ustrncat(buffer, TEXT("\xc3\xa9xy"), 2));
  SHOW(uszprintf(fresh(""), 8, TEXT("%s=%d"), TEXT("\xc3\xa9t\xc3\xa9"), 1234));
  SHOW(ustrtol(fresh(" -0x1f\xc3\xa9"), &rest, 0) * 100 - (rest - buffer));
  SHOW_PLACE(ustrtok_r(fresh("\xc3\xa9" "a,b\xc3\xa9,c"), TEXT(",\xc3\xa9"), &rest));
  SHOW_PLACE(ustrtok_r(NULL, TEXT(",\xc3\xa9"), &rest));
  SHOW_PLACE(ustrtok_r(NULL, TEXT(","), &rest));
  SHOW_PLACE(ustrtok_r(NULL, TEXT(","), &rest));
  SHOW_PLACE(get_extension(fresh("/\xc3\xa9.d/f.txt")));
  SHOW_PLACE(replace_extension(fresh(""), TEXT("\xc3\xa9.pcx"), TEXT("bmp"), 20));
  SHOW(uconvert_size(buffer, U_CURRENT, U_UNICODE) * 10 + need_uconvert(buffer, U_CURRENT, U_ASCII));
  rest = place = ustrdup(buffer);
  SHOW(ugetx(&rest) * 10 + ustricmp(place, buffer));
  free(place);
}

int main(void) {
  static unsigned short page[256], extras[] = {0x20ac, 'E', 0};
  int i;
  for (i = 0; i < 256; i++) page[i] = i < 128 ? i : 383 - i;
  allegro_init();
  set_ucodepage(page, extras);
  register_uformat(AL_ID('P', 'L', 'U', 'S'), shifted_get, shifted_advance, shifted_set, one, one_for, is_small, 1);
  try_encoding(U_UTF8);
  try_encoding(U_ASCII);
  try_encoding(U_UNICODE);
  try_encoding(U_ASCII_CP);
  try_encoding(AL_ID('P', 'L', 'U', 'S'));
  return 0;
}
