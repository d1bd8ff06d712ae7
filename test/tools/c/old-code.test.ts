import { expect, test } from 'vitest';
import { describeWith } from '../../support/requirements.ts';
import { runFiles, runStatements } from './scratch.ts';

describeWith(['clang'], 'old C', () => {
  test('a header may define variables and inline functions for several files', async () => {
    const { output } = await runFiles({
      'shared.h': 'int score; struct { int x, y; } player; inline int twice(int n) { return 2 * n; }',
      'a.c': `#include "shared.h"
        int levels[1], lives;
        main() { play(); printf("%d %d %d %d", score, player.y, levels[0], lives); }`,
      'b.c': `#include "shared.h"
        int levels[500], lives = 3;
        play() { score = twice(5); player.y = 7; memset(levels, 1, sizeof levels); }`,
    });
    expect(output).toBe('10 7 16843009 3');
  });

  test('files may disagree about the types of their functions', async () => {
    const { output } = await runFiles({
      'a.c': `void sum(int); int big(void); extern char *name();
        void main(argc) { greet(); greet(1, 2); sum(1); printf("%d %s %d", big(), name(0), (int)time(0)); rest(5); }`,
      'b.c': `#include <allegro.h>
        void greet(void) { allegro_message("hi "); rest(1); }
        int sum(int a, int b) { allegro_message("%d ", a + b); return a + b; }
        long long big(void) { return 0x100000005; }
        char *name(void) { return "x"; }`,
    });
    expect(output).toBe('hi hi 1 5 x 946684800');
  });

  test('a variadic function may be called without a prototype', async () => {
    const { output } = await runFiles({
      'a.c': 'main() { say("%d %s ", 4, "four"); allegro_message("%d %.1f", 5, 0.5); }',
      'b.c': `#include <stdarg.h>
        #include <stdio.h>
        void say(char *format, ...) { va_list args; va_start(args, format); vprintf(format, args); }`,
    });
    expect(output).toBe('4 four 5 0.5');
  });

  test('includes are found in any case and with backslashes, and DOS text is read as it is', async () => {
    const { output } = await runFiles(
      {
        'inc/Game.h': '#include "..\\LIMITS2.H"\r\n#define NAME "caf\xe9"\r\n\x1a',
        'limits2.h': '#define LIVES \\\r\n  3\r\n',
        'more/extra.h': '#define EXTRA 9',
        'GAME.C': [
          '#include "ALLEGRO.H"',
          '#include <STDIO.H>',
          '#include <SYS\\STAT.H>',
          '#include <Extra.H>',
          '#include <CONIO.H>',
          '#include "INC\\GAME.H" /* \xa9 1997 */',
          'int main() { set_uformat(U_ASCII); allegro_message("%s %d %d %d %d", NAME, \'\xe9\', LIVES, EXTRA, SPEED); }',
          'END_OF_MAIN();',
          '\x1a\x1a',
        ].join('\r\n'),
      },
      { includes: ['more'], defines: ['SPEED=2'] },
    );
    expect(output).toBe('café -23 3 9 2');
  });

  test('a source may start with a byte order mark', async () => {
    expect(
      await runFiles({ 'a.c': '\xef\xbb\xbf#include <Allegro.h>\nint main() { return 3; }' }),
    ).toMatchObject({ status: 3 });
  });

  test("a program's own names win over the libraries'", async () => {
    const { output } = await runFiles({
      'a.c': `int key = 5; static int font = 6; int rand(void) { return 4; } float fcos(float x) { return x; }
        int line(void) { return 8; }
        int main() { printf("%d %d %d %.1f %d", key, font, rand(), fcos(0.5), line()); }`,
    });
    expect(output).toBe('5 6 4 0.5 8');
  });

  test('the names of DOS compilers and of Allegro 3 work', async () => {
    const { output } = await runStatements(`char text[20]; PALLETE pal; get_pallete(pal);
      printf("%s %d %d", strupr(itoa(255, text, 16)), stricmp("Ab", "aB"), fmul(itofix(2), fcos(0)))`);
    expect(output).toBe('FF 0 131072');
  });

  test('fopen takes a DOS path in any case, and cannot leave the disk', async () => {
    const { output, files } = await runFiles({
      'data/hi.txt': 'hello',
      'a.c': `#include <stdio.h>
        int main() {
          char text[9];
          puts(fgets(text, 9, fopen("C:\\\\DATA\\\\HI.TXT", "rb")));
          fputs("left open", fopen("../../out.txt", "w"));
        }`,
    });
    expect(output).toBe('hello\n');
    expect(new TextDecoder().decode(files['out.txt'])).toBe('left open');
  });

  test("a script's quit saves what stdio still holds", async () => {
    const statements =
      'FILE *log = fopen("log", "w"); fputs("a", log); allegro_exit(); fputs("b", log); for (;;) rest(1)';
    const { files } = await runStatements(statements, '', { input: 'wait 10\nquit' });
    expect(new TextDecoder().decode(files.log)).toBe('ab');
  });

  test('a loop that only watches the clock ends, and sleeping takes virtual time', async () => {
    const statements = 'while (clock() < CLOCKS_PER_SEC / 100); usleep(5000); printf("%ld", clock())';
    expect((await runStatements(statements, '#include <unistd.h>')).output).toBe('15000');
  });

  test('taking the address of a field of NULL is not a use of it', async () => {
    const statements =
      'DIALOG *none = argc > 1 ? active_dialog : NULL; printf("%d %d", &((MENU *)0)->flags, &none->y)';
    expect((await runStatements(statements)).output).toBe('12 8');
  });
});
