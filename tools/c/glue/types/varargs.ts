// C's variable arguments, which lie one after another in the memory, each aligned to its size.

import type { ArgumentType } from '../../../../runtime/text/format-parser.ts';
import { formatLazily } from '../../../../runtime/text/format.ts';
import { readWord, view } from '../memory.ts';
import { intRef } from './conversion.ts';
import { readText } from './text.ts';

/** The nearest double to a 128-bit float. */
function readLongDouble(address: number): number {
  const high = view.getBigUint64(address + 8, true);
  const exponent = Number((high >> 48n) & 0x7fffn);
  const fraction = Number(((high & 0xffff_ffff_ffffn) << 64n) | view.getBigUint64(address, true)) / 2 ** 112;
  const size = exponent === 0x7fff && fraction ? NaN : (1 + fraction) * 2 ** (exponent - 16_383);
  return high >> 63n ? -size : size;
}

const READERS: Record<ArgumentType, [size: number, read: (address: number) => unknown]> = {
  int: [4, readWord],
  long: [4, readWord],
  'void *': [4, readWord],
  'unsigned long': [4, (at) => readWord(at) >>> 0],
  'long long': [8, (at) => view.getBigInt64(at, true)],
  double: [8, (at) => view.getFloat64(at, true)],
  'long double': [16, readLongDouble],
  'char *': [4, (at) => readText(readWord(at))],
  'int *': [4, (at) => intRef.from(readWord(at))],
};

/** The text that `call` makes of the format at one address and the arguments at another. */
export function formatVarargs(call: string, format: number, args: number): string {
  return formatLazily(call, readText(format), (type) => {
    const [size, read] = READERS[type];
    const at = (args + size - 1) & -size;
    args = at + size;
    return read(at);
  });
}
