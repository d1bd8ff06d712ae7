// The native side's own C, compiled as `mode13h run` compiles it.

import { writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { bundleProgram } from '../../../tools/bundle/bundle.ts';
import { V8_FLAG_FOR_C } from '../../../tools/cli/engine.ts';
import { cProgram, cTrial } from '../c-program.ts';
import type { Column } from '../types.ts';

export default {
  title: 'C',
  async build(file, area, scratch) {
    const [source, script] = ['.c', '.cjs'].map((extension) =>
      join(scratch, basename(file, '.ts') + extension),
    );
    writeFileSync(source, cProgram(area));
    const launcher = join(import.meta.dirname, '../c-launcher.ts');
    writeFileSync(script, (await bundleProgram({ sources: { files: [source] }, launcher })).code);
    return (index) => cTrial(process.execPath, [V8_FLAG_FOR_C, script, String(index)], scratch);
  },
} satisfies Column;
