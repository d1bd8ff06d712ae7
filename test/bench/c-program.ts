// An area's cases as a C program, which takes a case's index as its argument and answers requests.

import { spawn } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { createInterface } from 'node:readline';
import type { Area, Trial } from './types.ts';

export function cProgram({ header = '', cases }: Area): string {
  const functions = cases.map(
    ({ setUp = '', body }, index) => `static void case_${index}(void) {
      ${setUp}
      for (;;) for (int i = 0, turns = next_turns(); i < turns; i++) { ${body} }
    }`,
  );
  const main = `int main(int argc, char **argv) {
    void (*cases[])(void) = { ${cases.map((_, index) => `case_${index}`).join(', ')} };
    start_allegro();
    cases[atoi(argv[1])]();
  }`;
  return [readFileSync(`${import.meta.dirname}/support.h`, 'utf8'), header, ...functions, main].join('\n');
}

/** Runs a command that starts such a program, in the folder that is its disk. */
export function cTrial(command: string, args: string[], cwd: string): Trial {
  const child = spawn(command, args, { cwd, stdio: ['pipe', 'pipe', 'inherit'] });
  const answers = createInterface(child.stdout)[Symbol.asyncIterator]();
  async function ask(turns: number): Promise<number> {
    child.stdin.write(`${turns}\n`);
    const { done, value } = await answers.next();
    if (done) throw new Error('the C side crashed');
    return Number(value);
  }
  return { checksum: () => ask(0), time: ask, close: () => void child.stdin.end() };
}
