// The golden programs. Each folder AREA/NAME holds program.c, its port program.ts, an optional input.txt
// and disk/, and golden/: the shots and the output of program.c on the real Allegro.

import { existsSync, globSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

export interface GoldenProgram {
  /** `AREA/NAME`. */
  readonly name: string;
  readonly folder: string;
  readonly input: string;
  readonly disk: string | undefined;
}

export const GOLDEN_PROGRAMS: readonly GoldenProgram[] = globSync('*/*/program.c', {
  cwd: import.meta.dirname,
})
  .sort()
  .map((file) => {
    const folder = join(import.meta.dirname, dirname(file));
    const [input, disk] = [join(folder, 'input.txt'), join(folder, 'disk')];
    return {
      name: dirname(file),
      folder,
      input: existsSync(input) ? readFileSync(input, 'utf8') : '',
      disk: existsSync(disk) ? disk : undefined,
    };
  });

/** What golden/output.txt holds. */
export function transcript({ output, status }: { output: string; status: number }): string {
  return status === 0 ? output : `${output}[exit status ${status}]\n`;
}
