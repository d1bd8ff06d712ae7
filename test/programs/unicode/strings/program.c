#include <allegro.h>

static void say(const char *text) {
  allegro_message("<%s> ", text ? text : "null");
}

int main(void) {
  allegro_init();
  int sum = 0;
  for (int c = 0; c < 0x11000; c++)
    sum = (sum * 31 + utolower(c) * 7 + utoupper(c) * 5 + uisspace(c) * 3 + uisdigit(c)) % 999983;
  allegro_message("classes %d\n", sum);

  const char *texts[] = {"", "Ñandú", "ñANDÚES", "😀 Ωmega", "￥en"};
  for (int i = 0; i < 5; i++) {
    const char *text = texts[i], *other = texts[(i + 1) % 5];
    allegro_message("%d %d %d %d, ", ustrlen(text), ustrsize(text), ustrsizez(text), uwidth(text));
    allegro_message("%d %d %d %d, ", ugetc(text), ugetat(text, 2), ugetat(text, -1), ugetat(text, 9));
    allegro_message("%d %d ", ustrcmp(text, other), ustricmp(text, other));
    allegro_message("%d %d\n", ustrncmp(text, other, 0), ustrnicmp(text, other, 5));
    say(ustrchr(text, 0xfa));
    say(ustrchr(text, 0));
    say(ustrrchr(text, 'a'));
    say(ustrstr(text, "nd"));
    say(ustrstr(text, ""));
    say(ustrpbrk(text, "ΩÚe"));
    allegro_message("\n");
  }

  const char *numbers[] = {"  -12x", "0x1F.8p1", "0x", "0779", "+.5e-2e", "1e", "-", "z", "-Infinity!"};
  for (int i = 0; i < 9; i++) {
    char *end;
    for (int base = 0; base <= 32; base += 16) {
      allegro_message("%ld ", ustrtol(i < 8 ? numbers[i] : "", &end, base));
      say(end);
    }
    allegro_message("%g ", ustrtod(numbers[i], &end));
    say(end);
    allegro_message("%g\n", uatof(numbers[i]));
  }
  int errors[] = {0, ENOENT, EIO, ENOMEM, EACCES, EFAULT, EEXIST, ENOTDIR, EISDIR, EINVAL, ENOSPC, EROFS, EDOM, ERANGE, ENOTEMPTY, 999};
  for (int i = 0; i < 16; i++) allegro_message("%s\n", ustrerror(errors[i]));
  return 0;
}
