import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { type RunOptions, type RunResult, run } from 'mode13h/testing';
import { onTestFinished } from 'vitest';

/** Writes files, one byte to a character, into a folder that lasts as long as the test. */
export function folderOf(files: Record<string, string>): string {
  const folder = mkdtempSync(join(tmpdir(), 'mode13h c-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text, 'latin1');
  }
  return folder;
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
