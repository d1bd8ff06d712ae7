// Writes runtime/color/vga-colors.ts from the real library: `node test/reference/capture/palette.ts`.

import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { runReference } from '../reference.ts';

const { output } = runReference(join(import.meta.dirname, 'palette.c'));
const levels = Uint8Array.from(output.trim().split(/\s+/), Number);

writeFileSync(
  join(import.meta.dirname, '../../../runtime/color/vga-colors.ts'),
  `// The VGA's default palette as Allegro 4.4 has it (giftware, by Shawn Hargreaves and contributors).
// Captured from the real library by test/reference/capture/palette.ts.

/** Red, green and blue of each of the 256 colours, a byte each, in base 64. */
export const VGA_COLORS =
  '${levels.toBase64()}';
`,
);
