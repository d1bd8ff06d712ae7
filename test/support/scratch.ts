import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { onTestFinished } from 'vitest';

export function writeFiles(folder: string, files: Record<string, string | Uint8Array>): void {
  for (const [name, contents] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), contents);
  }
}

/** A new folder with these files in it, which is removed when the test ends. */
export function scratchFolder(files: Record<string, string | Uint8Array> = {}): string {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'mode13h-test-')));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  writeFiles(folder, files);
  return folder;
}

/** One line that imports the API as `al` and sets mode 13h, which takes 15 ms. Later lines count from 2. */
export const PRELUDE = `import * as al from 'mode13h'; al.allegro_init(); al.install_keyboard(); al.install_mouse(); al.set_gfx_mode(0, 320, 200, 0, 0);\n`;

/** The path of a game.ts that holds `PRELUDE` and then this code. */
export function scratchProgram(code: string): string {
  return join(scratchFolder({ 'game.ts': PRELUDE + code }), 'game.ts');
}
