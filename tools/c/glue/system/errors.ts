// `errno`. Programs see Linux's numbers, as on the reference and in `allegro_errno`, while the C library
// goes on using WASI's. Whenever the program looks, the library's last error is moved across.

import { wasi } from '@bjorn3/browser_wasi_shim';
import * as numbers from '../../../../runtime/core/errno.ts';
import { allegro_errno } from '../../../../runtime/core/errors.ts';
import { ERRNO } from '../abi.ts';
import { readWord, writeWord } from '../memory.ts';
import type { Storage } from '../types/conversion.ts';

/** Linux's number for each error. */
export const ERROR_NUMBERS = {
  ...numbers,
  EPERM: 1,
  EINTR: 4,
  ENXIO: 6,
  E2BIG: 7,
  ENOEXEC: 8,
  EBADF: 9,
  EAGAIN: 11,
  EBUSY: 16,
  EXDEV: 18,
  ENODEV: 19,
  ENFILE: 23,
  EMFILE: 24,
  EFBIG: 27,
  ESPIPE: 29,
  EPIPE: 32,
  ENAMETOOLONG: 36,
  ENOSYS: 38,
  EOVERFLOW: 75,
  EILSEQ: 84,
  ENOTSUP: 95,
};

export type ErrorName = keyof typeof ERROR_NUMBERS;

const NAMES = Object.keys(ERROR_NUMBERS) as ErrorName[];

let libcErrno = 0;

export function wasiNumber(name: ErrorName): number {
  return (wasi as unknown as Record<string, number>)[`ERRNO_${name.slice(1)}`];
}

export function setErrno(number: number): void {
  writeWord(libcErrno, 0);
  writeWord(ERRNO, number);
}

export function currentErrno(): number {
  const pending = readWord(libcErrno);
  // Unlike the reference's, this C library reports EINVAL from a sound `strftime`, or a `strtol` of no digits.
  if (pending && pending !== wasi.ERRNO_INVAL)
    setErrno(ERROR_NUMBERS[NAMES.find((name) => wasiNumber(name) === pending) ?? 'EIO']);
  return readWord(ERRNO);
}

/** Makes one of the library's `allegro_errno` and C's `errno`, given where the C library keeps its own. */
export function shareErrno(address: number): void {
  libcErrno = address;
  Object.defineProperty(allegro_errno, 'value', { get: currentErrno, set: setErrno });
  // Redefining a property leaves an object as a slow dictionary in V8, until it is made a prototype.
  Object.create(allegro_errno);
}

export const errnoPointer: Storage<unknown> = { save: (address) => writeWord(address, ERRNO) };
