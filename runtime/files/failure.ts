// Inside the file code a failure is an exception. At the public API it becomes a return value.

import { DiskError } from '../core/disk.ts';
import { EACCES, EEXIST, EINVAL, EIO, EISDIR, ENOENT, ENOSPC, ENOTDIR, ENOTEMPTY } from '../core/errno.ts';
import { allegro_errno, errorVariables } from '../core/errors.ts';

/** Why a file's contents cannot be used. The message is the cause, without the file's name. */
export class FormatError extends Error {
  readonly errno: number;

  constructor(cause: string, number: number = EINVAL) {
    super(cause);
    this.errno = number;
  }
}

function diskErrno({ code }: DiskError): number {
  return { EACCES, EEXIST, EIO, EISDIR, ENOENT, ENOSPC, ENOTDIR, ENOTEMPTY }[code];
}

/** Throws a `FormatError` unless the condition holds. */
export function demand(condition: unknown, cause: string): asserts condition {
  if (!condition) throw new FormatError(cause);
}

/** Refuses a count that a file claims, if it is negative or past one of the stated limits. */
export function withinLimit(count: number, limit: number, what: string): number {
  if (count >= 0 && count <= limit) return count;
  throw new FormatError(`it claims ${count < 0 ? count >>> 0 : count} ${what}, and the limit is ${limit}`);
}

/**
 * Runs a public call's work on a file. If the disk refuses or the file is damaged it gives `null`,
 * with the file and the cause in `allegro_error` and the number in `allegro_errno`.
 */
export function attempt<Result>(call: string, path: string, work: () => Result): Result | null {
  try {
    return work();
  } catch (error) {
    if (error instanceof DiskError) {
      allegro_errno.value = diskErrno(error);
      errorVariables.allegro_error = `${call}: ${error.message}`;
    } else if (error instanceof FormatError) {
      allegro_errno.value = error.errno;
      errorVariables.allegro_error = `${call}: ${path}: ${error.message}`;
    } else throw error;
    return null;
  }
}

/** Fails as `attempt` does, for a cause that needs no look at the file. */
export function refuse(call: string, path: string, cause: string): null {
  return attempt(call, path, () => {
    throw new FormatError(cause);
  });
}
