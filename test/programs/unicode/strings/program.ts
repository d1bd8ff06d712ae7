import {
  EACCES,
  EDOM,
  EEXIST,
  EFAULT,
  EINVAL,
  EIO,
  EISDIR,
  ENOENT,
  ENOMEM,
  ENOSPC,
  ENOTDIR,
  ENOTEMPTY,
  ERANGE,
  EROFS,
  allegro_init,
  allegro_message,
  uatof,
  ugetat,
  ugetc,
  uisdigit,
  uisspace,
  ustrchr,
  ustrcmp,
  ustrerror,
  ustricmp,
  ustrlen,
  ustrncmp,
  ustrnicmp,
  ustrpbrk,
  ustrrchr,
  ustrsize,
  ustrsizez,
  ustrstr,
  ustrtod,
  ustrtol,
  utolower,
  utoupper,
  uwidth,
} from 'mode13h';

function say(text: string | null) {
  allegro_message('<%s> ', text ?? 'null');
}

allegro_init();
let sum = 0;
for (let c = 0; c < 0x11000; c++)
  sum = (sum * 31 + utolower(c) * 7 + utoupper(c) * 5 + uisspace(c) * 3 + uisdigit(c)) % 999983;
allegro_message('classes %d\n', sum);

const texts = ['', 'Ñandú', 'ñANDÚES', '😀 Ωmega', '￥en'];
for (let i = 0; i < 5; i++) {
  const text = texts[i],
    other = texts[(i + 1) % 5];
  allegro_message('%d %d %d %d, ', ustrlen(text), ustrsize(text), ustrsizez(text), uwidth(text));
  allegro_message('%d %d %d %d, ', ugetc(text), ugetat(text, 2), ugetat(text, -1), ugetat(text, 9));
  allegro_message('%d %d ', ustrcmp(text, other), ustricmp(text, other));
  allegro_message('%d %d\n', ustrncmp(text, other, 0), ustrnicmp(text, other, 5));
  say(ustrchr(text, 0xfa));
  say(ustrchr(text, 0));
  say(ustrrchr(text, 'a'));
  say(ustrstr(text, 'nd'));
  say(ustrstr(text, ''));
  say(ustrpbrk(text, 'ΩÚe'));
  allegro_message('\n');
}

const numbers = ['  -12x', '0x1F.8p1', '0x', '0779', '+.5e-2e', '1e', '-', 'z', '-Infinity!'];
for (let i = 0; i < 9; i++) {
  const end = { value: '' };
  for (let base = 0; base <= 32; base += 16) {
    allegro_message('%ld ', ustrtol(i < 8 ? numbers[i] : '', end, base));
    say(end.value);
  }
  allegro_message('%g ', ustrtod(numbers[i], end));
  say(end.value);
  allegro_message('%g\n', uatof(numbers[i]));
}
const errors = [
  0,
  ENOENT,
  EIO,
  ENOMEM,
  EACCES,
  EFAULT,
  EEXIST,
  ENOTDIR,
  EISDIR,
  EINVAL,
  ENOSPC,
  EROFS,
  EDOM,
  ERANGE,
  ENOTEMPTY,
  999,
];
for (let i = 0; i < 16; i++) allegro_message('%s\n', ustrerror(errors[i]));
