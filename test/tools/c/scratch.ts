import { join } from 'node:path';
import { type RunOptions, type RunResult, run } from 'mode13h/testing';
import { scratchFolder } from '../../support/scratch.ts';

/** A scratch folder with these files in it, one byte to a character. */
export function folderOf(files: Record<string, string>): string {
  const entries = Object.entries(files).map(([name, text]) => [name, Buffer.from(text, 'latin1')] as const);
  return scratchFolder(Object.fromEntries(entries));
}

/** Runs the .c files among these, with their folder as the disk. */
export function runFiles(files: Record<string, string>, options: RunOptions = {}): Promise<RunResult> {
  const disk = folderOf(files);
  const sources = Object.keys(files).filter((name) => /\.c$/i.test(name));
  const includes = options.includes?.map((name) => join(disk, name));
  return run(
    sources.map((name) => join(disk, name)),
    { timeout: 60_000, ...options, disk, includes },
  );
}

/** Runs some statements, after some definitions, in a program that has Allegro started. */
export function runStatements(
  statements: string,
  definitions = '',
  options: RunOptions = {},
): Promise<RunResult> {
  const main = `int main(int argc, char **argv) { allegro_init(); ${statements}; return 0; }`;
  return runFiles({ 'main.c': `#include <allegro.h>\n#include <stdio.h>\n${definitions}\n${main}` }, options);
}
