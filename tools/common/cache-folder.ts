import { homedir } from 'node:os';
import { join } from 'node:path';

/** Where one kind of cached file goes, in the user's cache folder. */
export function userCacheFolder(kind: string): string {
  return join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'mode13h', kind);
}
