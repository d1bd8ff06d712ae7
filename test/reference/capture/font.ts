// Rewrites fonts/8x8-data.ts from what the real Allegro draws: node test/reference/capture/font.ts

import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { runReference } from '../reference.ts';

const { output } = runReference(join(import.meta.dirname, 'font.c'));
const ranges = output
  .trim()
  .split('\n')
  .map((line) => {
    const [begin, ...rows] = line.split(' ').map(Number);
    return `  {\n    begin: 0x${begin.toString(16)},\n    rows: '${Uint8Array.from(rows).toBase64()}',\n  },\n`;
  });

writeFileSync(
  join(import.meta.dirname, '../../../fonts/8x8-data.ts'),
  `// The glyphs of Allegro's built-in font, by Shawn Hargreaves and the Allegro developers (giftware).
// test/reference/capture/font.ts writes this file from what the real library draws.

/** Each range's first character, and eight bytes for each of its glyphs, in base 64. */
export const PACKED_RANGES = [\n${ranges.join('')}];\n`,
);
