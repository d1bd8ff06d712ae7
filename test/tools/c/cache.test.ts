import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { compileC } from '../../../tools/c/program.ts';
import { describeWith } from '../../support/requirements.ts';
import { folderOf } from './scratch.ts';

describeWith(['clang'], 'compiling C', () => {
  test('does again only the files whose source, headers or flags have changed', async () => {
    const folder = folderOf({
      'a.c': '#include "a.h"\nint main() { return A + b(); }',
      'a.h': '#define A 1',
      'b.c': '#define HEADER "b.h"\n#include HEADER\nint b() { return B; }',
      'b.h': '#ifndef B\n#define B 2\n#endif',
    });
    vi.stubEnv('XDG_CACHE_HOME', folder);
    onTestFinished(() => void vi.unstubAllEnvs());
    const sources = ['a.c', 'b.c'].map((name) => join(folder, name));
    const objects = () => readdirSync(join(folder, 'mode13h/c')).filter((name) => name.endsWith('.o')).length;
    async function newObjects(defines: string[] = []) {
      const before = objects();
      await compileC({ sources, defines });
      return objects() - before;
    }

    const { inputs } = await compileC({ sources });
    expect(inputs).toEqual(expect.arrayContaining([...sources, join(folder, 'a.h'), join(folder, 'b.h')]));
    expect(await newObjects()).toBe(0);
    expect(await newObjects(['B=5'])).toBe(1);
    writeFileSync(join(folder, 'a.h'), '#define A 3');
    expect(await newObjects()).toBe(1);
    writeFileSync(join(folder, 'b.h'), '#define B 4');
    expect(await newObjects()).toBe(1);
  });

  test('binds only what the program uses', async () => {
    const folder = folderOf({
      'a.c': '#include <allegro.h>\nint main() { allegro_init(); return readkey(); }',
    });
    const { module } = await compileC({ sources: [join(folder, 'a.c')] });
    expect(module).toContain('readkey');
    expect(module).not.toMatch(/play_midi|types\/gui|library\/datafiles/);
  });
});
