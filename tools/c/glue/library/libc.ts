// The rest of the C library that is ours, and what the passes call.

import { host } from '../../../../runtime/core/host.ts';
import { u8 } from '../../../../runtime/core/memory.ts';
import { attempt } from '../../../../runtime/files/failure.ts';
import { changeFolder, currentFolder, resolvePath } from '../../../../runtime/files/paths.ts';
import { clock as machineClock } from '../../../../runtime/system/date.ts';
import { pass } from '../../../../runtime/time/clock.ts';
import { ustrnicmp } from '../../../../runtime/unicode/compare.ts';
import { ustrerror } from '../../../../runtime/unicode/error-text.ts';
import { ERRNO } from '../abi.ts';
import { checkAddress, writeWord } from '../memory.ts';
import { functionAt } from '../pointers.ts';
import { addressOfVariable, libc } from '../start.ts';
import { ERROR_NUMBERS, currentErrno, setErrno } from '../system/errors.ts';
import { printError, watchClock } from '../system/wasi.ts';
import { ASCII } from '../types/encodings.ts';
import { ascii, readText, text, writeText } from '../types/text.ts';

const O_CREAT = 1 << 12;
const O_RDWR = 0x1400_0000;

export function mode13h_reads_elapsed(): void {
  pass(1, 'poll');
}

export function mode13h_null_pointer(): void {
  checkAddress(0);
}

export function mode13h_stack_overflow(): void {
  throw new Error('stack overflow');
}

export function mode13h_errno(): number {
  currentErrno();
  return ERRNO;
}

export { ustrerror as strerror };

export function perror(prefix: string | null): void {
  printError((prefix ? `${prefix}: ` : '') + ustrerror(currentErrno()));
}

export function clock(): number {
  watchClock();
  return machineClock();
}

/** Keeps equal items in their order, as the reference's does. Frames depend on that. */
export function qsort(items: number, count: number, size: number, comparison: number): void {
  if (count < 2) return;
  const compare = functionAt(comparison);
  const order = Array.from({ length: count }, (_, index) => index * size);
  order.sort((a, b) => (a < b ? compare(items + a, items + b) : -compare(items + b, items + a)));
  const unsorted = u8.slice(items, items + count * size);
  for (const from of order) {
    for (let at = from; at < from + size; at++) u8[items++] = unsorted[at];
  }
}

export function mode13h_chdir(path: string): number {
  if (attempt('chdir', path, () => changeFolder(path)) === null) return -1;
  writeWord(addressOfVariable('__wasilibc_cwd'), text.to(currentFolder));
  return 0;
}

/** There is no command processor, which C lets a program ask about by passing NULL. */
export function system(command: string | null): number {
  if (command === null) return 0;
  setErrno(ERROR_NUMBERS.ENOSYS);
  return -1;
}

/** The first name, with digits in place of its last six characters, that no file has. */
function unusedName(template: string): string {
  for (let number = 0; ; number++) {
    const name = template.slice(0, -6) + String(number).padStart(6, '0');
    if (!host.disk.stat(resolvePath(name))) return name;
  }
}

export function tmpnam(buffer: number): number {
  const name = unusedName('/tmpXXXXXX');
  return buffer ? writeText(buffer, name, Infinity, ASCII) : ascii.to(name);
}

export function mkstemp(template: number): number {
  writeText(template, unusedName(readText(template)));
  return libc('open')(template, O_RDWR | O_CREAT, 0);
}

export function strnicmp(a: string, b: string, count: number): number {
  return ustrnicmp(a, b, count < 0 ? a.length + 1 : count);
}

export function stricmp(a: string, b: string): number {
  return strnicmp(a, b, -1);
}

export { stricmp as strcmpi };

function recase(address: number, letters: RegExp, change: (letter: string) => string): number {
  return writeText(address, readText(address, ASCII).replace(letters, change), Infinity, ASCII);
}

export function strlwr(address: number): number {
  return recase(address, /[A-Z]/g, (letter) => letter.toLowerCase());
}

export function strupr(address: number): number {
  return recase(address, /[a-z]/g, (letter) => letter.toUpperCase());
}

export function itoa(value: number, buffer: number, radix: number): number {
  return writeText(buffer, (radix === 10 ? value : value >>> 0).toString(radix), Infinity, ASCII);
}

export function _al_sane_strncpy(dest: number, source: string, size: number): number {
  return writeText(dest, source, size, ASCII);
}
