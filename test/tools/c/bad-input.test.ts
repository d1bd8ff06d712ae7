import { expect, onTestFinished, test, vi } from 'vitest';
import { compileC } from '../../../tools/c/program.ts';
import { describeWith } from '../../support/requirements.ts';
import { folderOf, runFiles, runStatements } from './scratch.ts';

test('without clang, the message gives the install command', async () => {
  const folder = folderOf({ 'a.c': 'int main() {}' });
  vi.stubEnv('PATH', folder).stubEnv('MODE13H_CLANG', '');
  onTestFinished(() => void vi.unstubAllEnvs());
  await expect(compileC({ sources: [`${folder}/a.c`] })).rejects.toThrow(
    'apt-get install clang-19 lld-19 wasi-libc',
  );
});

describeWith(['clang'], 'a C program that does not build', () => {
  test("shows every file's errors as clang wrote them", async () => {
    const failure = runFiles({ 'a.c': 'int main() {\n  return x;\n}', 'b.c': '#include <SDL.H>' });
    await expect(failure).rejects.toThrow(
      /a\.c:2:10: error: use of undeclared identifier 'x'\n +2 \| +return x;/,
    );
    await expect(failure).rejects.toThrow(/b\.c:1:\n.*fatal error: 'sdl.h' file not found/);
  });

  test('lists all that is missing, and does not start', async () => {
    const statements =
      'extern int outside; puts("started"); triangle3d(screen, POLYTYPE_FLAT); outportb(outside); getch()';
    await expect(runStatements(statements)).rejects.toThrow(
      'Neither the program nor mode13h defines:\n  getch\n  outportb\n  outside\n  triangle3d',
    );
  });

  test('names the files that define the same thing', async () => {
    const failure = runFiles({ 'a.c': 'int n = 1; main() {}', 'b.c': 'int n = 2;' });
    await expect(failure).rejects.toThrow(/duplicate symbol: n\n.*a\.c\n.*b\.c/);
  });

  test('says that it has no main', async () => {
    await expect(runFiles({ 'a.c': 'int n;' })).rejects.toThrow('no main function');
  });

  test('says that its data does not fit', async () => {
    const files = {
      'package.json': '{ "mode13h": { "memory": 16 } }',
      'a.c': 'char huge[9 << 20]; main(n) { puts(huge + n); }',
    };
    await expect(runFiles(files)).rejects.toThrow('raise mode13h.memory');
  });
});

describeWith(['clang'], 'a C program that fails', () => {
  const FAULTS: Record<string, [code: string, message: string]> = {
    null_write: ['int *p = NULL; p[n] = 1', 'bad pointer: NULL was used'],
    null_bitmap: ['putpixel(screen, n, n, 1)', 'bad pointer: NULL was used'],
    null_call: ['void (*volatile f)(void) = NULL; f()', 'bad pointer: NULL was called'],
    wild_write: ['*(volatile int *)(0x7ffffff0 + n) = 1', 'an address outside the memory'],
    wild_text: ['text_length(font, (char *)0x7ffffff0)', '0x7ffffff0 is outside the memory'],
    no_bitmap: ['clear_bitmap((BITMAP *)&n)', 'clear_bitmap: the bitmap is not a BITMAP'],
    dead_bitmap: [
      'BITMAP *b = create_bitmap(4, 4); destroy_bitmap(b); putpixel(b, 0, 0, 1)',
      'putpixel: the bitmap was destroyed',
    ],
    closed_file: ['PACKFILE *f = pack_fopen("x", "w"); pack_fclose(f); pack_putc(1, f)', 'is not a PACKFILE'],
    freed_twice: ['char *volatile p = malloc(9); free(p); free(p)', 'was freed already'],
    division: ['printf("%d", 7 / (n - 2))', 'division by zero'],
    aborting: ['abort()', 'the program aborted'],
    deep_calls: ['volatile int depth = n; if (depth) deep_calls(n); depth++', 'stack overflow'],
    big_frames: [
      'char frame[100000]; gets_address(frame); if (n) big_frames(n); gets_address(frame)',
      'stack overflow',
    ],
  };
  const definitions = Object.entries(FAULTS).map(
    ([name, [code]]) => `static void ${name}(int n) { ${code}; }`,
  );
  const choices = Object.keys(FAULTS).map((name) => `if (!strcmp(argv[1], "${name}")) ${name}(argc)`);
  const helper = 'void gets_address(char *p) { set_window_title(strcpy(p, "")); }';

  test.each(Object.entries(FAULTS))('names the function: %s', async (name, [, message]) => {
    const failure = runStatements(choices.join(';'), [helper, ...definitions].join('\n'), { args: [name] });
    await expect(failure).rejects.toThrow(message);
    await expect(failure).rejects.toThrow(new RegExp(`in the C function (\\w+, called from )?${name}`));
  });

  test('gets NULL from malloc when the memory is full', async () => {
    const { output } = await runStatements(
      'void *volatile p = malloc(-1); printf("%d %d", !p, errno == ENOMEM)',
    );
    expect(output).toBe('1 1');
  });
});
