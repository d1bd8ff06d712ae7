// C's error numbers, as on Linux, where the reference runs.

/** `allegro_errno`: no such file. */
export const ENOENT = 2;
/** `allegro_errno`: the disk failed. */
export const EIO = 5;
/** `allegro_errno`: out of memory. */
export const ENOMEM = 12;
/** `allegro_errno`: permission denied. */
export const EACCES = 13;
/** `allegro_errno`: a damaged packfile. */
export const EFAULT = 14;
/** `allegro_errno`: the file exists. */
export const EEXIST = 17;
/** `allegro_errno`: not a folder. */
export const ENOTDIR = 20;
/** `allegro_errno`: a folder, not a file. */
export const EISDIR = 21;
/** `allegro_errno`: a wrong argument. */
export const EINVAL = 22;
/** `allegro_errno`: the disk is full. */
export const ENOSPC = 28;
/** `allegro_errno`: that cannot be written to. */
export const EROFS = 30;
/** `allegro_errno`: an argument is outside the function's domain. */
export const EDOM = 33;
/** `allegro_errno`: the result overflowed. */
export const ERANGE = 34;
/** `allegro_errno`: the folder is not empty. */
export const ENOTEMPTY = 39;
