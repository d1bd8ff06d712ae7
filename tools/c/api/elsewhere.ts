// Constants that C programs mention but that stand for nothing here, such as the kinds of polygon.
// With them such a program compiles, or is told which functions are missing.

/** Names with this prefix, numbered from `first`. */
function counted(prefix: string, first: number, list: string): [string, number][] {
  return list.split(/\s+/).map((name, index) => [prefix + name, first + index]);
}

export const ELSEWHERE: Record<string, number> = Object.fromEntries([
  ...counted('KB_', 1, 'NORMAL EXTENDED'),
  ...counted(
    'POLYTYPE_',
    0,
    `FLAT GCOL GRGB ATEX PTEX ATEX_MASK PTEX_MASK ATEX_LIT PTEX_LIT ATEX_MASK_LIT PTEX_MASK_LIT ATEX_TRANS
    PTEX_TRANS ATEX_MASK_TRANS PTEX_MASK_TRANS MAX ZBUF`,
  ),
]);
