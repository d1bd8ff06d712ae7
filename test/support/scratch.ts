import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { type Files, disposableFolder } from './folders.ts';

/** A new folder with these files in it, which is removed when the test ends. */
export function scratchFolder(files: Files = {}): string {
  const folder = disposableFolder(files);
  onTestFinished(() => folder.remove());
  return folder.path;
}

/** One line that imports the API as `al` and sets mode 13h, which takes 15 ms. Later lines count from 2. */
export const PRELUDE = `import * as al from 'mode13h'; al.allegro_init(); al.install_keyboard(); al.install_mouse(); al.set_gfx_mode(0, 320, 200, 0, 0);\n`;

/** The path of a game.ts that holds `PRELUDE` and then this code. */
export function scratchProgram(code: string): string {
  return join(scratchFolder({ 'game.ts': PRELUDE + code }), 'game.ts');
}
