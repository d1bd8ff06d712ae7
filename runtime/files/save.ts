import { EROFS } from '../core/errno.ts';
import { host } from '../core/host.ts';
import { FormatError, attempt } from './failure.ts';
import { applyKey, password } from './password.ts';
import { resolvePath, resolveWritable } from './paths.ts';

/** `resolveWritable`, which also refuses an object inside a datafile. */
export function resolveTarget(path: string): string {
  const target = resolveWritable(path);
  const container = /^(.+\.dat)#/i.exec(path)?.[1];
  if (container && !host.disk.stat(target) && host.disk.stat(resolvePath(container))) {
    throw new FormatError('an object of a datafile cannot be written', EROFS);
  }
  return target;
}

/** Replaces a whole file, under the password if there is one. Says whether it could, as `attempt` does. */
export function saveFile(call: string, path: string, encode: () => Uint8Array): boolean {
  return (
    attempt(call, path, () => host.disk.write(resolveTarget(path), applyKey(encode(), password))) !== null
  );
}
