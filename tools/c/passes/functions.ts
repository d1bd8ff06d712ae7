// The linkage of functions: `main` of any type, and `inline` in any dialect.

import { MAIN } from '../glue/abi.ts';
import { replaceGlobal } from './syntax.ts';

const INLINE_DEFINITION =
  /^(; Function Attrs: .*\binlinehint\b.*\ndefine) (?:hidden|available_externally) /gm;

export function relinkFunctions(ir: string): string {
  // clang gives `main` one of three names by its type, and the C library's start-up knows only two types.
  const withoutAlias = ir.replace(/^@__main_void = .*$/m, '');
  const renamed = ['main', '__main_argc_argv'].reduce(
    (text, name) => replaceGlobal(text, name, `@${MAIN}`),
    withoutAlias,
  );
  // GNU89 and C99 disagree on which file holds an inline function. If every file may, both are right.
  return renamed.replaceAll(INLINE_DEFINITION, '$1 weak_odr hidden ');
}
