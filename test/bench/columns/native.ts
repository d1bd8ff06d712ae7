import { execFileSync } from 'node:child_process';
import { basename, join } from 'node:path';
import { cProgram, cTrial } from '../c-program.ts';
import type { Column } from '../types.ts';

export default {
  title: 'native',
  async build(file, area, scratch) {
    const program = join(scratch, basename(file, '.ts'));
    const allegro = execFileSync('pkg-config', ['--cflags', '--libs', 'allegro'], { encoding: 'utf8' });
    const flags = `-O2 -w -ffp-contract=off -x c - ${allegro.trim()} -lm`.split(/\s+/);
    execFileSync('cc', [...flags, '-o', program], { input: cProgram(area) });
    return (index) => cTrial(program, [String(index)], scratch);
  },
} satisfies Column;
