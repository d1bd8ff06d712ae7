import { expect, test } from 'vitest';
import { runCommand } from '../../support/command.ts';
import { describeWith } from '../../support/requirements.ts';
import { folderOf } from './scratch.ts';

describeWith(['clang'], 'mode13h run --headless, on C', () => {
  test('takes -I, -D and arguments, and gives the output, the errors and the status', () => {
    const folder = folderOf({
      'my headers/lives.h': '#define LIVES 3',
      'my game.c': `#include <stdio.h>
        #include "lives.h"
        int main(int argc, char **argv) { puts(argv[1]); fputs(GREETING "\\n", stderr); return LIVES; }`,
    });
    const options = ['-I', 'my headers', '-DGREETING="hi"', '--headless', '--', 'two words'];
    expect(runCommand(folder, 'run', 'my game.c', ...options)).toMatchObject({
      stdout: 'two words\n',
      stderr: 'hi\n',
      status: 3,
    });
  });
});
