import {
  EACCES,
  EDOM,
  EEXIST,
  EFAULT,
  EINVAL,
  EIO,
  EISDIR,
  ENOENT,
  ENOMEM,
  ENOSPC,
  ENOTDIR,
  ENOTEMPTY,
  ERANGE,
  EROFS,
} from '../core/errno.ts';

/** The C library's words for an error number that `allegro_errno` can hold. */
export function ustrerror(error: number): string {
  const texts: Record<number, string> = {
    0: 'Success',
    [ENOENT]: 'No such file or directory',
    [EIO]: 'Input/output error',
    [ENOMEM]: 'Cannot allocate memory',
    [EACCES]: 'Permission denied',
    [EFAULT]: 'Bad address',
    [EEXIST]: 'File exists',
    [ENOTDIR]: 'Not a directory',
    [EISDIR]: 'Is a directory',
    [EINVAL]: 'Invalid argument',
    [ENOSPC]: 'No space left on device',
    [EROFS]: 'Read-only file system',
    [EDOM]: 'Numerical argument out of domain',
    [ERANGE]: 'Numerical result out of range',
    [ENOTEMPTY]: 'Directory not empty',
  };
  return texts[error | 0] ?? `Unknown error ${error | 0}`;
}
