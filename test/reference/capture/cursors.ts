// Writes runtime/input/cursor-shapes.ts from the real library: `node test/reference/capture/cursors.ts`.

import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { runReference } from '../reference.ts';

const rows = runReference(join(import.meta.dirname, 'cursors.c')).output.split('\n');
const shape = (name: string, first: number): string =>
  `export const ${name}: readonly string[] = [\n${rows
    .slice(first, first + 16)
    .map((row) => `  '${row}',\n`)
    .join('')}];\n`;

writeFileSync(
  join(import.meta.dirname, '../../../runtime/input/cursor-shapes.ts'),
  `// Allegro's pointers, by the Allegro developers: # is black and . is white.
// Captured from the real library by test/reference/capture/cursors.ts.

${shape('ARROW', 0)}
${shape('BUSY', 16)}`,
);
