import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { VARIABLE_GROUPS } from '../../../gui/globals.ts';
import { PNG } from '../../../tools/c/api/files.ts';
import { API, PUBLIC } from '../../../tools/c/api/index.ts';
import { INTERNALS } from '../../../tools/c/api/internals.ts';
import { parseApi } from '../../../tools/c/api/parse.ts';
import { exportsOf } from '../../../tools/c/exports.ts';
import { sortedStructs } from '../../../tools/c/headers.ts';
import { FIXED_VARIABLES } from '../../../tools/c/passes/variables.ts';
import { describeWith, findProgram } from '../../support/requirements.ts';
import { folderOf, runStatements } from './scratch.ts';

test('everything that is described exists', async () => {
  const library = await exportsOf('../../index', 'glue/library/*');
  const exists = (name: string) =>
    library.has(name) || FIXED_VARIABLES.has(name) || VARIABLE_GROUPS.some((group) => name in group);
  expect([...API.functions.keys(), ...API.variables.keys()].filter((name) => !exists(name))).toEqual([]);
});

describeWith(['clang'], 'the bindings', () => {
  test('load for every function and variable at once', async () => {
    const { functions, variables } = parseApi(PUBLIC + INTERNALS + PNG);
    const declared = [...functions.keys(), ...variables.keys()];
    const table = `#include <allegro/internal/aintern.h>\n#include <loadpng.h>
      const volatile void *all[] = { ${declared.map((name) => `&${name}`).join(', ')} };`;
    const { output } = await runStatements('printf("%d %d", all[argc] != NULL, default_palette[1].b)', table);
    expect(output).toBe('1 42');
  });
});

describeWith(['clang', 'allegro'], 'the structs', () => {
  test("have the layouts that Allegro's own header gives them in WebAssembly", () => {
    const partial = /_DRIVER$|^(GFX|FONT)_VTABLE$|^PACKFILE$|^AL_|^GUI_THEME$/;
    const checks = sortedStructs().flatMap((layout) => {
      if (partial.test(layout.name)) return [];
      const type = layout.name === 'al_ffblk' ? 'struct al_ffblk' : layout.name;
      const offsets = Object.entries(layout.at).map(([field, at]) => `offsetof(${type}, ${field}) == ${at}`);
      return [`sizeof(${type}) == ${layout.size}`, ...offsets];
    });
    expect(checks.length).toBeGreaterThan(100);
    const asserts = checks.map((check) => `_Static_assert(${check}, "");`).join('\n');
    const folder = folderOf({
      'a.c': `#include <allegro.h>\n#include <allegro/internal/aintern.h>\n${asserts}`,
    });
    const multiarch = execFileSync('cc', ['-print-multiarch'], { encoding: 'utf8' }).trim();
    const flags = `--target=wasm32-wasi -fsyntax-only -w -idirafter /usr/include -idirafter /usr/include/${multiarch}`;
    execFileSync(findProgram('clang-19', 'clang')!, [...flags.split(' '), join(folder, 'a.c')], {
      stdio: 'pipe',
    });
  });
});
